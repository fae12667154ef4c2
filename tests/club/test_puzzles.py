"""The shipped puzzles, and when the player's own mistakes come back."""

from collections import Counter
from datetime import date, timedelta

import pytest

from resources.puzzles.make_puzzles.__main__ import FOLDER
from resources.puzzles.make_puzzles.mining import FEWEST_CHOICES, confirmed_gap, solvers_of
from tests.long_cases import long_except
from tressette_desktop.club.practice import INTERVALS, Attempt, Practice
from tressette_desktop.club.puzzles import LEAST_GAP, Difficulty, read_puzzles
from tressette_desktop.coach.verdict import verdict_on
from tressette_desktop.rules.match import Match

PUZZLES = read_puzzles(FOLDER)
DAY = date(2026, 12, 29)
PARTS = 36


def test_there_are_200_different_ones_of_every_difficulty_in_three_games():
    assert len({puzzle.key for puzzle in PUZZLES}) == len(PUZZLES) >= 200
    kinds = Counter((puzzle.record.rules.variant, puzzle.difficulty) for puzzle in PUZZLES)
    assert set(kinds) == {(game, each) for game in ("classic", "traversone", "two-player") for each in Difficulty}


def test_each_has_one_answer_among_several_cards():
    for puzzle in PUZZLES:
        cards = Match(puzzle.record).deal.view(0).legal_cards()
        (answer,) = puzzle.answers
        assert answer in cards and len(cards) >= FEWEST_CHOICES and puzzle.gap >= LEAST_GAP and 10 in puzzle.solvers


@pytest.mark.parametrize("part", long_except(range(PARTS), 0))
def test_todays_coach_and_regulars_still_agree_with_the_files(part):
    """If not, mine them again."""
    for puzzle in PUZZLES[part::PARTS]:
        view, (answer,) = Match(puzzle.record).deal.view(0), puzzle.answers
        hint = verdict_on(view, None)
        assert (hint.best, hint.comparison.causes[0].kind) == (answer, puzzle.cause)
        assert solvers_of(view, answer) == puzzle.solvers


def test_the_confirmation_tells_the_answer_from_another_card():
    puzzle = PUZZLES[0]
    view, (answer,) = Match(puzzle.record).deal.view(0), puzzle.answers
    other = next(card for card in view.legal_cards() if card != answer)
    assert confirmed_gap(view, other, 1) < 0 < confirmed_gap(view, answer, 1)


def practised(*tries):
    attempts = []
    for day, is_right in tries:
        attempts.append(Practice(attempts).attempt(PUZZLES[0], DAY + timedelta(day), is_right=is_right))
    return Practice(reversed(attempts))


def test_a_mistake_returns_at_growing_intervals_until_it_is_learned():
    tries, day, waits = [], 0, []
    while (wait := practised(*tries).days_to_wait(PUZZLES[0].key, DAY + timedelta(day))) is not None:
        waits.append(wait)
        tries.append((day := day + wait, True))
    assert waits == [0, *INTERVALS[1:]] == [0, 3, 7, 16, 35]


def test_a_miss_brings_it_back_tomorrow():
    practice = practised((0, True), (3, True), (10, False))
    assert [practice.days_to_wait(PUZZLES[0].key, DAY + timedelta(day)) for day in (10, 11, 30)] == [1, 0, 0]


def test_a_wrong_clock_neither_hides_a_mistake_nor_reorders_the_tries():
    assert practised((3000, True)).days_to_wait(PUZZLES[0].key, DAY) == 0
    assert practised((3000, False), (0, True)).days_to_wait(PUZZLES[0].key, DAY) == 3


def test_a_mistake_answered_while_the_clock_was_far_ahead_is_due_at_once():
    practice = Practice([Attempt("key", 1, date(2028, 1, 1), True)])
    assert [practice.days_to_wait("key", day) for day in (date(2027, 12, 31), date(2027, 1, 1))] == [4, 0]
