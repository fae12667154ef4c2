"""The verdict comes first, the cards are counted, and a press meant for play dismisses nothing."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from random_play import prepared_match, random_action
from table_driver import click_button, click_card, open_match, press, pump, settle, texts_in, wait_for

from tressette_desktop.app.launch import Launch
from tressette_desktop.controller.controller import Phase
from tressette_desktop.controller.deal_analysis import DealAnalysis
from tressette_desktop.controller.seating import new_match
from tressette_desktop.features.study.commentary import summary_text
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.stage import press_guard
from tressette_desktop.ui.stage.card_count import CardCount, takings_in
from tressette_desktop.ui.stage.deal_summary import deal_verdict
from tressette_desktop.ui.texts.players import Names

TOP_CARDS = "3d 2d Ad 3c 2c Ac 3s 2s As 3b"


def played(rules, seed=0):
    match, chance = new_match(rules, Preferences(), seed=seed), random.Random(seed)
    while not match.deal.is_over:
        match.deal.apply(random_action(chance, match.deal))
    return match


def at_the_last_card(window, folder, **house):
    match = prepared_match(rules_of("classic", **house), TOP_CARDS)
    while len(match.deal.plays) < 36:
        match.deal.apply(match.deal.legal_actions()[0])
    return open_match(window, match, folder)


@pytest.mark.parametrize(
    ("mode", "points", "verdict"),
    [
        ("classic", (7, 4), "You and Elena win the deal"),
        ("classic", (2, 9), "Bruno and Nino win the deal"),
        ("classic", (7, 7), "The deal is drawn"),
        ("traversone-pairs", (2, 9), "You and Elena win the deal"),
        ("traversone", (0, 14, 3, 3), "You took the fewest points"),
        ("traversone", (14, 0, 3, 3), "You took the most points"),
        ("traversone", (3, 0, 14, 3), "Elena took the most points"),
        ("terziglio", (2, -4, 2), "You and Elena win the deal"),
        ("two-player", (6, 5), "You win the deal"),
    ],
)
def test_the_verdict_knows_whether_points_are_good(mode, points, verdict):
    score = played(Preferences().rules(mode)).deal.score
    assert deal_verdict(replace(score, points=points, achieved=None), Names(score.terms.rules)) == verdict


@pytest.mark.parametrize("mode", game_modes())
def test_what_is_counted_is_what_was_scored(mode):
    for deal in (played(Preferences().rules(mode), seed).deal for seed in range(8)):
        if deal.score.is_thrown_in:
            continue
        teams = list(takings_in(deal, deal.score))
        assert sorted(card for each in teams for card in each.cards) == sorted(
            filter(deal.rules.thirds, deal.terms.plan.pack)
        )
        for each in teams:
            thirds = sum(map(deal.rules.thirds, each.cards)) + sum(thirds for _, thirds in each.extras)
            assert each.points == thirds // 3 or deal.rules.last_trick_takes_fractions
            assert deal.score.achieved or mode == "terziglio" or each.points == deal.score.points[each.sides[0]]


def test_the_cards_are_counted_and_the_arithmetic_is_folded(launch, tmp_path):
    window = launch(speed="fast")
    game = at_the_last_card(window, tmp_path, target=51)
    click_card(window, game.match.deal.hand(0)[0])
    wait_for(lambda: not game.skip_pause() and window.stage.awaited.sheet)
    sheet = window.stage.awaited.sheet
    count = sheet.findChild(CardCount)
    assert count.is_counting and texts_in(sheet)[0] == "You and Elena win the deal" and "30" not in texts_in(sheet)
    wait_for(lambda: not count.is_counting)
    text = " ".join(texts_in(sheet))
    assert "30" in text and "Napoletana of cups\N{NO-BREAK SPACE}+3" in text and "Previous total" not in text
    click_button(sheet, "How It Adds Up")
    assert "Previous total" in texts_in(sheet) and not count.isVisible()


def test_a_deal_resumed_at_its_end_is_not_said_to_be_beginning(launch, tmp_path):
    window = launch()
    open_match(window, played(rules_of("classic", target=51), 0), tmp_path)
    assert window.stage.awaited.sheet and window.stage.view.prompt[0] == ""


@pytest.fixture
def summary(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(press_guard, "QUIET_MS", 60_000)
    window = launch()
    game = at_the_last_card(window, tmp_path, target=51)
    press(window, "Return")
    press(window, "Return")
    settle(window)
    assert game.phase is Phase.NEXT_DEAL
    return window, game


def test_tapping_does_not_run_through_a_result_and_a_pause_ends_the_guard(summary):
    window, game = summary
    for key in ("Return", "Space", "Enter", "Right", "Return", "Left", "Left", "Return") * 3:
        press(window, key)
    assert window.navigator.page is None
    button = window.stage.awaited.sheet.first_focus
    QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=button.mapFromGlobal(QCursor.pos()))
    assert (game.phase, len(game.match.deals)) == (Phase.NEXT_DEAL, 1)
    assert button.text() == "Wait a Second"
    window.stage.guard.findChild(QTimer).start(1)
    wait_for(lambda: not window.stage.guard.is_active)
    assert button.text() == "Next Deal"
    press(window, "Return")
    assert len(game.match.deals) == 2


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_deliberate_press_works_at_once(summary, by_mouse):
    window, game = summary
    if by_mouse:
        click_button(window.stage.awaited, "Next Deal")
    else:
        for key in ("Shift+Tab", "Tab", "Return"):
            press(window, key)
    assert len(game.match.deals) == 2


def test_escape_goes_home_from_a_summary_and_comes_back_to_it(launch, tmp_path):
    window = launch()
    controller = open_match(window, played(rules_of("classic")), tmp_path)
    press(window, "Esc")
    assert window.navigator.routes == ["home"]
    press(window, "Esc")
    assert not window.navigator.page and controller.phase is Phase.NEXT_DEAL
    assert window.stage.awaited.isAncestorOf(window.focusWidget())


@pytest.mark.parametrize("game", ["classic", "traversone"])
def test_the_count_needs_no_scrolling_in_the_smallest_window(launch, tmp_path, game):
    window = launch(Launch(size=(800, 450)))
    open_match(window, played(rules_of(game, target=51)), tmp_path)
    pump(20)
    assert window.stage.awaited.sheet.scroller.verticalScrollBar().maximum() == 0


@pytest.mark.parametrize(("sola", "told"), [("add", "You scored 0."), ("subtract", "You scored −21.")])
def test_the_review_tells_what_a_sola_did_to_the_players_own_total(qapp, sola, told):
    match = prepared_match(rules_of("traversone", sola=sola), TOP_CARDS, start=(30, 0, 0, 0))
    while not match.deal.is_over:
        match.deal.apply(match.deal.view(match.deal.decider).actions[-1])
    assert summary_text(DealAnalysis(match.deal, qapp, known=()), "").startswith(told)
