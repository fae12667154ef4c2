"""Judging a decision by what its player could know at the time."""

from dataclasses import dataclass
from enum import IntEnum

from tressette_desktop.bots.decision import Analysis
from tressette_desktop.rules.actions import Choice, choice_in
from tressette_desktop.rules.view import SeatView

NOISE = 3.0
"""A loss within this many standard errors may be the search's own luck."""


class Grade(IntEnum):
    FORCED = 0
    BEST = 1
    FINE = 2
    INACCURACY = 3
    MISTAKE = 4
    BLUNDER = 5


# The least loss for each grade, as a share of the deal's worth: about 0.3, 0.7 and 1.5 points of 11.
_THRESHOLDS = {Grade.BLUNDER: 0.135, Grade.MISTAKE: 0.065, Grade.INACCURACY: 0.027}


@dataclass(frozen=True, slots=True)
class Verdict:
    played: Choice
    analysis: Analysis
    grade: Grade
    cost: float
    """Expected points lost; 0 unless the grade is an inaccuracy or worse."""

    @property
    def best(self) -> Choice:
        return choice_in(self.analysis.decision.action)


def judge(view: SeatView, played: Choice, analysis: Analysis) -> Verdict:
    best, values = choice_in(analysis.decision.action), analysis.values
    if played == best:
        return Verdict(played, analysis, Grade.FORCED if len(values) == 1 else Grade.BEST, 0.0)
    loss = (values[best].points - values[played].points) * (-1 if view.rules.is_avoidance else 1)
    if loss > NOISE * values[played].error:
        for grade, share in _THRESHOLDS.items():
            if loss >= share * view.rules.deal_worth:
                return Verdict(played, analysis, grade, loss)
    return Verdict(played, analysis, Grade.FINE, 0.0)
