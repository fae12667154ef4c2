"""This module measures every legal card on the same sampled deals, so that a hint and a verdict give one figure."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from statistics import fmean
from typing import TypeVar

from tressette_desktop.bots.analysis import Sample, gap_error, samples_of
from tressette_desktop.bots.api import Analysis, Estimate, utility
from tressette_desktop.coach.grading import Grade, grade_of, is_slight
from tressette_desktop.coach.whereabouts import Whereabouts, whereabouts
from tressette_desktop.rules.actions import Choice, choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.view import SeatView

T = TypeVar("T")
_BATCHES = 10
_LOOKS = (150, 250, 350)
"""After so many samples, the survey looks for cards that need no more."""
_PLAINLY_LOST = 4.5
"""A loss of so many standard errors is beyond doubt."""
_SURE = 2.0
"""A gain is clear once it exceeds so many standard errors."""
_MATCH_DECIDES = 4.0
"""The match score sets the cost if it makes a card this many times worse than its points do. In a close match, any
point is worth up to about half that."""


@dataclass(frozen=True, slots=True)
class Gap:
    """A gap is what a choice loses against the best one."""

    loss: float
    error: float
    in_points: float
    """This is the loss without the match score. It is negative if the choice would take more points."""
    is_for_the_match: bool = False

    def is_clear(self, view: SeatView) -> bool:
        return self.loss > _SURE * self.error and not is_slight(self.loss, view.rules)


@dataclass(frozen=True, slots=True)
class Survey:
    analysis: Analysis
    """Its figures are the measured ones."""
    gaps: dict[Card, Gap]
    whereabouts: dict[Card, Whereabouts]


def survey(view: SeatView, analysis: Analysis, stop: threading.Event | None) -> Survey:
    """The analysis must have chosen a card. Cards that play alike share one estimate, and are measured once."""
    best = choice_in(analysis.decision.action)
    assert isinstance(best, Card)
    cards = [card for card in analysis.values if isinstance(card, Card)]
    measured = {id(analysis.values[card]): card for card in (*cards, best)}
    samples = until_stopped(_sampled(view, best, list(measured.values())), stop)
    gaps = {card: _gap(view, samples, best, card) for card in measured.values()}
    estimates = {card: _estimate(view, analysis.values[best], analysis.values[card], gaps[card]) for card in gaps}
    stand_ins = {card: measured[id(analysis.values[card])] for card in cards}
    values: dict[Choice, Estimate] = analysis.values | {card: estimates[each] for card, each in stand_ins.items()}
    return Survey(
        replace(analysis, values=values),
        {card: gaps[each] for card, each in stand_ins.items()},
        whereabouts(view, [each.hands for each in samples]),
    )


def can_locate(view: SeatView) -> bool:
    return bool(view.at_play().hand) and not (view.seat_piles and view.says)


def locate(view: SeatView, stop: threading.Event | None = None) -> dict[Card, Whereabouts]:
    """Estimate where the unseen honours lie, for any seat at any moment of the play."""
    if not can_locate(view):
        return {}
    return whereabouts(view, [each.hands for each in until_stopped(samples_of(view, ()), stop)])


def until_stopped(items: Iterator[T], stop: threading.Event | None) -> list[T]:
    """Take at least one item."""
    return [next(items), *takewhile(lambda _: not (stop and stop.is_set()), items)]


def _sampled(view: SeatView, best: Card, cards: list[Card]) -> Iterator[Sample]:
    """Stop playing a card out once it is plainly fine or plainly a fault, so that the time goes to those in doubt."""
    settled, samples = set[Card](), []
    for sample in samples_of(view, cards, settled):
        samples.append(sample)
        yield sample
        if len(samples) in _LOOKS:
            settled |= {card for card in cards if card != best and _is_settled(_gap(view, samples, best, card), view)}


def _is_settled(gap: Gap, view: SeatView) -> bool:
    if gap.is_for_the_match or gap.loss < gap.in_points:  # The match score makes the samples much more varied.
        return False
    if gap.loss > _PLAINLY_LOST * gap.error:
        return grade_of(gap.loss - gap.error, 0, view.rules) is grade_of(gap.loss + gap.error, 0, view.rules)
    return grade_of(gap.loss + gap.error, 0, view.rules) is Grade.FINE and gap.loss > -gap.error


def _gap(view: SeatView, samples: Sequence[Sample], best: Card, card: Card) -> Gap:
    played = [each for each in samples if card in each.margins]
    points, error = _mean_and_error([each.margins[best] - each.margins[card] for each in played])
    worth, worth_error = _mean_and_error([each.worths[best] - each.worths[card] for each in played])
    if worth > _MATCH_DECIDES * max(points, 0) and not is_slight(worth - points, view.rules):
        return Gap(worth, worth_error, points, is_for_the_match=True)
    return Gap(0.0 if worth <= 0 < points else points, error, points)


def _mean_and_error(gaps: Sequence[float]) -> tuple[float, float]:
    size = max(len(gaps) // _BATCHES, 1)
    means = [fmean(gaps[start : start + size]) for start in range(0, len(gaps), size)]
    return fmean(gaps), gap_error(means, [0.0] * len(means))


def _estimate(view: SeatView, best: Estimate, first: Estimate, gap: Gap) -> Estimate:
    """A card is shown above the best only if it clearly takes more, and the book or the match is against it."""
    is_above = not is_slight(-gap.in_points, view.rules) and (
        gap.is_for_the_match or (first.breach is not None and -gap.in_points > _SURE * gap.error)
    )
    loss = gap.in_points if is_above else max(gap.in_points, 0.0)
    return Estimate(best.points - utility(view.rules, loss), gap.error, None if gap.is_for_the_match else first.breach)
