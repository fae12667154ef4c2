"""A position becomes a puzzle if its answer is clear, and goes on for as long as the next answer is clear too."""

from dataclasses import replace

from tressette_desktop.base.human import HUMAN
from tressette_desktop.bots.analysis import analysis_of
from tressette_desktop.bots.api import Analysis, choose_action, thinking_seed, utility
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.search.effort import EXPERT
from tressette_desktop.bots.search.searcher import Searcher
from tressette_desktop.club.puzzles import LEAST_GAP, Difficulty, Puzzle, Sequel
from tressette_desktop.coach.verdict import Verdict, judge
from tressette_desktop.rules.actions import Move, choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.view import SeatView

MOST_SEQUELS = 3
FOURFOLD = replace(EXPERT, evaluations=4 * EXPERT.evaluations, batch=4 * EXPERT.batch, warm_up=4 * EXPERT.warm_up)

Answers = tuple[Card, ...]


def answers_in(analysis: Analysis) -> Answers:
    """Return the best card, with any that play just as it does."""
    best = choice_in(analysis.decision.action)
    return tuple(sorted({best, *analysis.equals_of_best})) if isinstance(best, Card) else ()


def lead_of(answers: Answers, analysis: Analysis, view: SeatView) -> float:
    """Return the points by which the answers beat every other card, or 0 if there is no other."""
    worth = {choice: utility(view.rules, estimate.points) for choice, estimate in analysis.values.items()}
    others = [points for choice, points in worth.items() if choice not in answers]
    return min(worth[card] for card in answers) - max(others) if answers and others else 0.0


def clear_hint(view: SeatView, least_gap: float = LEAST_GAP) -> Verdict | None:
    """Return the coach's hint, if the coach finds it far better than any other card."""
    analysis = analysis_of(view)
    if lead_of(answers_in(analysis), analysis, view) < least_gap:
        return None
    hint = judge(view, choice_in(analysis.decision.action), analysis)
    is_clear = lead_of(answers_in(analysis), hint.analysis, view) >= least_gap  # The coach measures every card again.
    return hint if is_clear and hint.comparison and hint.comparison.causes else None


def confirmed_gap(view: SeatView, answers: Answers) -> float:
    """Return the answers' lead in a search of its own, with four times `expert`'s effort."""
    searcher = Searcher(STRATEGIES[view.rules.variant], FOURFOLD, derive_seed("confirm", thinking_seed(view)))
    return lead_of(answers, searcher.analyse_cards(view), view)


def puzzle_from(record: MatchRecord, hint: Verdict, least_gap: float = LEAST_GAP) -> Puzzle | None:
    """Confirm a position's clear hint, and add its sequels."""
    answers = answers_in(hint.analysis)
    if (gap := confirmed_gap(hint.view, answers)) < least_gap or hint.comparison is None:
        return None
    deal, hints, sequels = Match(record).deal, [hint], list[Sequel]()
    # Among equivalent cards the player may choose another, and the stored play would no longer fit the hand.
    while len(sequels) < MOST_SEQUELS and len(answers_in(hints[-1].analysis)) == 1:
        plays = _play_on(deal, hints[-1])
        following = clear_hint(view) if (view := deal.view(HUMAN)).legal_cards() and not view.says else None
        if not following or confirmed_gap(view, answers_in(following.analysis)) < LEAST_GAP:
            break
        hints.append(following)
        sequels.append(Sequel(plays, answers_in(following.analysis)))
    difficulty = difficulty_of([(each.view, answers_in(each.analysis)) for each in hints])
    cause = hint.comparison.causes[0].kind
    return Puzzle(record, answers, gap, cause, hint.technique or "", difficulty, tuple(sequels))


def difficulty_of(questions: list[tuple[SeatView, Answers]]) -> Difficulty:
    def is_solved_by(level: str) -> bool:
        return all(natural_card(view, level) in answers for view, answers in questions)

    if not is_solved_by("casual"):
        return Difficulty.HARD
    return Difficulty.EASY if len(questions) == 1 and is_solved_by("beginner") else Difficulty.MEDIUM


def natural_card(view: SeatView, level: str = "casual") -> object:
    return choice_in(choose_action(view, level, thinking_seed(view)).action)


def _play_on(deal: Deal, hint: Verdict) -> tuple[Move, ...]:
    """Play the answer, and let `strong` play on until the player has a real choice or there is something to say."""
    before = len(deal.plays)
    deal.apply(hint.analysis.decision.action)
    while deal.decider is not None and not (view := deal.view(deal.decider)).says:
        if deal.decider == HUMAN and len(view.legal_cards()) > 1:
            break
        deal.apply(choose_action(view, "strong", thinking_seed(view)).action)
    return tuple(play.move for play in deal.plays[before:])
