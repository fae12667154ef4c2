"""The shipped puzzles, and when the player's own mistakes come back."""

from collections import Counter
from datetime import date, timedelta

import pytest

from resources.puzzles.make_puzzles.__main__ import FOLDER
from resources.puzzles.make_puzzles.examining import confirmed_gap, difficulty_of
from resources.puzzles.make_puzzles.mining import FEWEST_CHOICES, LEAST_GAP_KEPT, renewed
from tests.long_cases import long_except
from tressette_desktop.club.practice import INTERVALS, Attempt, Practice
from tressette_desktop.club.puzzles import Difficulty, Puzzle, read_puzzles
from tressette_desktop.club.skills import Skill, mastered, skills_from, to_study
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.coach.verdict import verdict_on
from tressette_desktop.rules.match import Match

PUZZLES = read_puzzles(FOLDER)
DAY = date(2026, 12, 29)
PARTS = 60


def questions_in(puzzle):
    deal = Match(puzzle.record).deal
    yield deal.view(0), puzzle.answers
    for sequel in puzzle.sequels:
        for move in sequel.plays:
            deal.apply(move)
        yield deal.view(0), sequel.answers


def test_there_are_200_different_ones_of_every_difficulty_in_three_games():
    assert len({puzzle.key for puzzle in PUZZLES}) == len(PUZZLES) >= 200
    kinds = Counter((puzzle.record.rules.variant, puzzle.difficulty) for puzzle in PUZZLES)
    assert set(kinds) == {(game, each) for game in ("classic", "traversone", "two-player") for each in Difficulty}


def test_every_question_has_a_wrong_card_and_a_sequel_begins_with_the_one_answer():
    for puzzle in PUZZLES:
        questions = list(questions_in(puzzle))
        assert len(questions[0][0].legal_cards()) >= FEWEST_CHOICES and puzzle.gap >= LEAST_GAP_KEPT
        assert all(answers and set(answers) < set(view.legal_cards()) for view, answers in questions)
        assert [answers for _, answers in questions[:-1]] == [(each.plays[0].card,) for each in puzzle.sequels]
        assert Puzzle.from_json(puzzle.to_json()) == puzzle


@pytest.mark.parametrize("part", long_except(range(PARTS), 0))
def test_todays_coach_and_bots_still_agree_with_the_files(part):
    """If not, mine them again."""
    for puzzle in PUZZLES[part::PARTS]:
        questions = list(questions_in(puzzle))
        assert all(verdict_on(view, None).best in answers for view, answers in questions)
        assert difficulty_of(questions) is puzzle.difficulty


def test_the_confirmation_tells_the_answer_from_another_card():
    view, answers = next(questions_in(PUZZLES[0]))
    other = next(card for card in view.legal_cards() if card not in answers)
    assert confirmed_gap(view, (other,)) < 0 < confirmed_gap(view, answers)


def test_a_renewed_puzzle_keeps_the_key_that_its_solvers_have_stored():
    clearest = max(PUZZLES, key=lambda puzzle: puzzle.gap)
    assert renewed(clearest).key == clearest.key


def test_skills_add_up_and_sort_into_weak_and_sound():
    tries = [("unblock", 1, 2), ("unblock", 0, 1), ("hold-up", 0, 1), ("knock", 6, 2), ("duck", 2, 0), ("", 0, 9)]
    skills = skills_from(tries)
    assert to_study(skills) == [Skill(Technique.UNBLOCK, 1, 3), Skill(Technique.HOLD_UP, 0, 1)]
    assert mastered(skills) == [Skill(Technique.KNOCK, 6, 2)]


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
