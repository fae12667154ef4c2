"""The table's geometry, sharpness and motion."""

import itertools
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtSvg import QSvgRenderer
from random_play import play_first_legal, prepared_match
from table_driver import pump, settle

from tressette_desktop.app.launch import Launch
from tressette_desktop.base.human import OWN_FACE
from tressette_desktop.club.guests import GUESTS
from tressette_desktop.club.regulars import CLUB
from tressette_desktop.controller.seating import new_match
from tressette_desktop.controller.snapshot import snapshot_of
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import PACK
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.traversone import Traversone
from tressette_desktop.storage.preferences import CHOICES, Preferences
from tressette_desktop.ui.kit.assets import asset, read_image
from tressette_desktop.ui.table import card_art
from tressette_desktop.ui.table.decks import own_decks
from tressette_desktop.ui.table.geometry import Geometry
from tressette_desktop.ui.table.layout import Layer, Pose, lay_out
from tressette_desktop.ui.table.motion import Motion
from tressette_desktop.ui.table.portraits import Mood, portrait

FELTS = [(884, 522), (598, 522), (1900, 990), (3780, 2020), (884, 1500), (3400, 700)]


def geometry(size, players, aspect=0.6):
    return Geometry(QRectF(8, 48, *size), players, aspect, Traversone().plan(players).hand_size)


@pytest.mark.parametrize("size", FELTS[:4], ids=str)
def test_ten_cards_lie_side_by_side_and_grow_with_the_window(size):
    table = geometry(size, 4)
    assert table.hand_pitch(10) >= table.hand_height * 0.6
    first, *_, last = table.hand_places(PACK[::4])
    assert last.x() - first.x() + table.hand_height * 0.6 > min(size[0], size[1] * 1.7) * 0.9


@pytest.mark.parametrize("size", FELTS, ids=str)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_up_to_four_seats_the_trick_is_about_as_large_as_a_hand_of_ten(size, players):
    assert geometry(size, players).trick_height > 0.94 * geometry(size, 4).hand_height


def test_the_suits_stand_apart_in_the_order_chosen():
    match, table = prepared_match(rules_of("classic"), "3d Ad 4d Rc 7c 2s Fs 5s Cs 6b"), geometry(FELTS[0], 4)
    spots = lay_out(snapshot_of(match), table, Preferences(suit_order="cdbs", hand_order="strength-up"))
    hand = [spot for spot in spots if spot.layer is Layer.HAND]
    assert [spot.card.code for spot in hand] == ["7c", "Rc", "4d", "Ad", "3d", "6b", "5s", "Fs", "Cs", "2s"]
    steps = [right.pose.x - left.pose.x for left, right in itertools.pairwise(hand)]
    assert [place for place, step in enumerate(steps) if step > 1.1 * min(steps)] == [1, 4, 5]


def test_cards_at_rest_are_drawn_at_device_pixels(launch):
    window = launch(Launch(variant="classic", seed=1, size=(1000, 680)))
    for size in ((1001, 683), (1500, 911)):
        window.resize(*size)
        settle(window)
        hand = [item for item in window.stage.view.cards.items if item.spot.layer is Layer.HAND]
        ratio = window.devicePixelRatioF()
        assert {item.transform().m22() * ratio for item in hand} == {1}
        assert {item.mapToScene(item.offset()).x() * ratio % 1 for item in hand} == {0}


def test_cards_are_drawn_off_the_interface_thread_and_once_a_size(launch, monkeypatch):
    drawn, render = [], card_art.render_card

    def watched(path, size):
        if path:
            drawn.append((path, size.height(), threading.current_thread()))
        return render(path, size)

    window = launch(Launch(variant="classic", seed=1, size=(1000, 680)))
    settle(window)
    window.stage.view.finish_drawing()
    monkeypatch.setattr(card_art, "render_card", watched)
    window.settings.update(deck="neapolitan")
    window.stage.view.finish_drawing()
    window.settings.update(hand_order="number-up", show_values=True)
    window.stage.view.finish_drawing()
    assert len(drawn) == len(set(drawn)) > 40
    assert threading.main_thread() not in {thread for *_, thread in drawn}


@pytest.mark.parametrize(
    ("deck", "players", "indices", "has_index"),
    [
        ("neapolitan", 4, "auto", False),
        ("neapolitan", 3, "auto", True),
        ("piacentine", 4, "always", True),
        ("neapolitan", 3, "never", False),
        ("triestine", 3, "always", False),
    ],
)
def test_indices_appear_when_the_hand_overlaps_unless_they_are_printed(
    launch, monkeypatch, deck, players, indices, has_index
):
    finishes, finish_card = [], card_art.finish_card
    monkeypatch.setattr(card_art, "finish_card", lambda *parts: finishes.append(parts[2]) or finish_card(*parts))
    window = launch(deck=deck, indices=indices)
    window.matches.start(rules_of("traversone", players=players), seed=1)
    settle(window)
    assert any(finish.index_scale for finish in finishes) == has_index


def test_each_signal_has_a_path_of_its_own_to_the_same_place():
    start, end = Pose(0, 500, 200), Pose(300, 200, 150, 3)
    paths = {
        signal: [Motion(start, end, 0, 1, signal).pose(n / 20) for n in range(21)] for signal in (None, *LeadSignal)
    }
    for path in paths.values():
        assert path[0] == start
        assert (path[-1].x, path[-1].y, path[-1].height) == pytest.approx((end.x, end.y, end.height))
    knocks = [pose.height for pose in paths[LeadSignal.BUSSO][9:]]
    assert sum(before < pose > after for before, pose, after in zip(knocks, knocks[1:], knocks[2:], strict=False)) == 2
    assert max(pose.height for pose in paths[LeadSignal.VOLO]) > 1.5 * end.height
    assert {pose.y for pose in paths[LeadSignal.STRISCIO][7:]} == {end.y}


def test_a_trick_lands_a_little_askew_and_stays_where_it_landed():
    match = play_first_legal(new_match(rules_of("classic"), Preferences(), seed=1), 2)

    def trick():
        return [
            spot.pose
            for spot in lay_out(snapshot_of(match), geometry(FELTS[0], 4), Preferences())
            if spot.layer is Layer.TRICK
        ]

    before = trick()
    play_first_legal(match, 1)
    assert trick()[:2] == before
    assert len({pose.angle for pose in trick() if 0 < abs(pose.angle) < 6}) == 3


def test_every_seat_and_card_has_a_picture_of_its_own(qapp):
    pictures = [portrait(OWN_FACE, 32), *(portrait(regular.portrait, 32, mood) for regular in CLUB for mood in Mood)]
    guests = [guest.portrait + mood.value for guests in GUESTS.values() for guest in guests for mood in Mood]
    pictures += [read_image(asset("portraits", f"{name}.svg"), QSize(48, 48)) for name in guests]
    pictures += [read_image(deck.picture(card), QSize(30, 50)) for deck in own_decks() for card in (*PACK, None)]
    pictures += [read_image(asset("backs", f"{name}.svg"), QSize(30, 50)) for name in CHOICES["back"][1:]]
    assert len({bytes(snapshot.constBits()) for snapshot in pictures}) == 1 + (10 + 28) * 3 + 4 * 41 + 4


def test_each_deck_is_drawn_in_the_shape_that_it_is_shown_in(qapp):
    for deck in own_decks():
        boxes = {
            QSvgRenderer(str(deck.picture(card))).viewBoxF().size().toTuple() for card in (PACK[0], PACK[-5], None)
        }
        assert [width / height for width, height in boxes] == [pytest.approx(deck.aspect)]


def test_a_paint_between_two_frames_leaves_no_sliver_of_a_card(launch):
    window = launch(Launch(variant="classic", seed=1, size=(1000, 680)))
    settle(window)
    pump(20)
    view = window.stage.view
    leftmost = min((item for item in view.cards.items if item.spot.layer is Layer.HAND), key=lambda item: item.pose.x)
    was_at = view.viewport().mapTo(window, QPointF(leftmost.pose.x, leftmost.pose.y).toPoint())
    leftmost.go(replace(leftmost.spot, pose=replace(leftmost.pose, x=500, y=200)), 0, 0)
    view.viewport().repaint(490, 190, 4, 4)
    pump(20)
    on_screen = window.screen().grabWindow(window.winId()).toImage()
    assert on_screen.pixel(was_at) == window.grab().toImage().pixel(was_at)


@pytest.mark.parametrize("size", FELTS, ids=str)
def test_a_portrait_touches_its_plate_once_its_cards_are_gone(size):
    stations = [geometry(size, 4).station(seat) for seat in range(4)]
    assert all(each.face(has_cards=False).intersects(each.plate) for each in stations)
