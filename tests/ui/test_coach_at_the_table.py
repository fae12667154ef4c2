"""Show Me, the two questions, the list of tricks, and what the summaries and the history say of the play."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel
from random_play import play_first_legal, prepared_match
from table_driver import (
    click_button,
    click_card,
    first_playable,
    open_match,
    own_plays,
    press,
    pump,
    texts_in,
    wait_for,
)

from tests.bots.family_tables import HASTY, moments
from tests.cli.test_review_grades import RECORDS
from tests.long_cases import long_except
from tests.ui.test_advice import ACE, HEAVY, heavy_match
from tressette_desktop.bots.search.effort import EFFORTS
from tressette_desktop.cli.records import open_match as open_match_file
from tressette_desktop.coach.choices import choices_of
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.verdict import verdict_on
from tressette_desktop.controller.snapshot import snapshot_of_deal
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.features.coaching.reports import DealReport, MatchReport
from tressette_desktop.features.history.causes import CausesPage
from tressette_desktop.features.study.second_try import SecondTry
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.stage import show_me
from tressette_desktop.ui.stage.coach.explanation import headline
from tressette_desktop.ui.stage.coach.verdict_view import VerdictView
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.stage.show_me import ShowMe, open_show_me
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.texts.players import Names


def blundered(**house_rules):
    match = play_first_legal(prepared_match(rules_of("traversone", sola="off", **house_rules), HEAVY, dealer=0), 3)
    match.deal.apply(Move.parse("4c"))
    return match


@pytest.fixture
def review(launch, tmp_path):
    window = launch()
    open_match(window, play_first_legal(blundered()), tmp_path)
    click_button(window.stage.awaited, "Review")
    screen = window.navigator.screen
    wait_for(lambda: screen.analysis.is_complete)
    return window, screen


def test_the_tutor_says_why_and_plays_both_cards_out_on_the_felt(launch, tmp_path):
    window = launch(tutor=True)
    game, view = open_match(window, heavy_match(), tmp_path), window.stage.view
    before = view.snapshot
    click_card(window, "4c")
    wait_for(lambda: window.stage.popup.sheet)
    assert any("chance to be rid of the ace of batons" in text for text in texts_in(window.stage.popup))
    assert [row.accessibleName() for row in window.stage.popup.findChildren(CardRow)] == [
        "4 of cups (the one that you played)",
        "ace of batons (advised)",
    ]
    click_button(window.stage.popup, "Show Me")
    shown = window.stage.popup.sheet
    assert isinstance(shown, ShowMe) and all(all(hand) for hand in view.snapshot.hands)
    for name, card in (("4 of cups", "4c"), ("Ace of batons", "Ab")):
        click_button(shown, name)
        assert view.snapshot.trick == before.trick
        press(window, "Right")
        assert view.snapshot.trick[-1].card.code == card
    for _ in shown.steps:
        press(window, "Right")
    assert "After the 4 of cups: " in view.prompt[0]
    click_button(shown, "Close")
    assert (view.snapshot, view.emphasis.marks[ACE], own_plays(game)) == (before, CardMark.BETTER, [])
    assert window.stage.rail.isVisible()


def test_show_me_plays_by_itself_in_the_review_and_gives_way_to_the_slider(review, monkeypatch):
    monkeypatch.setattr(show_me, "_LINE_MS", 1)
    window, screen = review
    press(window, "S")
    wait_for(lambda: window.stage.popup.sheet.place)
    screen.controls.slider.setValue(0)
    assert (window.stage.popup.sheet, window.stage.view.snapshot) == (None, screen.frame.snapshot)


@pytest.mark.parametrize(
    "name", long_except(["two-player", "spizzichino", "terziglio", "col-morto", "a-chiamare"], "two-player")
)
def test_both_lines_can_be_laid_on_the_felt_in_any_game(launch, tmp_path, name, monkeypatch):
    monkeypatch.setitem(EFFORTS, "expert", HASTY)
    window = launch()
    open_match(window, heavy_match(), tmp_path)
    views = ((deal, deal.view(0)) for deal in moments(rules_of(name), 3, "casual") if deal.decider == 0)
    deal, verdict = next((deal, hint) for deal, view in views if (hint := verdict_on(view, None)).illustration)
    names = Names(deal.rules, ())
    window.stage.show_step(Step(Beat.JUMP, snapshot_of_deal(deal)), Company(names), 0)
    open_show_me(window.stage, verdict, names)
    shown = window.stage.popup.sheet
    for _ in shown.steps:
        press(window, "Right")
    assert window.stage.view.snapshot.trick == verdict.illustration.better[-1]


def test_a_surprising_card_is_explained_with_that_hand_in_view(launch):
    window = launch()
    window.navigator.go("review", open_match_file(RECORDS / "surprise.tressette"))
    screen = window.navigator.screen
    click_button(window.side, "Explain a Surprising Card")
    wait_for(lambda: screen.controls.verdict)
    seat = screen.verdict.view.seat
    assert seat != 0 and "This is what the coach would tell" in screen.controls.moment.text()
    assert all(window.stage.view.snapshot.hands[seat])


def test_a_fine_card_is_not_pictured_as_a_mistake(launch):
    window = launch()
    deal = open_match_file(RECORDS / "last-deal-card.tressette").deal
    count, actions = list(choices_of(deal, 0).items())[-1]
    fault = verdict_on(view := deal.after(count).view(0), actions)
    for grade, caption, is_marked in ((fault.grade, "Better", True), (Grade.FINE, "Fine", False)):
        shown = VerdictView(replace(fault, grade=grade), Voice(view, str, 0), window.stage.view.art)
        assert caption in [each.text() for each in shown.findChildren(QLabel)]
        assert any("you played" in row.accessibleName() for row in shown.findChildren(CardRow)) == is_marked
    unexplained = replace(fault, grade=Grade.FINE, comparison=replace(fault.comparison, teaching=None))
    assert headline(unexplained, Voice(view, str, 0)) == (
        "The king of batons is sound, and the 2 of cups is only a little better."
    )


def test_a_called_card_is_named_with_its_article(launch):
    window = launch()
    window.navigator.go("review", play_first_legal(open_match_file(RECORDS / "last-deal-card.tressette")))
    assert window.navigator.screen.controls.moment.text() == "You chose the 3 of coins."


@pytest.mark.parametrize(
    ("name", "said", "answer"),
    [("signal-false", "“Striscio”", "Knock instead!"), ("signal-withheld", "nothing", "Knock!")],
)
def test_a_try_at_a_signal_names_the_card_and_the_word(name, said, answer, qapp):
    deal = open_match_file(RECORDS / f"{name}.tressette").deal
    count, actions = list(choices_of(deal, 0).items())[-1]
    fault = verdict_on(view := deal.after(count).view(0), actions)
    second, voice = SecondTry(fault), Voice(view, str, 0)
    assert second.text(voice).startswith(led := f"You led the 2 of coins and said {said}.")
    assert list(second.marks()) == [fault.played]
    second.is_open = False
    assert second.text(voice) == led and headline(fault, voice).startswith(answer)


def test_a_handful_is_named_whole_in_the_review(qapp):
    deal = open_match_file(RECORDS / "discards.tressette").deal
    count, actions = list(choices_of(deal, 1).items())[-1]
    verdict = verdict_on(view := deal.after(count).view(1), actions)
    voice = Voice(view, str, 1)
    assert len(actions) == 4 and all(voice.choice(say) in SecondTry(verdict).text(voice) for say in actions)


@pytest.mark.parametrize(("size", "least", "most"), [((800, 450), 4, 6), ((1280, 820), 9, 11)])
def test_the_two_cards_are_larger_where_the_panel_has_room(review, size, least, most):
    window, screen = review
    window.resize(*size)
    pump(20)
    press(window, "Shift+Return")
    rows = screen.controls.verdict.findChildren(CardRow)
    assert [least < each.sizeHint().height() / each.fontMetrics().height() < most for each in rows] == [True, True]


def test_a_mistakes_lesson_leads_back_to_the_mistake(review):
    window, screen = review
    line, count = screen.line, screen.frame.actions
    press(window, "Shift+Return")
    click_button(window.side, "Lesson")
    window.navigator.screen.guide.restart_asked.emit()
    press(window, "Escape")
    assert (window.navigator.screen.line, window.navigator.screen.frame.actions) == (line, count)
    press(window, "Escape")
    assert window.navigator.controller


def test_the_tricks_are_graded_and_a_click_goes_to_the_players_card(review):
    _, screen = review
    tricks = screen.controls.tricks
    assert (tricks.count(), tricks.item(0).text(), tricks.item(0).toolTip()) == (10, "1\n??", "Trick 1 · Blunder")
    QTest.mouseClick(tricks.viewport(), Qt.MouseButton.LeftButton, pos=tricks.visualItemRect(tricks.item(6)).center())
    assert screen.frame.is_own_decision and len(screen.frame.snapshot.tricks) == 6
    assert tricks.viewport().rect().contains(tricks.visualItemRect(tricks.item(9)))


def test_another_players_card_is_graded_when_asked_about(review):
    window, screen = review
    press(window, "Left")
    assert screen.controls.heading.text() == "Trick 1"
    click_button(window.side, "Why This Card?")
    wait_for(lambda: screen.verdict)
    assert screen.verdict.view.seat == 3
    assert screen.controls.heading.text().startswith("Trick 1 · ")
    assert not screen.controls.why.isVisible()


def test_where_the_cards_are_counts_as_help_and_what_partner_meant_does_not(launch, tmp_path):
    window = launch()
    match = prepared_match(rules_of("classic", accusi=False), "3d Ad 4d Rc 7c 2s Fs 5s Cs 6b", dealer=0)
    game = open_match(window, play_first_legal(match, 3), tmp_path)
    press(window, "Y")
    assert window.stage.popup.sheet.accessibleName() == "What Elena’s cards say"
    assert not game.match.notes.used_hints
    press(window, "W")
    texts = texts_in(window.stage.popup)
    assert {"Bruno", "Elena", "Nino", "3 of batons"} <= set(texts) and "3 of coins" not in texts
    assert game.match.notes.used_hints


def test_a_deals_summary_says_how_it_was_played_without_scrolling(launch, tmp_path):
    window = launch()
    open_match(window, play_first_legal(blundered()), tmp_path)
    line = window.stage.awaited.findChild(DealReport).line
    wait_for(lambda: line.text().startswith("Luck apart"))
    assert line.text().endswith("To work on: “Shed the danger”.")
    wait_for(lambda: not window.stage.awaited.sheet.scroller.verticalScrollBar().maximum())
    click_button(window.stage.awaited, "See Your Key Moment")
    screen = window.navigator.screen
    wait_for(lambda: screen.analysis.is_complete)
    assert screen.verdict.cost == max(verdict.cost for verdict in screen.analysis.verdicts)


def test_a_match_ends_with_its_costliest_moments_which_reach_the_review_and_the_history(launch, tmp_path):
    window = launch()
    open_match(window, play_first_legal(blundered(deals=1), 32), tmp_path)
    click_card(window, first_playable(window))
    wait_for(lambda: window.stage.awaited.sheet)
    click_button(window.stage.awaited, "See the Result")
    wait_for(lambda: window.stage.awaited.findChild(MatchReport))
    first = window.stage.awaited.sheet.findChild(MatchReport).moments[0]
    wait_for(first.isVisible)
    assert first.text().startswith("Deal 1, trick ")
    heading = first.text()
    first.click()
    screen = window.navigator.screen
    wait_for(lambda: screen.verdict)
    assert screen.verdict.is_fault and f"trick {len(screen.frame.snapshot.tricks) + 1} " in heading
    window.navigator.go("you", "mistakes")
    causes = window.findChild(CausesPage)
    assert causes.table.model().index(0, 0).data() == "Shed the danger"
    assert causes.remark.text().startswith("The coach has gone over 1 deal.")
