"""Show Me, the two questions, the list of tricks, and what the summaries and the history say of the play."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from random_play import play_first_legal, prepared_match
from table_driver import click_button, click_card, first_playable, open_match, own_plays, press, texts_in, wait_for
from tressette_desktop.features.history.window import HistoryWindow

from tests.ui.test_advice import ACE, HEAVY, heavy_match
from tressette_desktop.features.coaching.reports import DealReport, MatchReport
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.stage.show_me import ShowMe
from tressette_desktop.ui.table.marks import CardMark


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


def test_the_tutor_says_why_and_shows_both_cards_until_they_part(launch, tmp_path):
    window = launch(tutor=True)
    game = open_match(window, heavy_match(), tmp_path)
    click_card(window, "4c")
    wait_for(lambda: window.stage.popup.sheet)
    assert any("chance to be rid of the ace of batons" in text for text in texts_in(window.stage.popup))
    click_button(window.stage.popup, "Show Me")
    sheet = window.stage.popup.sheet
    assert isinstance(sheet, ShowMe)
    assert {"With the 4 of cups", "With the ace of batons", "Trick 1"} <= set(texts_in(sheet))
    for _ in range(10):
        click_button(sheet, "Next trick")
    assert any(text.endswith("here they part") for text in texts_in(sheet))
    click_button(sheet, "Close")
    assert (window.stage.view.emphasis.marks[ACE], own_plays(game)) == (CardMark.BETTER, [])


def test_show_me_plays_by_itself_in_the_review(review):
    window, _ = review
    press(window, "S")
    pages = window.stage.popup.sheet.pages
    wait_for(lambda: pages.currentIndex() == 1)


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
    click_button(window.side, "Was It the Right Card?")
    wait_for(lambda: screen.finding)
    assert screen.finding.verdict.view.seat == 3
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
    assert line.text().endswith("cause was “The ace of batons”.")
    wait_for(lambda: not window.stage.awaited.sheet.scroller.verticalScrollBar().maximum())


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
    wait_for(lambda: screen.finding)
    assert screen.finding.verdict.is_fault and f"trick {len(screen.frame.snapshot.tricks) + 1} " in heading
    history = HistoryWindow(window, window.session.history)
    history.tabs.setCurrentIndex(3)
    model = history.causes.table.model()
    assert model.index(0, 0).data() == "The ace of batons"
    assert history.causes.remark.text().startswith("The coach has gone over 1 deal.")
    history.close()
