"""A verdict gives one decision's grade, what it cost and why. It is made from the seat's view alone."""

import threading
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import takewhile
from math import fsum
from statistics import fmean

from tressette_desktop.bots.analysis import CLEAR_GAIN, Trial, cards_in, gap_error, trials_of
from tressette_desktop.bots.api import Analysis, Breach, Estimate, Reason, analyse, thinking_seed, utility
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.causes import Attribution, Cause
from tressette_desktop.coach.grading import Grade, grade_of, is_slight
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.coach.whereabouts import Whereabouts, whereabouts
from tressette_desktop.rules.actions import Choice, choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.tricks import Trick
from tressette_desktop.rules.view import SeatView

_BATCHES = 10
_WORDS = {
    **dict.fromkeys((Reason.BID, Reason.PASS), CauseKind.BID),
    **dict.fromkeys((Reason.CALL, Reason.PART_WITH, Reason.PICK), CauseKind.EXCHANGE),
}
_MATCH_DECIDES = 4.0
"""The match score sets the cost if it makes a card this many times worse than its points do. In a close match, any
point is worth up to about half that."""


@dataclass(frozen=True, slots=True)
class Illustration:
    """An illustration plays both cards on in one likely deal, until the main cause shows."""

    hands: dict[int, tuple[Card, ...]]
    worse: tuple[Trick, ...]
    better: tuple[Trick, ...]


@dataclass(frozen=True, slots=True)
class Comparison:
    """A comparison holds the best card against another."""

    other: Card
    gain: float
    error: float
    causes: tuple[Cause, ...]  # The causes add up to the gain, the greatest first.
    in_points: float  # The gain without the book and the match score.
    illustration: Illustration | None


@dataclass(frozen=True, slots=True)
class Verdict:
    view: SeatView
    played: Choice
    analysis: Analysis
    grade: Grade
    cost: float = 0.0
    """The cost is 0 unless the grade is an inaccuracy or worse."""
    causes: tuple[Cause, ...] = ()
    """The causes add up to the cost, the greatest first."""
    comparison: Comparison | None = None
    """The best card is compared with the card played or, if that is the best, with the next best."""
    whereabouts: dict[Card, Whereabouts] = field(default_factory=dict)
    technique: Technique | None = None
    """The technique is the idea that makes the best choice better than the one it is compared with."""

    @property
    def best(self) -> Choice:
        return choice_in(self.analysis.decision.action)

    @property
    def is_fault(self) -> bool:
        return self.grade >= Grade.INACCURACY

    @property
    def illustration(self) -> Illustration | None:
        return self.comparison.illustration if self.comparison else None

    @property
    def top(self) -> Choice:
        """Return the choice with the best figure. Only the book or the match score can make it differ from `best`."""
        return min(self.analysis.values, key=lambda choice: (self.loss_of(choice), choice != self.best))

    @property
    def convention(self) -> Breach | CauseKind | None:
        return None if self.top == self.best else self.analysis.values[self.top].breach or CauseKind.MATCH_SCORE

    def loss_of(self, choice: Choice) -> float:
        """Return the utility that a choice loses against the best."""
        values = self.analysis.values
        return utility(self.view.rules, values[self.best].points - values[choice].points)


def verdict_on(view: SeatView, played: Choice | None, stop: threading.Event | None = None) -> Verdict:
    """Judge a choice, or with None the best choice, which is the hint. Setting `stop` cuts it short."""
    analysis = analyse(view, thinking_seed(view), stop)
    return judge(view, choice_in(analysis.decision.action) if played is None else played, analysis, stop)


def cost_by_cause(verdicts: Iterable[Verdict]) -> dict[CauseKind, float]:
    """Each fault's whole cost goes to its main cause."""
    costs: defaultdict[CauseKind, float] = defaultdict(float)
    for verdict in verdicts:
        if verdict.is_fault:
            costs[verdict.causes[0].kind] += verdict.cost
    return dict(costs)


def judge(view: SeatView, played: Choice, analysis: Analysis, stop: threading.Event | None = None) -> Verdict:
    is_best = played == choice_in(analysis.decision.action)
    verdict = Verdict(view, played, analysis, Grade.BEST if is_best else Grade.FINE)
    if len(analysis.values) == 1:
        return replace(verdict, grade=Grade.FORCED)
    best, other = verdict.best, _next_best(verdict) if is_best else played
    if not isinstance(best, Card) or not isinstance(other, Card):
        loss = verdict.loss_of(played)
        verdict = _graded(
            verdict,
            loss,
            analysis.values[played].error,
            (Cause(_WORDS.get(analysis.decision.reason, CauseKind.WORD), loss),),
        )
    if not isinstance(best, Card) or not isinstance(other, Card) or other in analysis.equals_of_best:
        return replace(verdict, whereabouts=locate(view, stop))
    trials = _trials(view, (other, best), stop)
    comparison = _compare(verdict, Attribution(view, (other, best), trials), other)
    verdict = replace(_revalued(verdict, comparison), comparison=comparison, whereabouts=whereabouts(view, trials))
    return _graded(verdict, comparison.gain, comparison.error, comparison.causes)


def can_locate(view: SeatView) -> bool:
    return bool(view.at_play().hand) and not (view.seat_piles and view.says)


def locate(view: SeatView, stop: threading.Event | None = None) -> dict[Card, Whereabouts]:
    """Estimate where the unseen honours lie, for any seat at any moment of the play."""
    return whereabouts(view, _trials(view, (), stop)) if can_locate(view) else {}


def _trials(view: SeatView, cards: tuple[Card, ...], stop: threading.Event | None) -> list[Trial]:
    trials = trials_of(view, cards)
    return [next(trials), *takewhile(lambda _: not (stop and stop.is_set()), trials)]


def _next_best(verdict: Verdict) -> Choice | None:
    """Return the best of the choices that are worse by enough to tell why."""
    worse = [
        choice for choice in verdict.analysis.values if not is_slight(verdict.loss_of(choice) / 2, verdict.view.rules)
    ]
    return min(worse, key=verdict.loss_of, default=None)


def _graded(verdict: Verdict, loss: float, error: float, causes: tuple[Cause, ...]) -> Verdict:
    grade = grade_of(loss, error, verdict.view.rules)
    if verdict.played == verdict.best or grade is Grade.FINE:
        return verdict
    return replace(verdict, grade=grade, cost=loss, causes=causes)


def _compare(verdict: Verdict, attribution: Attribution, other: Card) -> Comparison:
    """Compare two cards by points, unless the match score or the book makes something else of them."""
    rules, pairs = verdict.view.rules, [trial.lines for trial in attribution.trials]
    points, error = _mean_and_error([better.margin - worse.margin for worse, better in pairs])
    worth, worth_error = _mean_and_error([better.worth - worse.worth for worse, better in pairs])
    gain, causes, breach = points, attribution.causes(), verdict.analysis.values[other].breach
    if worth > _MATCH_DECIDES * max(points, 0) and not is_slight(worth - points, rules):
        gain, error = worth, worth_error
        kept = [cause for cause in causes if cause.kind is not CauseKind.MATCH_SCORE]
        causes = [*kept, attribution.cause((CauseKind.MATCH_SCORE, None), worth - fsum(cause.points for cause in kept))]
    elif worth <= 0 < points:
        gain, causes = 0.0, []
    if breach and breach.is_grave and grade_of(gain, error, rules) is Grade.FINE:
        gain, causes = gain + CLEAR_GAIN, [*causes, Cause(CauseKind.BOOK, CLEAR_GAIN)]
    causes.sort(key=lambda cause: -cause.points)
    return Comparison(
        other, gain, error, tuple(causes), points, _illustrate(attribution, causes[0]) if causes else None
    )


def _mean_and_error(gaps: list[float]) -> tuple[float, float]:
    size = max(len(gaps) // _BATCHES, 1)
    means = [fmean(gaps[start : start + size]) for start in range(0, len(gaps), size)]
    return fmean(gaps), gap_error(means, [0.0] * len(means))


def _revalued(verdict: Verdict, comparison: Comparison) -> Verdict:
    """Replace the played card's first estimate with the comparison's more exact one."""
    if verdict.played == verdict.best:
        return verdict
    analysis, rules, loss = verdict.analysis, verdict.view.rules, comparison.in_points
    first = analysis.values[comparison.other]
    is_overruled = comparison.gain > 0 and not is_slight(-loss, rules)
    loss = loss if is_overruled else max(loss, 0.0)
    points = analysis.values[verdict.best].points - utility(rules, loss)
    closer = Estimate(points, comparison.error, first.breach)
    values = {choice: closer if value is first else value for choice, value in analysis.values.items()}
    return replace(verdict, analysis=replace(analysis, values=values))


def _illustrate(attribution: Attribution, cause: Cause) -> Illustration | None:
    """Pick a typical sampled deal that shows this cause, preferably early."""
    key = cause.kind, cause.card or cause.suit
    showing = sorted(
        (
            (better.worth - worse.worth, index)
            for index, (worse, better) in enumerate(trial.lines for trial in attribution.trials)
            if better.worth > worse.worth
            and (cause.kind in (CauseKind.MATCH_SCORE, CauseKind.BOOK) or attribution.gaps[index].get(key, 0) > 0)
        ),
    )
    if not showing:
        return None
    quarter = len(showing) // 4
    typical = [attribution.trials[index] for _, index in showing[quarter : len(showing) - quarter]]
    typical.sort(key=lambda trial: attribution.tricks_to_show(cause, trial))
    trial = typical[len(typical) // 4]
    worse, better = (tuple(line.tricks[: attribution.tricks_to_show(cause, trial)]) for line in trial.lines)
    return Illustration({seat: cards_in(mask) for seat, mask in trial.hands.items()}, worse, better)
