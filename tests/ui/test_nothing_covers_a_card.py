"""From the geometry alone: whatever lies on the table, in any game and at any size, every face stays in full view."""

import itertools
import random
from dataclasses import replace
from functools import cache

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPixmap

from tests.random_play import random_action
from tressette_desktop.base.human import HUMAN
from tressette_desktop.controller.snapshot import snapshot_of_deal
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.tricks import Play
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.table.clearing import Clearing
from tressette_desktop.ui.table.furniture import Company, seats
from tressette_desktop.ui.table.labels import PAPER, Bubble, Exhibit, Mat, Note, Placard, PromptBar, Tag
from tressette_desktop.ui.table.layout import Layer, geometry_for, lay_out
from tressette_desktop.ui.table.plates import Medallion, Plate
from tressette_desktop.ui.table.scenery import Emphasis, Scenery
from tressette_desktop.ui.texts.players import Names

# The felt of 800x450, 1280x820, 1920x1080 and 4K windows, each without and with the side panel; a tall and a wide one.
FELTS = [(788, 376), (502, 376), (1258, 740), (972, 740), (1890, 975), (1494, 975), (3780, 2000), (2988, 2000)]
FELTS += [(884, 522), (598, 522), (884, 1500), (3400, 700)]
TABLES = [("classic", 4), ("two-player", 2), *(("traversone", seats) for seats in range(2, 9))]
TABLES += [("terziglio", 3), ("a-chiamare", 4), ("spizzichino", 2), *(("col-morto", dummy) for dummy in (1, 2, 3))]
HINT = (
    "Play the 4 of coins. Why not the ace of coins? The ace would go straight to Bruno. Kept back, it comes home "
    "almost always. The 7 of coins will do just as well.\nThe figures are the points that you can expect."
)
BUTTONS = QSizeF(0.62, 0.065)
"""In the table's unit."""
PREFERENCES = Preferences(show_points=True)


@cache
def moments(name, number):
    """The fullest pictures, in play and in review: the human to play last, to lead, and a trick complete."""
    match = Match(MatchRecord(rules_of(name, players=number, dummy=min(number, 3))))
    match.deal_numbered(len(match.seats))
    deal, chance, found = match.deal, random.Random(0), {}
    while deal.has_cards_to_play:
        snapshots = [snapshot_of_deal(deal, all_open=is_open) for is_open in (False, True)]
        if deal.decider == HUMAN and (says := deal.view(HUMAN).says):
            found.setdefault(says[0].word, [(snapshots[0], True)])
        first = deal.apply(random_action(chance, deal))[0]
        if isinstance(first, Play) and len(snapshots[0].trick) + 1 == len(deal.seats):
            found.setdefault("complete", [(snapshot.after(first), False) for snapshot in snapshots])
        turn, played = snapshots[0].turn, len(snapshots[0].trick)
        if isinstance(first, Play) and deal.rules.player_of(turn) == HUMAN and played in (0, len(deal.seats) - 1):
            found.setdefault((turn, played), [(snapshot, True) for snapshot in snapshots])
    assert len(found) > 1
    return [moment for pair in found.values() for moment in pair]


def with_every_word(snapshot, is_own_turn):
    """The steps, each with its emphasis and prompt, that put most on the table."""
    if snapshot.trick and snapshot.rules.signals:
        snapshot = replace(
            snapshot, trick=(replace(snapshot.trick[0], signal=LeadSignal.STRISCIO), *snapshot.trick[1:])
        )
    tops = [cards[0] for zone, cards in snapshot.piles if zone.owner == HUMAN]
    hand = [card for card in (*snapshot.hands[snapshot.turn or HUMAN], *tops) if card is not None]
    if is_own_turn:
        yield (
            Step(Beat.REST, snapshot),
            Emphasis(frozenset(hand), frozenset(hand[-1:]), named=hand[-1]),
            "Your turn: play batons",
        )
        yield (
            Step(Beat.REST, snapshot),
            Emphasis(frozenset(hand), frozenset(hand[:1]), notes=dict.fromkeys(hand, "10.8")),
            HINT,
        )
    else:
        yield Step(Beat.HOLD, snapshot), Emphasis(), "Bruno takes the trick."
    if snapshot.rules.accusi and not snapshot.open_seats and snapshot.trick_winner is None:
        for seat in snapshot.seats:
            accuso = Accuso(seat, parse_cards("Ad Ac As Ab"))
            yield Step(Beat.ACCUSO, replace(snapshot, accusi=(accuso,)), accuso), Emphasis(), ""


def overlap(one, other):
    return one.adjusted(0.5, 0.5, -0.5, -0.5).intersects(other)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_face_is_in_full_view(table):
    card = QPixmap(60, 100)
    for (size, aspect), (snapshot, is_own_turn) in itertools.product(
        [*zip(FELTS, itertools.cycle((0.6, 0.6, 0.54)), strict=False), (FELTS[0], 0.45), (FELTS[1], 0.7)],
        moments(*table),
    ):
        felt = QRectF(8, 48, *size)
        geometry, company = geometry_for(snapshot, felt, aspect), Company(Names(snapshot.rules))
        at_rest = lay_out(snapshot, geometry, PREFERENCES)
        for step, emphasis, prompt in with_every_word(snapshot, is_own_turn):
            where = f"{size}, open {bool(snapshot.open_seats)}, {step.beat.name}, {prompt[:9]}"
            has_buttons = is_own_turn and not snapshot.open_seats and (snapshot.rules.accusi or not snapshot.trick)
            words, bar = wording_of(snapshot.rules), BUTTONS * geometry.unit * bool(has_buttons)
            scenery = Scenery(step, geometry, company, words, PREFERENCES, emphasis, (prompt, PAPER), bar)
            sprites, buttons = scenery.sprites(at_rest, lambda _: card)
            cards = [(spot, spot.pose.bounds(aspect)) for spot in map(emphasis.applied_to, at_rest)]
            things = [(placed.sprite, placed.rect()) for placed in sprites if not isinstance(placed.sprite, Mat)]
            if has_buttons:
                things.append(("buttons", buttons))
            assert [thing for thing, box in (*cards, *things) if not felt.contains(box)] == [], where
            faces = [(spot, box) for spot, box in cards if spot.card is not None]
            others = [
                (thing, box) for thing, box in cards if thing.card is None and thing.layer is not Layer.PACK
            ] + things
            assert [(spot, thing) for spot, face in faces for thing, box in others if overlap(face, box)] == [], where
            is_fanned = geometry.hand_size > 10
            for (one, box), (other, other_box) in itertools.combinations(faces, 2):
                is_in_a_column = one.layer is other.layer is Layer.FAN and one.seat == geometry.suited_seat != 2
                is_indexed = (is_fanned and one.layer is other.layer is Layer.HAND) or is_in_a_column
                assert is_indexed or not overlap(box, other_box), where
            words = [
                box for thing, box in things if isinstance(thing, Note | Bubble | Placard | PromptBar | Exhibit | str)
            ]
            plates = [box for thing, box in things if isinstance(thing, Plate)]
            exhibits = [box for thing, box in things if isinstance(thing, Exhibit)]
            tags = [box for thing, box in things if isinstance(thing, Tag) and thing.text == "Dealer"]
            for boxes in (words, plates + exhibits, tags + exhibits):
                assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2)), where


@pytest.mark.parametrize("table", TABLES[:9], ids=str)
@pytest.mark.parametrize("size", FELTS, ids=str)
def test_piles_and_tags_are_nearest_their_owner_and_an_open_hand_is_legible(table, size):
    for snapshot, _ in moments(*table)[:2]:
        geometry = geometry_for(snapshot, QRectF(8, 48, *size), 0.6)
        stations, owned = [geometry.station(seat) for seat in snapshot.seats], []
        for placed in seats(
            snapshot, geometry, Company(Names(snapshot.rules)), wording_of(snapshot.rules), {}, show_points=True
        ):
            if isinstance(placed.sprite, Medallion):
                owned += [[own := stations[len(owned) // 2], own.pile], [own, QRectF()]]
            elif isinstance(placed.sprite, Tag):
                owned[-1][1] |= placed.rect()
        for own, thing in (pair for pair in owned if not pair[1].isNull()):
            away = [min(distance(thing, part) for part in (each.portrait, each.plate, each.cards)) for each in stations]
            assert stations[away.index(min(away))] is own
        assert min(each.pile.width() for each in stations) > 0.6 * geometry.plate_height
        for seat in snapshot.open_seats:
            assert geometry.open_grid(seat)[1] > max(34 if size == FELTS[1] else 40, 0.1 * geometry.unit)


def distance(one, other):
    across = max(one.left() - other.right(), other.left() - one.right(), 0)
    return across + max(one.top() - other.bottom(), other.top() - one.bottom(), 0)


def test_a_caption_takes_the_nearest_free_place_and_covers_furniture_only_if_it_must():
    felt, face, plate = QRectF(0, 0, 100, 100), QRectF(0, 50, 100, 50), QRectF(30, 0, 70, 50)
    clearing, foot = Clearing(felt, 0, [face], [plate]), QPointF(50, 90)
    assert clearing.find([QSizeF(20, 10)], foot) == (0, QRectF(10, 40, 20, 10))
    assert clearing.find([QSizeF(60, 10), QSizeF(30, 20)], foot) == (1, QRectF(0, 30, 30, 20))
    assert clearing.take([QSizeF(60, 10)], foot) == (0, QRectF(20, 40, 60, 10))
    assert clearing.find([QSizeF(60, 10)], foot) == (0, QRectF(20, 30, 60, 10))
