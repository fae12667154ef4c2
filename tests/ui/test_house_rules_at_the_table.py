"""The house rules and presets through the real window."""

import threading

import pytest
from PySide6.QtWidgets import QWidget
from random_play import ALL_BUT_POOR_CARDS, POOR_CARDS, TOP_CARDS, play_first_legal, prepared_match
from table_driver import (
    assert_table_matches_model,
    click_button,
    click_card,
    first_playable,
    open_match,
    press,
    settle,
    texts_in,
    wait_for,
)

from tressette_desktop.bots.decisions.decision import Decision
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.controller.controller import Phase
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.catalogue import game_modes, mode_of, rules_of
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.games.classic import DECLARE, KEEP, REDEAL
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.options import DIRECTION
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_text
from tressette_desktop.storage.preferences import PreferencesFile

WITH_REDEAL = rules_of("classic", redeal=True, deals=1, accusi=False)


def log_of(window):
    return window.side.log.lines.toPlainText()


def bar_buttons(window):
    bar = window.stage.action_bar
    buttons = (*bar.say_buttons.values(), *bar.buttons.values())
    return [each.accessibleName() or each.text() for each in buttons if each.isVisible()]


def play_to_a_sheet(window):
    while offer := window.stage.hand.offer:
        click_card(window, first_playable(window)) if offer.cards else press(window, "K")
        settle(window)
    return window.stage.awaited.sheet


def reviewed(window):
    press(window, "R")
    wait_for(lambda: window.navigator.screen.analysis.is_complete)
    return window.navigator.screen


@pytest.mark.parametrize(("tile", "offer"), [("Trešeta", "treseta"), ("Traversone in pairs", "traversone-pairs")])
def test_a_preset_is_started_played_remembered_and_entered_in_the_history(launch, profile, tile, offer):
    window = launch(house_rules={offer: {"deals": 1}})
    for text in ("More games", tile, "Play"):
        click_button(window.navigator.page, text)
    settle(window)
    assert {tile, "Deal 1 of 1"} <= set(texts_in(window.stage.rail))
    while window.navigator.controller.phase is not Phase.MATCH_OVER:
        play_to_a_sheet(window).buttons[-1].click()
        settle(window)
    deals = len(window.navigator.controller.match.deals)  # A tie brings another.
    (entry,) = window.session.history.entries()
    assert (entry.variant, entry.target, entry.deals) == (offer, 0, deals)
    click_button(window.stage.awaited.sheet, "Rematch")
    assert mode_of(window.navigator.controller.match.rules) == PreferencesFile(profile).load().variant == offer
    assert window.settings.now.rules(game_modes()[offer][0].name) == rules_of(game_modes()[offer][0].name)


@pytest.mark.parametrize("players", range(3, 9))
def test_clockwise_the_next_seat_is_on_the_left(launch, players):
    window, sides = launch(), []
    for direction in DIRECTION.choices:
        window.matches.start(rules_of("traversone", players=players, direction=direction), seed=1)
        settle(window)
        assert_table_matches_model(window)
        table = window.stage.view.table
        sides.append([round(table.trick_card(seat).x() - table.centre.x()) for seat in range(1, players)])
        assert (table.station(1).figure.center().x() > table.centre.x()) == (sides[-1][0] > 0)
    assert sides[0][0] > 0
    assert sides[1] == [-offset for offset in sides[0]]


def test_a_poor_hand_is_thrown_in_and_that_can_be_undone(launch, tmp_path):
    window = launch(show_log=True)
    game = open_match(window, prepared_match(WITH_REDEAL, POOR_CARDS), tmp_path)
    assert bar_buttons(window) == ["Keep", "New Cards"]
    click_card(window, "4d")
    assert window.stage.view.prompt[0] == "There is a decision to make first"
    click_button(window.stage.action_bar, "New Cards")
    settle(window)
    assert "Thrown in" in texts_in(window.stage.awaited.sheet)
    assert "You ask for new cards." in log_of(window)
    click_button(window.stage.awaited.sheet, "Deal Again")
    settle(window)
    assert (game.match.deal.terms.dealer, len(game.match.deals)) == (3, 2)
    assert "Deal 1 of 1" in texts_in(window.stage.rail)
    press(window, "Ctrl+Z")
    settle(window)
    assert (len(game.match.deals), bar_buttons(window)) == (1, ["Keep", "New Cards"])


def test_the_question_can_be_answered_with_the_keys_that_play_a_card(launch, tmp_path):
    window = launch()
    game = open_match(window, prepared_match(WITH_REDEAL, POOR_CARDS), tmp_path)
    press(window, "Return")
    assert not game.match.deal.actions
    press(window, "Space")
    settle(window)
    assert game.match.deal.actions == [(0, KEEP)]
    for key in ("Right", "Return"):
        press(window, key)
    assert game.match.deal.plays


def test_nothing_on_the_table_tells_that_a_bot_kept_a_poor_hand(launch, tmp_path, monkeypatch):
    asked, may_answer = threading.Event(), threading.Event()

    def keeps(view, *_):
        asked.set()
        may_answer.wait(60)
        return Decision(view.actions[0], Reason.KEEP_HAND)

    monkeypatch.setattr("tressette_desktop.club.bots.choose_action", keeps)
    window, shown = launch(show_log=True), []
    (path := tmp_path / "poor.tressette").write_text(
        record_text(prepared_match(WITH_REDEAL, ALL_BUT_POOR_CARDS).record)
    )
    window.navigator.go("open_record", path)
    game = window.navigator.controller
    game.stepped.connect(shown.append)
    wait_for(asked.is_set)
    assert (game.match.deal.decider, window.stage.view.snapshot.turn) == (1, 0)
    may_answer.set()
    settle(window)
    assert (game.match.deal.actions, shown, game.can_undo) == ([(1, KEEP)], [], False)
    assert_table_matches_model(window)
    game.replay_deal()
    settle(window)
    assert (set(log_of(window).splitlines()), game.can_redo) == ({"Deal 1. Nino is the dealer."}, False)


def test_a_bots_redeal_is_told_and_its_deal_can_be_reviewed(launch, tmp_path):
    window = launch(show_log=True)
    open_match(window, prepared_match(WITH_REDEAL, ALL_BUT_POOR_CARDS), tmp_path)
    assert "Bruno asks for new cards." in log_of(window)
    press(window, "T")
    assert "Thrown in" in texts_in(window.stage.popup.sheet)
    press(window, "T")
    controls = reviewed(window).controls
    assert "Bruno was dealt less than one point." in controls.moment.text()
    assert (controls.summary.text(), controls.open_cards.text()) == ("No card was played.", "")


def test_keeping_is_hinted_against_graded_and_counted_in_the_history(launch, tmp_path):
    window = launch()
    match = prepared_match(WITH_REDEAL, POOR_CARDS)
    match.deal.apply(REDEAL)
    match.begin_deal(match.deal.dealt)
    open_match(window, match, tmp_path)
    press(window, "H")
    wait_for(lambda: "Throw this hand in" in window.stage.view.prompt[0])
    play_to_a_sheet(window)
    review = reviewed(window)
    assert [review.controls.deals.itemText(index) for index in range(2)] == ["Thrown in", "Deal 1"]
    assert review.controls.heading.text() == "Trick 1 · Blunder"
    assert review.controls.moment.text().startswith("You chose “Keep”. Can you find something better?")
    click_button(window.stage.action_bar, "New Cards")
    wait_for(lambda: review.controls.verdict)
    assert review.controls.verdict.headline.text().startswith("Throw this hand in")
    (entry,) = window.session.history.entries()
    cost = sum(verdict.cost for verdict in review.analysis.verdicts)
    assert (entry.deals, entry.reviewed_deals, entry.cost) == (1, 1, pytest.approx(cost))


def test_accusi_are_declared_for_the_player_and_undo_passes_over_that(launch, tmp_path):
    window = launch(show_log=True)
    game = open_match(window, prepared_match(rules_of("treseta"), TOP_CARDS, dealer=3), tmp_path)
    assert (game.match.deal.accusi_points(0), game.can_undo) == (14, False)
    assert "You declare the napoletana of coins, for 3 points." in log_of(window)
    assert bar_buttons(window) == ["Busso", "Striscio"]
    press(window, "V")
    assert window.stage.view.prompt[0] == "Volo is not allowed in this match"
    click_card(window, "3d")
    settle(window)
    press(window, "Ctrl+Z")
    settle(window)
    assert (game.match.deal.actions, game.can_undo, game.can_redo) == ([(0, DECLARE)], False, True)


def test_the_player_may_declare_by_hand_take_it_back_and_keep_silent(launch, tmp_path):
    window = launch(auto_declare=False)
    game = open_match(window, prepared_match(rules_of("treseta", deals=1), TOP_CARDS), tmp_path)
    assert bar_buttons(window) == ["Declare", "Busso", "Striscio"]
    press(window, "H")
    wait_for(lambda: window.stage.view.prompt[0].startswith("Declare before you play"))
    press(window, "D")
    settle(window)
    assert (game.match.deal.accusi_points(0), bar_buttons(window)) == (14, ["Busso", "Striscio"])
    press(window, "Ctrl+Z")
    settle(window)
    play_to_a_sheet(window)
    assert game.match.totals == (11, 0)
    controls = reviewed(window).controls
    controls.answer.click()
    assert "“Declare” is better than" in controls.verdict.figures.text() and "14.0" in controls.verdict.figures.text()


def test_turning_the_preference_on_declares_at_once(launch, tmp_path):
    window = launch(auto_declare=False)
    game = open_match(window, prepared_match(rules_of("treseta"), TOP_CARDS), tmp_path)
    window.settings.update(auto_declare=True)
    settle(window)
    assert (game.match.deal.accusi_points(0), bar_buttons(window)) == (14, ["Busso", "Striscio"])


def test_a_rematch_is_of_the_game_that_was_picked_even_if_its_rules_made_a_preset(launch):
    window = launch(house_rules={"traversone": {"partners": True, "deals": 1}})
    click_button(window.navigator.page, "Traversone")
    settle(window)
    play_to_a_sheet(window).buttons[-1].click()
    settle(window)
    window.settings.update(house_rules={"traversone": {"deals": 1}})
    click_button(window.stage.awaited.sheet, "Rematch")
    assert window.navigator.controller.match.rules == rules_of("traversone", deals=1)


def test_the_tutor_stops_a_card_that_would_lose_the_accusi(launch, tmp_path):
    window = launch(auto_declare=False, tutor=True)
    game = open_match(window, prepared_match(rules_of("treseta"), TOP_CARDS), tmp_path)
    click_card(window, "3d")
    wait_for(lambda: window.stage.popup.sheet)
    assert "Declare before you play: accusi that are not declared score nothing." in texts_in(window.stage.popup.sheet)
    assert not game.match.deal.actions


def test_the_summary_shows_accusi_that_were_lost(launch, tmp_path):
    hands = (
        "3d 2d Ad Rd Cd Fd 7d 6d 5d 4d",
        "3c 2c Ac Rc Cc Fc 7c 6c 5c 4c",
        "3s 2s Rs Cs Fs 7s 6s 5s 4s 4b",
        "As 3b 2b Rb Cb Fb 7b 6b 5b Ab",
    )
    match = Match(MatchRecord(rules_of("classic", accusi_need_point=True)))
    match.begin_deal(Dealt(3, tuple(map(parse_cards, hands))))
    window = launch()
    open_match(window, play_first_legal(match), tmp_path)
    assert "Lost for want of a point\N{NO-BREAK SPACE}−6" in " ".join(texts_in(window.stage.awaited.sheet))
    click_button(window.stage.awaited.sheet, "How It Adds Up")
    texts = texts_in(window.stage.awaited.sheet)
    assert texts[texts.index("Lost for want of a point") :][1:6] == ["–", "−6", "This deal", "+14", "0"]


def test_a_tie_after_the_last_deal_is_explained(launch, tmp_path):
    window = launch()
    match = prepared_match(rules_of("classic", deals=1, accusi=False), TOP_CARDS, start=(0, 11))
    open_match(window, play_first_legal(match), tmp_path)
    assert "First place is shared, so another deal is played." in texts_in(window.stage.awaited.sheet)[1]
    click_button(window.stage.awaited.sheet, "Next Deal")
    assert "Deal 2 · to break the tie" in texts_in(window.stage.rail)


def test_the_player_chooses_the_sola_that_partner_made_and_the_review_has_it(launch, tmp_path):
    match = Match(MatchRecord(rules_of("traversone", partners=True), (30, 10)))
    hands = prepared_match(match.rules, TOP_CARDS).deal.dealt.hands
    match.begin_deal(Dealt(1, hands[2:] + hands[:2]))
    window = launch()
    game = open_match(window, play_first_legal(match), tmp_path)
    click_button(window.stage.awaited.sheet, "Take 21 off our total")
    settle(window)
    assert game.match.totals == (9, 10)
    assert texts_in(window.stage.awaited.sheet)[1] == "Your side made a sola. It takes 21 off the total."
    review = reviewed(window)
    review.controls.slider.setValue(review.controls.slider.maximum())
    assert review.controls.moment.text() == "You chose “Take 21 off our total”."
    assert review.controls.verdict.headline.text() == (
        "“Add 21 to the others” leaves you in the lead and brings the end of the match nearer."
    )


def test_the_house_rules_grey_out_what_the_other_rules_leave_no_room_for(launch):
    window = launch(variant="traversone", house_rules={"traversone": {"players": 5, "partners": True}})
    window.navigator.go("game", "treseta", True)
    assert not window.findChild(QWidget, "treseta.volo").isEnabled()
    window.navigator.go("game", "traversone", True)
    players, partners = (window.findChild(QWidget, name) for name in ("traversone.players", "traversone.partners"))
    assert (players.isEnabled(), window.settings.now.rules().players) == (False, 4)
    partners.setChecked(False)
    assert (players.isEnabled(), window.settings.now.rules().players) == (True, 5)


@pytest.mark.parametrize("mode", ["traversone", "traversone-pairs"])
def test_pairs_are_chosen_by_their_tab_and_are_no_house_rule_too(launch, mode):
    window = launch()
    window.navigator.go("game", mode, True)
    assert window.findChild(QWidget, "preset.traversone-pairs") and window.findChild(QWidget, f"{mode}.sola")
    assert not window.findChild(QWidget, f"{mode}.partners")
