"""The hint, the tutor, the counter and the review."""

from dataclasses import replace
from threading import Event

import pytest
from random_play import play_first_legal, prepared_match
from table_driver import (
    click_button,
    click_card,
    first_playable,
    open_match,
    own_plays,
    press,
    settle,
    wait_for,
)

from tressette_desktop.bots.api import choose_action, thinking_seed
from tressette_desktop.coach.verdict import verdict_on
from tressette_desktop.controller.deal_analysis import open_cards_at
from tressette_desktop.controller.seating import new_match
from tressette_desktop.features.learn.screen import LessonScreen
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.stage.coach.explanation import hint_text
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.table.labels import QUIET
from tressette_desktop.ui.table.layout import Layer
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.texts.cards import the_card
from tressette_desktop.ui.texts.players import usual_name

# Traversone: last to play to a coin trick and void in coins, the human can shed the ace of batons. Keeping it is dire.
HEAVY = "Ab 2b 3b 4c 5c 6c 4s 5s 6s 7s"
ACE = Card.parse("Ab")


def heavy_match():
    return play_first_legal(prepared_match(rules_of("traversone"), HEAVY, dealer=0), 3)


def hinted(window):
    press(window, "H")
    wait_for(lambda: CardMark.BETTER in window.stage.view.emphasis.marks.values())
    return window.stage.view.emphasis


def test_the_hint_is_experts_move_with_its_reason_and_then_a_figure_for_each_card(launch, tmp_path):
    window = launch()
    game = open_match(window, heavy_match(), tmp_path)
    view = game.match.deal.view(0)
    expert, emphasis = choose_action(view, "expert", thinking_seed(view)), hinted(window)
    assert (emphasis.marks[expert.action.card], set(emphasis.notes)) == (CardMark.BETTER, set())
    assert window.stage.view.prompt[0].startswith(hint_text(verdict_on(view, None), Voice(view, usual_name, 0)))
    assert game.match.notes.used_hints
    assert set(hinted(window).notes) == set(view.hand)
    press(window, "Return")
    assert own_plays(game) == [expert.action.code]
    assert (window.stage.view.emphasis.notes, window.stage.view.prompt[1]) == ({}, QUIET)


def test_the_counter_remembers_what_the_opponent_drew(launch, tmp_path):
    window = launch(show_counter=True)
    match = play_first_legal(new_match(rules_of("two-player", accusi=False), Preferences(), number=1), 2)
    deal = open_match(window, match, tmp_path).match.deal
    (drawn,) = [draw.card for draw in deal.draws if draw.seat == 1 and draw.card in deal.hand(1)]
    assert f"Franco holds {the_card(drawn)}." in window.side.counter.facts.text()


def test_the_tutor_offers_to_take_back_a_costly_card_and_lets_a_good_one_pass(launch, tmp_path):
    window = launch(tutor=True)
    game = open_match(window, heavy_match(), tmp_path)
    for answer, played in (("Take It Back", []), ("Play It Anyway", ["4c"])):
        click_card(window, "4c")
        wait_for(lambda: window.stage.popup.sheet)
        click_button(window.stage.popup, answer)
        assert own_plays(game) == played
    press(window, "Ctrl+Z")
    click_card(window, ACE)
    wait_for(lambda: own_plays(game) == ["Ab"])


def test_the_counter_shows_what_is_out_and_who_is_void(launch, tmp_path):
    window = launch(show_counter=True)
    match = prepared_match(rules_of("classic", accusi=False), "3d 2d Ad Rd Cd Fd 7d 4c 5c 6c")
    hands = match.deal.dealt.hands
    # Seat 1 holds the three coins that are left, so the other two show out at once.
    shared = sorted({*hands[1], *hands[2], *hands[3]})
    match = Match(MatchRecord(match.rules))
    match.begin_deal(Dealt(3, (hands[0], tuple(shared[:10]), tuple(shared[10:20]), tuple(shared[20:]))))
    deal, counter = open_match(window, match, tmp_path).match.deal, window.side.counter
    assert counter.facts.text() == ""
    click_card(window, "3d")
    settle(window)
    out = {card for card, cell in counter.cells.items() if cell.text() == card.rank.letter}
    assert out == {*deal.hand(1), *deal.hand(2), *deal.hand(3)}
    assert counter.facts.text() == "Elena has no coins.\nNino has no coins."


def test_a_verdict_does_not_depend_on_hidden_cards_but_the_open_cards_figure_does():
    hand, verdicts, solved = "3d Ad 4d Rc 7c 2s Fs 5s Cs 6b", [], []
    for order in ((1, 2, 3), (2, 3, 1)):
        match = prepared_match(rules_of("classic", accusi=False), hand)
        dealt = match.deal.dealt
        deal = Deal(match.deal.terms, replace(dealt, hands=(dealt.hands[0], *(dealt.hands[seat] for seat in order))))
        deal.apply(Move.parse("Ad"))
        verdicts.append(verdict_on(deal.after(0).view(0), Move.parse("Ad")))
        solved.append(open_cards_at(deal, 0, Event()))
    assert verdicts[0] == verdicts[1]
    assert solved[0] != solved[1]


@pytest.fixture
def review(launch, tmp_path):
    window, match = launch(), heavy_match()
    match.deal.apply(Move.parse("4c"))
    open_match(window, play_first_legal(match), tmp_path)
    click_button(window.stage.awaited, "Review")
    return window, window.navigator.screen


def test_the_review_finds_the_mistake_and_gives_the_answer_only_after_a_second_try(review):
    window, screen = review
    controls, view = screen.controls, window.stage.view
    wait_for(lambda: screen.analysis.is_complete)
    assert controls.heading.text() == "Trick 1 · Blunder"
    assert (view.emphasis.marks, controls.verdict) == ({Card.parse("4c"): CardMark.MINE}, None)
    click_card(window, "5c")
    wait_for(lambda: controls.moment.text() == "Not the 5 of cups either. Try another.")
    click_card(window, ACE)
    wait_for(lambda: controls.verdict)
    assert controls.moment.text() == "✓ Right! The ace of batons is sound."
    assert "chance to be rid of the ace of batons" in controls.verdict.headline.text()
    assert (view.emphasis.marks[ACE], view.emphasis.notes, window.stage.hand.offer) == (CardMark.BETTER, {}, None)
    assert not controls.verdict.figures.isVisible()
    click_button(window.side, "Figures")
    assert controls.verdict.figures.isVisible() and len(view.emphasis.notes) == 10
    assert len(controls.chart.curves.expected) == 11
    assert screen.deal.plays[3].card == Card.parse("4c")


def test_the_keys_step_through_the_review_and_choose_a_card_at_a_mistake(review):
    window, screen = review
    wait_for(lambda: screen.analysis.is_complete)
    press(window, "Left")
    assert screen.frame.actions == 2
    for key in ("N", "Right"):
        press(window, key)
    assert screen.frame.actions == 3 and window.stage.hand.current is not None
    press(window, "Shift+Return")
    assert screen.controls.verdict and not screen.is_asking
    press(window, "PgDown")
    assert len(screen.frame.snapshot.tricks) == 1


def test_a_mistake_links_to_its_lesson(review):
    window, screen = review
    wait_for(lambda: screen.is_asking)
    click_button(window.side, "Show the Answer")
    click_button(window.side, "Lesson")
    assert isinstance(window.navigator.screen, LessonScreen)


def test_the_review_opens_all_hands_or_only_your_own(review):
    window, screen = review
    wait_for(lambda: screen.is_asking)
    screen.controls.all_open.setChecked(True)
    assert {spot.card for spot in window.stage.view.spots if spot.layer is Layer.FAN} == {None}
    click_button(window.side, "Show the Answer")
    for is_open in (True, False):
        screen.controls.all_open.setChecked(is_open)
        assert {spot.card is not None for spot in window.stage.view.spots if spot.layer is Layer.FAN} == {is_open}


def test_tab_reaches_every_control_and_a_spent_button_hands_the_focus_to_the_slider(review):
    window, screen = review
    wait_for(lambda: screen.analysis.is_complete)
    controls, reached = screen.controls, []
    click_button(window.side, "Show the Answer")
    click_button(window.side, "The whole deal")
    for _ in range(40):
        press(window, "Tab")
        reached.append(window.focusWidget())
    wanted = (
        controls.tricks,
        controls.verdict.show_me,
        controls.slider,
        controls.all_open,
        controls.what_if,
        controls.verdict.lesson,
    )
    assert all(each in reached for each in wanted)
    controls.tricks.trick_chosen.emit(0)
    controls.forward.click()
    while not controls.why.isVisible():
        controls.forward.click()
    controls.why.setFocus()
    press(window, "Space")
    wait_for(lambda: controls.verdict)
    assert window.focusWidget() is controls.slider


def test_redo_outlasts_a_visit_to_the_review(review):
    window, _ = review
    window.navigator.go("match")
    settle(window)
    window.navigator.controller.go_on()
    settle(window)
    click_card(window, first_playable(window))
    for keys in ("Ctrl+Z", "R", "Esc"):
        press(window, keys)
    assert window.navigator.controller.can_redo
