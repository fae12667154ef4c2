"""The Learn page, the puzzles and the player's mistakes, in the real window."""

import json
import shutil
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QPushButton
from table_driver import answer, click_button, click_card, press, pump, settle, texts_in, wait_for

from tests.club.club_matches import play_here
from tests.long_cases import long_except
from tests.storage.faulty_disk import full_disk
from tests.storage.history_matches import finished
from tressette_desktop.app.launch import Launch
from tressette_desktop.club import days
from tressette_desktop.club.practice import Attempt
from tressette_desktop.club.puzzles import PuzzleSet
from tressette_desktop.coach.techniques.keys import Technique, technique_title
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.storage.history.reviews import Tally
from tressette_desktop.ui.games.course import lesson_teaching, topics
from tressette_desktop.ui.stage.puzzle_book import shipped_puzzles
from tressette_desktop.ui.texts.cards import thirds_text

DAY = date(2026, 12, 29)
STORED = Path(__file__).parents[1] / "data" / "stored"
CLASSIC = shipped_puzzles()["classic"]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(days, "today", lambda: day)

    set_to(DAY)
    return set_to


def visit(window, route, *arguments):
    window.navigator.go(route, *arguments)
    pump()
    return window.navigator.page


def play(window, card):
    """Play a card, and wait for the verdict or for the puzzle's next question."""
    screen = window.navigator.screen
    settle(window)
    click_card(window, card)
    wait_for(lambda: screen.verdict or window.stage.hand.offer)
    return screen


def solve(window):
    while not (screen := window.navigator.screen).verdict:
        play(window, screen.answers[0])
    return screen


def miss(window):
    answers = window.navigator.screen.answers
    return play(window, next(card for card in window.stage.hand.offer.cards if card not in answers))


def test_the_path_marks_what_is_done_and_a_lesson_returns_to_it(launch):
    window = launch(Launch(size=(800, 450)), lessons_done=("thirds", "cards"))
    page = visit(window, "learn")
    names = [page.findChild(QPushButton, f"lesson-{key}").accessibleName() for key in topics()]
    assert [name for name in names if name.endswith("Done")] == ["The cards, Done", "Thirds and the last trick, Done"]
    assert page.scroller.horizontalScrollBar().maximum() == 0
    press(window, "Return")
    assert window.navigator.screen.key == "following" and window.navigator.page is None
    press(window, "Escape")
    assert window.navigator.page.accessibleName() == "Learn"
    click_button(window.navigator.page, "Guarding an ace")
    assert window.navigator.screen.key == "guarding"


def test_learn_names_what_to_study_and_what_goes_well(launch):
    window = launch()
    assert "Study next" not in texts_in(visit(window, "learn"))
    tallies = {"unblock": Tally(1, 3, 2.0), "guard-ace": Tally(5, 1, 0.4)}
    window.session.history.set_review_cost(finished(4, deals=2).record, 0, 10, 2.4, {}, tallies)
    page = visit(window, "learn")
    assert "✓ Guard your ace (5/6)" in " ".join(texts_in(page)).replace("\xa0", " ")
    assert page.findChild(QPushButton, "study-unblock").accessibleDescription().startswith("Right in 1 of 4.")
    click_button(page, "Unblock")
    assert window.navigator.screen.key == "partner"


@pytest.mark.parametrize(
    ("sample", "due"), [("ffc4fee", 8), pytest.param("profile-1", 8, marks=pytest.mark.long), ("v1", 5)]
)
def test_lessons_puzzles_and_mistakes_of_earlier_releases_carry_over(launch, profile, sample, due):
    shutil.copytree(STORED / sample, profile.data_folder, dirs_exist_ok=True)
    # A puzzle that is still here, and one that today's bots have dropped.
    for key in (CLASSIC[0].key, "0123456789abcdef"):
        stored = {"format": "tressette-progress", "version": 1, **Attempt(key, 1, DAY, True).to_json()}
        (profile.data_folder / "progress" / "attempts" / f"{key}-1.json").write_text(json.dumps(stored))
    done = json.loads((STORED / "v1" / "preferences.json").read_text(encoding="utf-8"))["lessons_done"]
    window = launch(lessons_done=tuple(done))
    assert visit(window, "puzzles", "classic").next.about.text() == f"1 of {len(CLASSIC)} solved"
    page = visit(window, "learn")
    assert page.lesson.title.text() == "Following suit" and page.puzzles.about.text() == "You have solved 1 puzzle."
    assert page.mistakes.about.text() == f"{due} positions wait for another try."
    page.mistakes.click()
    assert solve(window).is_right


def test_a_puzzle_is_judged_and_explained_and_leaves_the_match_alone(launch):
    window = launch()
    window.matches.start(rules_of("classic"), seed=1)
    settle(window)
    record = window.navigator.controller.match.record
    visit(window, "puzzles").next.click()
    assert not window.menus.actions["hint"].isEnabled() and not window.menus.actions["whereabouts"].isEnabled()
    screen = window.navigator.screen
    assert screen.controls.title.text() == "Find the best card"
    ours = sum(each.card.thirds for trick in screen.deal.tricks if winning_play(trick).seat % 2 == 0 for each in trick)
    assert f"so far: Us {thirds_text(ours)} and Them" in screen.controls.remark.text()
    assert not miss(window).is_right and screen.controls.title.text() == "Not this time"
    told = screen.controls.verdict
    assert told.headline.text() and told.fold.isVisible() and not told.figures.isVisible()
    press(window, "Return")
    screen = solve(window)
    assert screen.controls.title.text() == "✓ Solved!" and window.stage.hand.offer is None
    window.navigator.back()
    assert window.navigator.page.next.about.text() == f"1 of {len(CLASSIC)} solved"
    assert window.navigator.controller.match.record == record


def test_the_play_so_far_can_be_looked_back_at_without_showing_a_hand(launch):
    window = launch()
    visit(window, "puzzle", PuzzleSet((next(each for each in CLASSIC if each.record.deals[0].actions),)))
    click_button(window.side, "Previous card")
    assert window.stage.hand.offer is None and not window.stage.view.snapshot.open_seats
    click_button(window.side, "Next card")
    assert window.stage.hand.offer


@pytest.mark.parametrize("game", long_except(shipped_puzzles(), "two-player"))
def test_a_puzzle_goes_on_and_is_solved_only_if_every_card_is_right(launch, game):
    window, puzzle = launch(Launch(size=(800, 450))), next(each for each in shipped_puzzles()[game] if each.sequels)
    visit(window, "puzzle", PuzzleSet((puzzle, puzzle)))
    screen = play(window, puzzle.answers[0])
    assert screen.controls.title.text() == "✓ Right!" and screen.answers == puzzle.sequels[0].answers
    assert not window.session.club.practice().is_tried(puzzle)
    miss(window)
    assert window.session.club.practice().is_tried(puzzle) and not window.session.club.practice().is_solved(puzzle)
    press(window, "Return")
    solve(window)
    assert window.session.club.practice().is_solved(puzzle)


def test_a_technique_sets_its_own_puzzles_and_leads_to_its_lesson(launch):
    window = launch()
    technique = max(Technique, key=lambda each: sum(puzzle.technique == each for puzzle in CLASSIC))
    click_button(visit(window, "puzzles", "classic"), technique_title(technique))
    screen = window.navigator.screen
    assert screen.puzzle.technique == technique and screen.controls.title.text() == technique_title(technique)
    solve(window)
    click_button(window.side, "Lesson")
    assert window.navigator.screen.key == lesson_teaching(technique)
    press(window, "Escape")
    following = window.navigator.screen
    assert following.puzzle.technique == technique and following.controls.place.text().split(" · ")[1][0] == "2"


def test_a_puzzle_left_while_it_plays_on_stops(launch):
    window, puzzle = launch(speed="fast"), next(each for each in CLASSIC if each.sequels)
    visit(window, "puzzle", PuzzleSet((puzzle, replace(puzzle, sequels=()))))
    settle(window)
    click_card(window, puzzle.answers[0])
    click_button(window.side, "Skip")
    snapshot = window.stage.view.snapshot
    pump(500)
    assert window.stage.view.snapshot == snapshot and window.stage.hand.offer


def test_a_mistake_in_a_match_comes_back_and_then_waits(launch, clock):
    window, match = launch(), finished(4, deals=2)
    play_here(window.session, rewound(match.record, 0, 40))
    window.navigator.go("match")
    wait_for(lambda: window.session.club.mistakes_due(DAY))
    mistakes = window.session.club.mistakes_due(DAY)
    visit(window, "learn").mistakes.click()
    for mistake in mistakes:
        screen = solve(window)
        assert screen.puzzle == mistake and screen.controls.remark.text() == "It comes back in 3 days."
        press(window, "Return")
    assert window.navigator.page.accessibleName() == "Learn" and QApplication.focusWidget().isEnabled()
    clock(DAY + timedelta(2))
    assert visit(window, "learn").mistakes.about.text() == "The next comes back in 1 day."
    clock(DAY + timedelta(3))
    assert visit(window, "learn").mistakes.isEnabled()


def test_quitting_on_a_full_disk_asks_about_a_puzzle_just_solved(launch):
    window = launch()
    visit(window, "puzzle")
    with full_disk():
        solve(window)
        assert not window.close()
        assert "progress in the club" in answer(window, "Cancel")
    assert window.close() and not window.session.club.is_behind
