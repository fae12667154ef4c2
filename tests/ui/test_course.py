"""The course's outline, and the truth of its examples and exercises."""

from statistics import fmean

import pytest

from tests.long_cases import long_except
from tressette_desktop.base.human import HUMAN
from tressette_desktop.bots.api import analyse, utility
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.coach.verdict import verdict_on
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.dealing import check_pack
from tressette_desktop.rules.games import GAMES
from tressette_desktop.ui.games.course import lesson_of_game, lesson_teaching, next_lesson, topics
from tressette_desktop.ui.games.guides import LESSONS
from tressette_desktop.ui.games.strategy_script import StrategyLesson

STRATEGY = {key: lesson for key, build in LESSONS.items() if isinstance(lesson := build(), StrategyLesson)}
PROBLEMS = {
    f"{key}-{number}": (scene, problem)
    for key, lesson in STRATEGY.items()
    for number, (scene, problem) in enumerate(zip(lesson.scenes, lesson.problems, strict=True))
}
# Both are shares of the deal's worth: 0.25 and 0.35 points of 11.
MOST_LOST_BY_AN_ANSWER, LEAST_LOST_BY_A_WRONG_CARD = 0.023, 0.032
FOR_THE_MATCH = (Technique.MATCH_SCORE, Technique.PRESS_LEADER)


def question_in(scene):
    """Return the learner's view when the problem is set."""
    deal, trick = scene.match().deal, next(page.count for page in scene.pages if page.count)
    while deal.decider != HUMAN or len(deal.tricks) + 1 < trick:
        deal.apply(scene.action(deal.view(deal.decider)))
    return deal.view(HUMAN)


def right_and_wrong(problem, view):
    right = {problem.answer.card, *(Move.parse(code).card for code in problem.also.split())}
    return right, set(parse_cards(problem.rival) or view.legal_cards()) - right


def test_the_outline_lists_the_lessons_and_every_game_has_one():
    assert list(topics()) == list(LESSONS)
    assert all(LESSONS[lesson_of_game(game)]().scenes[0].rules.variant == game for game in GAMES)
    assert {topic.leads_to for topic in topics().values()} == {"", *GAMES}


def test_every_technique_is_taught_by_one_lesson():
    taught = [key for topic in topics().values() for key in topic.teaches.split()]
    assert sorted(taught) == sorted(Technique)
    assert lesson_teaching(Technique.UNBLOCK) == "partner" and lesson_teaching("juggling") is None


def test_each_strategy_lesson_has_an_example_and_exercises_on_what_it_teaches():
    games = [lesson.scenes[0].rules.variant for lesson in STRATEGY.values()]
    assert games.count("classic") >= 8 and games.count("traversone") >= 4
    for key, lesson in STRATEGY.items():
        example, *exercises = lesson.problems
        assert len(exercises) >= 3 and not example.nudge and all(each.nudge for each in exercises)
        assert lesson_teaching(example.technique) == key


@pytest.mark.parametrize(
    ("done", "coming"),
    [
        ((), "cards"),
        (("cards", "thirds"), "accusi"),
        (("traversone", "a lesson of a later release"), "sola"),
        (("spizzichino",), "cards"),
        (tuple(LESSONS), None),
    ],
)
def test_the_next_lesson_follows_the_one_finished_last(done, coming):
    assert next_lesson(done) == coming


def test_every_problem_is_a_legal_deal_with_a_real_choice():
    for name, (scene, problem) in PROBLEMS.items():
        deal, view = scene.match().deal, question_in(scene)
        check_pack(deal.dealt, deal.terms.plan, deal.rules.players, deal.seats)
        right, wrong = right_and_wrong(problem, view)
        assert len(view.plays) == problem.place and wrong and right | wrong <= set(view.legal_cards()), name
        while deal.has_cards_to_play:
            deal.apply(scene.move(deal.decider, len(deal.tricks)))


@pytest.mark.parametrize("name", long_except(PROBLEMS, "ending-1"))
def test_the_search_confirms_every_answer_from_what_the_learner_can_see(name):
    scene, problem = PROBLEMS[name]
    view = question_in(scene)
    right, wrong = right_and_wrong(problem, view)
    if problem.technique in FOR_THE_MATCH:  # The points alone would mislead.
        assert not any(verdict_on(view, card).is_fault for card in right)
        assert all(verdict_on(view, card).is_fault for card in wrong)
        return
    analyses = [analyse(view, seed) for seed in range(8)]
    worth = {
        card: fmean(utility(view.rules, each.values[card].points) for each in analyses) for card in view.legal_cards()
    }
    lost = {card: (max(worth.values()) - points) / view.rules.deal_worth for card, points in worth.items()}
    assert max(lost[card] for card in right) <= MOST_LOST_BY_AN_ANSWER, lost
    assert min(lost[card] for card in wrong) >= LEAST_LOST_BY_A_WRONG_CARD, lost


@pytest.mark.long
@pytest.mark.parametrize("key", ["whole-deal", "two-player"])
def test_the_coach_faults_no_card_of_a_guided_deal(key):
    (scene,) = LESSONS[key]().scenes
    deal = scene.match().deal
    for task in filter(None, (page.task for page in scene.pages)):
        while deal.decider != HUMAN:
            deal.apply(scene.action(deal.view(deal.decider)))
        view = deal.view(HUMAN)
        assert [move for move in task.moves if move in view.actions and verdict_on(view, move).is_fault] == []
        deal.apply(scene.action(view))


@pytest.mark.parametrize("key", ["a-chiamare", "spizzichino"])
def test_the_call_or_the_pick_that_a_lesson_teaches_is_the_coachs_own(key):
    scene = LESSONS[key]().scenes[0]
    task, deal = next(page.task for page in scene.pages if page.task), scene.match().deal
    while deal.decider != HUMAN:
        deal.apply(scene.action(deal.view(deal.decider)))
    assert analyse(deal.view(HUMAN), 0).decision.action in task.actions
