"""Names, the key, glosses, sides, marks and the one place of the prompt."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton
from random_play import prepared_match
from table_driver import open_match, point_on, press, pump, settle, shown, texts_in, wait_for

from tressette_desktop.app.launch import Launch
from tressette_desktop.base.human import HUMAN
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.seating import new_match
from tressette_desktop.controller.snapshot import snapshot_of, snapshot_of_deal
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.actions import LeadSignal, Move, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.storage.preferences import LANGUAGES, Preferences
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.kit.language import install_language
from tressette_desktop.ui.table import card_art
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.labels import PAPER, Exhibit, PromptBar, Tag
from tressette_desktop.ui.table.layout import geometry_for, lay_out, pile_pose
from tressette_desktop.ui.table.marks import Badge, CardMark, marks_in
from tressette_desktop.ui.table.plates import Medallion, Plate
from tressette_desktop.ui.table.scenery import Emphasis, Scenery
from tressette_desktop.ui.texts.cards import signal_keys, signal_name, use_signal_words
from tressette_desktop.ui.texts.glosses import DEALS_TO_LEARN
from tressette_desktop.ui.texts.letters import in_two_lines
from tressette_desktop.ui.texts.players import Names, from_left_to_right

HAND = "3d Ad 4d Rc 7c 2s Fs 5s Cs 6b"


def until(game, wanted, **house):
    """The first match in which, everybody making their first legal choice, a moment is as wanted."""
    for seed in range(200):
        match = new_match(rules_of(game, **house), Preferences(), seed=seed)
        while not match.deal.is_over:
            if wanted(match.deal):
                return match
            match.deal.apply(match.deal.legal_actions()[0])
    raise AssertionError


def sprites_of(snapshot, kind, size=(788, 376), prompt=""):
    geometry = geometry_for(snapshot, QRectF(8, 48, *size), 0.6)
    company, preferences = Company(Names(snapshot.rules)), Preferences()
    scenery = Scenery(
        Step(Beat.REST, snapshot),
        geometry,
        company,
        wording_of(snapshot.rules),
        preferences,
        Emphasis(),
        (prompt, PAPER),
    )
    found, _ = scenery.sprites(lay_out(snapshot, geometry, preferences), lambda _: QPixmap(60, 100))
    return [placed for placed in found if isinstance(placed.sprite, kind)]


def tags(window):
    return [placed.sprite.text for placed in shown(window, Tag)]


def declaring(bid):
    match = until("terziglio", lambda deal: deal.decider == HUMAN and not deal.said)
    match.deal.apply(Say(bid))
    while match.deal.decider != HUMAN:
        match.deal.apply(Say("pass"))
    return match


def test_a_card_shows_its_name_and_worth_under_the_pointer_and_the_keyboard(launch, tmp_path):
    window = launch()
    open_match(window, prepared_match(rules_of("classic"), HAND), tmp_path)
    QTest.mouseMove(window.stage.view.viewport(), point_on(window, "Cs"))
    assert "Knight of swords · ⅓ point" in tags(window)
    press(window, "2")
    assert [text for text in tags(window) if " · " in text] == ["Ace of coins · 1 point"]
    assert [item.spot.card.code for item in window.stage.view.cards.items if item.spot.is_focused] == ["Ad"]


def test_indices_stay_when_a_large_hand_has_shrunk(launch, tmp_path, monkeypatch):
    finishes, finish_card = [], card_art.finish_card
    match = until("traversone", lambda deal: len(deal.tricks) == 10 and deal.turn == HUMAN, players=3)
    open_match(window := launch(deck="neapolitan"), match, tmp_path)
    monkeypatch.setattr(card_art, "finish_card", lambda *parts: finishes.append(parts[1:]) or finish_card(*parts))
    window.settings.update(show_values=True, deck="piacentine")
    assert {bool(finish.index_scale) for card, finish in finishes if card in match.deal.hand(HUMAN)} == {True}


@pytest.mark.parametrize(("game", "goal"), [("classic", "The first to reach 21"), ("traversone", "Points are bad")])
def test_the_key_gives_the_goal_the_order_and_the_marks(launch, game, goal):
    window = launch(Launch(variant=game, seed=1, size=(800, 450)))
    settle(window)
    press(window, "?")
    text = " ".join(texts_in(window.stage.popup))
    assert goal in text and "3 ⅓ 2 ⅓ ace 1 king ⅓ knight ⅓ knave ⅓ 7 0 6 0 5 0 4 0" in text
    assert "This card was led" in text and "This card is taking the trick" in text
    assert ("ace of batons is worth 11" in text) == (goal in window.stage.rail.reminder.text()) == (game != "classic")


def test_a_signal_is_glossed_until_it_has_been_met_a_few_times(launch, tmp_path):
    window = launch(signals_met=("busso",) * (DEALS_TO_LEARN - 1))
    match = until("classic", lambda deal: deal.turn == 2 and not deal.plays, accusi=False)
    match.deal.apply(Move(match.deal.hand(2)[0], LeadSignal.BUSSO))
    game = open_match(window, match, tmp_path)
    assert window.stage.view.prompt[0].startswith("“Busso”: Teresa asks you to play your best card of")
    while not game.match.deal.is_over:
        game.act(game.match.deal.legal_actions()[0])
        settle(window)
    open_match(window, match, tmp_path)
    assert "Busso" not in window.stage.view.prompt[0]
    open_match(window, prepared_match(rules_of("classic"), HAND), tmp_path)
    busso, volo = (window.stage.action_bar.buttons[signal] for signal in (LeadSignal.BUSSO, LeadSignal.VOLO))
    assert (busso.text(), volo.text()) == ("&Busso", "&Volo\nmy last of the suit")
    assert busso.toolTip().startswith("Tells your partner:")


def test_a_lone_declarer_is_offered_no_signal(launch, tmp_path):
    window, match = launch(), declaring("solissimo")
    assert not Offer.of(match.deal).signals
    game = open_match(window, match, tmp_path)
    press(window, "B")
    assert (game.match.deal.plays, window.stage.view.prompt[0]) == ([], "Only the defenders may signal")
    assert "0 of 6" in tags(window)


def test_every_name_of_a_signal_has_one_of_its_letters_as_a_free_key(launch):
    window = launch()
    taken = {keys.toString() for action in window.menus.actions.values() for keys in action.shortcuts()} | set("KND")
    for language in LANGUAGES:
        install_language(language)
        for words in ("striscio", "liscio"):
            use_signal_words(words)
            for signal in LeadSignal:
                keys = signal_keys(signal)
                assert keys[0] in signal_name(signal).upper() and signal.name[0] in keys and taken.isdisjoint(keys)


def test_the_partner_is_marked_by_a_sign_and_as_large_as_the_others():
    snapshot = snapshot_of(new_match(rules_of("classic"), Preferences(), seed=1))
    assert [placed.sprite.is_ours for placed in sprites_of(snapshot, Plate)] == [True, False, True, False]
    assert [placed.sprite.mark for placed in sprites_of(snapshot, Badge)] == [CardMark.PARTNER] * 2
    assert len({round(placed.sprite.diameter) for placed in sprites_of(snapshot, Medallion, (1258, 740))[1:]}) == 1


@pytest.mark.parametrize("is_held", [False, True])
def test_the_called_card_is_shown_and_a_secret_partner_is_marked_only_once_known(is_held):
    match = until("a-chiamare", lambda deal: deal.called and (deal.called.card in deal.hand(HUMAN)) == is_held)
    snapshot = snapshot_of(match)
    assert len(sprites_of(snapshot, Exhibit)) == 1 and marks_in(snapshot) == {snapshot.called.card: CardMark.PARTNER}
    ours = {seat for seat, placed in enumerate(sprites_of(snapshot, Plate)) if placed.sprite.is_ours}
    assert ours == ({HUMAN, snapshot.called.seat} if is_held else set())


def test_the_cards_of_the_monte_are_new_until_the_first_card_is_played():
    match = declaring("solo")
    deal = match.deal
    taken = {passage.card for passage in deal.passages}
    assert len(taken) == 4 and marks_in(snapshot_of(match)) == dict.fromkeys(taken, CardMark.NEW)
    while HUMAN not in [play.seat for play in deal.plays]:
        deal.apply(deal.legal_actions()[0])
    assert marks_in(snapshot_of(match)) == {}
    assert "Monte" in [placed.sprite.text for placed in sprites_of(snapshot_of_deal(deal, all_open=True), Tag)]


def test_the_monte_makes_way_for_the_tricks():
    match = declaring("solo")
    while not match.deal.plays:
        match.deal.apply(match.deal.legal_actions()[0])
    snapshot = snapshot_of(match)
    geometry = geometry_for(snapshot, QRectF(0, 0, 1258, 740), 0.6)
    monte = pile_pose(snapshot, geometry, *snapshot.terms.plan.set_aside)
    assert monte.height < 0.6 * geometry.trick_height
    assert monte.rect(0.6).bottom() < min(geometry.trick_card(seat).y() for seat in snapshot.seats)


def test_the_packets_bear_their_owners_names():
    match = until("spizzichino", lambda deal: deal.plays)
    texts = [placed.sprite.text for placed in sprites_of(snapshot_of(match), Tag)]
    assert (texts.count("Yours"), texts.count("Bruno")) == (2, 2)


@pytest.mark.parametrize("mode", game_modes())
def test_the_prompt_keeps_its_place_through_a_deal(mode):
    match, places = new_match(Preferences().rules(mode), Preferences(), seed=1), set()
    while not match.deal.is_over and len(match.deal.tricks) < 2:
        (bar,) = sprites_of(snapshot_of(match), PromptBar, (502, 376), "You have no batons: play any card")
        places.add((bar.x, bar.y, bar.sprite.width))
        match.deal.apply(match.deal.legal_actions()[0])
    assert len(places) == 1


def test_a_hint_the_keyboard_and_the_coach_mark_different_cards_differently(launch, tmp_path):
    window = launch()
    open_match(window, prepared_match(rules_of("classic"), HAND), tmp_path)
    window.stage.hand.mark(Card.parse("3d"), {}, {Card.parse("Rc"): CardMark.MINE})
    press(window, "End")
    pump(40)
    spots = [item.spot for item in window.stage.view.cards.items]
    assert {spot.card.code: spot.mark for spot in spots if spot.mark or spot.is_focused} == {
        "3d": CardMark.BETTER,
        "Rc": CardMark.MINE,
        "6b": None,
    }
    wait_for(lambda: window.stage.view.findChildren(QAbstractButton))
    assert "3 of coins, advised" in [each.accessibleName() for each in window.stage.view.findChildren(QAbstractButton)]


@pytest.mark.parametrize("language", ["it", "hr"])
def test_the_rail_keeps_home_and_the_key_whole_beside_the_side_panel(launch, language):
    window = launch(Launch(variant="traversone-pairs", seed=1, size=(800, 450)), language=language, show_log=True)
    settle(window)
    pump(10)
    rail = window.stage.rail
    for each in (rail.buttons[window.menus.actions["new"]], rail.buttons[window.menus.actions["key"]], rail.reminder):
        assert each.isVisible() and each.width() >= each.sizeHint().width() and rail.rect().contains(each.geometry())


@pytest.mark.parametrize("direction", ["anticlockwise", "clockwise"])
def test_seats_are_listed_as_they_sit(direction):
    snapshot = snapshot_of(new_match(rules_of("classic", direction=direction), Preferences(), seed=1))
    plates = sprites_of(snapshot, Plate)
    assert from_left_to_right(snapshot.rules, (1, 2, 3)) == sorted((1, 2, 3), key=lambda seat: plates[seat].x)


def test_pointing_at_the_arrow_or_the_crown_says_what_it_means(launch, tmp_path):
    def is_wanted(deal):
        return len(deal.plays) == 3 and deal.turn == HUMAN and winning_play(deal.plays) != deal.plays[0]

    open_match(window := launch(), until("traversone", is_wanted), tmp_path)
    said = {}
    for badge in shown(window, Badge):
        QTest.mouseMove(window.stage.view.viewport(), badge.rect().center().toPoint())
        (said[badge.sprite.mark],) = [text.rpartition(" · ")[2] for text in tags(window) if " · " in text]
    assert said == {CardMark.LED: "led", CardMark.TAKER: "taking the trick"}


@pytest.mark.parametrize(
    ("text", "lines"),
    [("Keep the 3 to win another trick.", "Keep the 3 to win\nanother trick."), ("Busso", "Busso")],
)
def test_two_lines_are_about_equally_long(text, lines):
    assert in_two_lines(text) == lines
