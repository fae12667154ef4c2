"""A verdict gives one decision's grade, what it cost and why. It is made from the seat's view alone."""

import threading
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice
from math import fsum

from tressette_desktop.bots.analysis import analysis_of, says_that_win, trials_of, weigh_together
from tressette_desktop.bots.api import Analysis, Breach, Reason, choose_action, thinking_seed, utility
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.causes import Attribution, Cause
from tressette_desktop.coach.grading import Grade, grade_of, is_slight
from tressette_desktop.coach.illustration import Illustration, illustrate
from tressette_desktop.coach.measuring import Gap, locate, survey, until_stopped
from tressette_desktop.coach.techniques.dilemma import Dilemma, is_honour
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.coach.techniques.says import Options, teaching_for_say
from tressette_desktop.coach.techniques.signals import WrongSignal, wrong_signal
from tressette_desktop.coach.techniques.table import teaching_for
from tressette_desktop.coach.techniques.teaching import Teaching
from tressette_desktop.coach.whereabouts import Whereabouts
from tressette_desktop.rules.actions import Action, Choice, Move, Say, choice_in
from tressette_desktop.rules.cards import Card, Rank, Suit, of_suit
from tressette_desktop.rules.catalogue import cards_for_says
from tressette_desktop.rules.claim import claimed_order
from tressette_desktop.rules.view import SeatView

Taken = Action | Card | tuple[Action, ...]
"""A bare card is judged without its signal. A tuple is a handful of says that were confirmed together."""

_WORDS = {
    **dict.fromkeys((Reason.BID, Reason.PASS, Reason.MATCH_SCORE), CauseKind.BID),
    **dict.fromkeys((Reason.CALL, Reason.PART_WITH, Reason.PICK), CauseKind.EXCHANGE),
}
_TEMPTED = ("casual", "beginner")
"""A person is taken to be tempted by the card of one of these levels."""
_TRIALS_FOR_A_SOUND_CARD, _TRIALS_FOR_A_FAULT = 120, 250
"""So many deals are read card by card, to find the technique and the causes."""


@dataclass(frozen=True, slots=True)
class Comparison:
    """A comparison holds the best choice against another."""

    other: Choice
    gap: Gap
    causes: tuple[Cause, ...] = ()
    """The causes add up to the gap's loss, the greatest first. There are none unless the gap is clear."""
    teaching: Teaching | None = None
    illustration: Illustration | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    view: SeatView
    played: Choice
    """Of a handful, this is the say that differs most from the best handful."""
    analysis: Analysis
    grade: Grade
    cost: float = 0.0
    """The cost is a measured loss. It is 0 unless the grade is an inaccuracy or worse, and may be 0 even then."""
    causes: tuple[Cause, ...] = ()
    """The causes add up to the cost, the greatest first."""
    comparison: Comparison | None = None
    """The best choice is compared with the one played or, if that is as good, with a tempting one."""
    whereabouts: dict[Card, Whereabouts] = field(default_factory=dict)
    handful: tuple[Say, ...] = ()
    signal: WrongSignal | None = None
    is_hard: bool = False
    """The seat found the best card, where the cards that come to mind first are faults."""

    @property
    def best(self) -> Choice:
        return choice_in(self.analysis.decision.action)

    @property
    def is_fault(self) -> bool:
        return self.grade >= Grade.INACCURACY

    @property
    def is_as_best(self) -> bool:
        return self.played == self.best or self.played in self.analysis.equals_of_best

    @property
    def is_signal_only(self) -> bool:
        """Tell whether the word said was wrong, and the card was not."""
        return self.signal is not None and self.comparison is None

    @property
    def teaching(self) -> Teaching | None:
        if self.signal and self.is_signal_only:
            return self.signal.teaching
        return self.comparison.teaching if self.comparison else None

    @property
    def technique(self) -> Technique | None:
        """Return the idea that makes the best choice better than the one it is compared with."""
        return self.teaching.technique if self.teaching else None

    @property
    def shows_technique(self) -> bool:
        """Tell whether the seat got the technique right, where getting it wrong would have been a fault."""
        if not (self.is_as_best and self.comparison and self.technique) or self.is_fault:
            return False
        return _grade(self.comparison.gap, self.view) >= Grade.INACCURACY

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


def verdict_on(view: SeatView, taken: Taken | None, stop: threading.Event | None = None) -> Verdict:
    """Judge a choice, or with None the best choice, which is the hint. Setting `stop` cuts it short."""
    analysis = analysis_of(view, stop)
    return judge(view, analysis.decision.action if taken is None else taken, analysis, stop)


def cost_by_cause(verdicts: Iterable[Verdict]) -> dict[CauseKind, float]:
    """Each fault's whole cost goes to its main cause."""
    costs: defaultdict[CauseKind, float] = defaultdict(float)
    for verdict in verdicts:
        if verdict.is_fault:
            costs[verdict.causes[0].kind] += verdict.cost
    return dict(costs)


def judge(view: SeatView, taken: Taken, analysis: Analysis, stop: threading.Event | None = None) -> Verdict:
    if isinstance(taken, tuple):
        says = tuple(each for each in taken if isinstance(each, Say))
        return _on_handful(view, says, analysis, stop) if len(says) > 1 else judge(view, taken[0], analysis, stop)
    played, best = taken if isinstance(taken, Card) else choice_in(taken), choice_in(analysis.decision.action)
    verdict = Verdict(view, played, analysis, Grade.BEST if played == best else Grade.FINE)
    if len(analysis.values) == 1:
        verdict = replace(verdict, grade=Grade.FORCED)
    elif isinstance(best, Card) and isinstance(played, Card):
        verdict = _on_card(verdict, best, played, stop)
    else:
        verdict = replace(_on_say(verdict), whereabouts=locate(view, stop))
    if not verdict.is_fault and claimed_order(view):  # Playing out a claim is no choice of the seat's.
        return replace(verdict, grade=Grade.FORCED, comparison=None, is_hard=False)
    signal = wrong_signal(view, taken) if isinstance(taken, Move) else None
    if not signal or verdict.is_fault:
        return replace(verdict, signal=signal)
    causes = (Cause(CauseKind.BOOK, 0.0),)
    return replace(verdict, signal=signal, grade=Grade.INACCURACY, causes=causes, comparison=None, is_hard=False)


def _on_card(verdict: Verdict, best: Card, played: Card, stop: threading.Event | None) -> Verdict:
    view, found = verdict.view, survey(verdict.view, verdict.analysis, stop)
    verdict = replace(verdict, analysis=found.analysis, whereabouts=found.whereabouts)
    if not verdict.is_as_best:
        gap, breach = found.gaps[played], found.analysis.values[played].breach
        grade = _grade(gap, view)
        # Ignoring partner is a fault, unless the points are on the side of the card played.
        if grade is Grade.FINE and breach and breach.is_grave and gap.loss > 0:
            grade = Grade.INACCURACY
        return _graded(verdict, grade, _compare(verdict, (played, best), gap, stop, is_fault=grade > Grade.FINE))
    tempting = [choice_in(choose_action(view, level, thinking_seed(view)).action) for level in _TEMPTED]
    worse = sorted((card for card, gap in found.gaps.items() if gap.is_clear(view)), key=lambda c: found.gaps[c].loss)
    other = next((card for card in (*tempting, *worse) if isinstance(card, Card) and card in worse), None)
    if other is None:
        return verdict
    comparison = _compare(verdict, (other, best), found.gaps[other], stop, is_fault=False)
    is_hard = all(isinstance(card, Card) and _grade(found.gaps[card], view) > Grade.FINE for card in tempting)
    return replace(verdict, comparison=comparison, is_hard=is_hard)


def _compare(
    verdict: Verdict, cards: tuple[Card, Card], gap: Gap, stop: threading.Event | None, *, is_fault: bool
) -> Comparison:
    view, other = verdict.view, cards[0]
    if not is_fault and not gap.is_clear(view):
        return Comparison(other, gap)
    count = _TRIALS_FOR_A_FAULT if is_fault else _TRIALS_FOR_A_SOUND_CARD
    trials = until_stopped(islice(trials_of(view, cards), count), stop)
    attribution = Attribution(view, cards, trials)
    causes = _adding_up(attribution, gap)
    teaching = teaching_for(Dilemma(view, cards, trials, causes, verdict.analysis.values[other].breach))
    return Comparison(other, gap, causes, teaching, illustrate(attribution, causes[0]))


def _adding_up(attribution: Attribution, gap: Gap) -> tuple[Cause, ...]:
    """List the causes. What they leave of the loss goes to the match score, or else to the greatest of them."""
    causes = attribution.causes() or [Cause(CauseKind.BOOK, 0.0)]
    if gap.is_for_the_match:
        others = [cause for cause in causes if cause.kind is not CauseKind.MATCH_SCORE]
        causes = [attribution.cause((CauseKind.MATCH_SCORE, None), 0.0), *others]
    causes[0] = replace(causes[0], points=gap.loss - fsum(cause.points for cause in causes[1:]))
    return (causes[0], *causes[1:]) if gap.is_for_the_match else tuple(sorted(causes, key=lambda each: -each.points))


def _on_say(verdict: Verdict) -> Verdict:
    view, analysis = verdict.view, verdict.analysis
    if winners := says_that_win(view):
        values = {say: replace(each, winning=float(say in winners)) for say, each in analysis.values.items()}
        verdict = replace(verdict, analysis=(analysis := replace(analysis, values=values)))
    gaps = {choice: _gap_of_say(verdict, choice) for choice in analysis.values}
    hopeless = [choice for choice, gap in gaps.items() if gap.is_for_the_match and analysis.values[choice].winning == 0]
    worse = [choice for choice, gap in gaps.items() if gap.is_clear(view) or choice in hopeless]
    worse = [choice for choice in worse if choice not in analysis.plan]
    worse.sort(key=lambda choice: (gaps[choice].loss, choice not in view.says[:1]))
    is_scoring = len(view.tricks) == view.terms.plan.tricks  # Either way of scoring opens the same gap.
    worse += [say for say in view.says if is_scoring and say not in (verdict.best, *worse)]
    other = next(iter(worse), None) if verdict.played == verdict.best else verdict.played
    if other is None:
        return verdict
    gap, teaching = gaps[other], None
    if other in worse and isinstance(verdict.best, Say):
        teaching = teaching_for_say(Options(view, analysis, other), is_for_the_match=gap.is_for_the_match)
    kind = CauseKind.MATCH_SCORE if gap.is_for_the_match else _WORDS.get(analysis.decision.reason, CauseKind.WORD)
    comparison = Comparison(other, gap, (Cause(kind, gap.loss),), teaching)
    # Giving up the last chance of the match is a fault, however small the chance.
    grade = max(_grade(gap, view), Grade.INACCURACY if other in hopeless else Grade.FINE)
    return _graded(verdict, grade if other == verdict.played else verdict.grade, comparison)


def _gap_of_say(verdict: Verdict, choice: Choice) -> Gap:
    """As with a card, a whole match is worth a deal's points."""
    values, rules, points = verdict.analysis.values, verdict.view.rules, verdict.loss_of(choice)
    better, worse = values[verdict.best].winning, values[choice].winning
    if better is None or worse is None:
        return Gap(points, values[choice].error, points)
    for_the_match = (better - worse) * rules.deal_worth
    if worse == 0 < better:
        return Gap(for_the_match, 0.0, points, is_for_the_match=True)
    if points <= 0 and not is_slight(for_the_match, rules):
        return Gap(for_the_match, values[choice].error, points, is_for_the_match=True)
    return Gap(points if for_the_match >= 0 else 0.0, values[choice].error, points)


def _on_handful(view: SeatView, says: tuple[Say, ...], analysis: Analysis, stop: threading.Event | None) -> Verdict:
    """Judge says that were confirmed together as one choice, whatever their order."""
    cards, plan = cards_for_says(view), analysis.plan
    says = tuple(sorted(says, key=lambda say: (cards[say].rank, cards[say].suit)))
    wrong = [say for say in says if say not in plan]
    if not wrong:
        return replace(judge(view, analysis.decision.action, analysis, stop), handful=says)
    # The headline compares one card of each. The most telling are a card from a long suit, and an ace put aside.
    wrong.sort(key=lambda say: (is_honour(cards[say]), _long_suit_worth(view, cards[say].suit)))
    missed = (say for say in plan if say not in says)
    best = min(missed, key=lambda say: (cards[say].rank is not Rank.ACE, cards[say].rank, cards[say].suit))
    planned, chosen = weigh_together(view, (plan, says), stop)
    top = analysis.values[choice_in(analysis.decision.action)]
    loss = max(utility(view.rules, planned.points - chosen.points), 0.0)
    values = analysis.values | {
        best: replace(planned, points=top.points),
        wrong[-1]: replace(chosen, points=top.points - utility(view.rules, loss)),
    }
    together = replace(analysis, decision=replace(analysis.decision, action=best), values=values)
    return replace(judge(view, wrong[-1], together, stop), handful=says)


def _long_suit_worth(view: SeatView, suit: Suit) -> int:
    return sum(1 + is_honour(card) for card in of_suit(view.hand, suit))


def _grade(gap: Gap, view: SeatView) -> Grade:
    return grade_of(gap.loss, gap.error, view.rules)


def _graded(verdict: Verdict, grade: Grade, comparison: Comparison) -> Verdict:
    if grade <= Grade.FINE:
        return replace(verdict, comparison=comparison)
    return replace(verdict, grade=grade, cost=comparison.gap.loss, causes=comparison.causes, comparison=comparison)
