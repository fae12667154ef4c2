"""A grade says how bad a loss is."""

from enum import IntEnum

from tressette_desktop.rules.house_rules import Rules

NOISE = 3.0  # A loss within this many standard errors may be the luck of the samples.


class Grade(IntEnum):
    FORCED = 0
    BEST = 1
    FINE = 2
    INACCURACY = 3
    MISTAKE = 4
    BLUNDER = 5


# The least loss for each grade, as a share of the deal's worth: about 0.3, 0.7 and 1.5 points of 11.
_THRESHOLDS = {Grade.BLUNDER: 0.135, Grade.MISTAKE: 0.065, Grade.INACCURACY: 0.027}
_SLIGHT = 0.009


def grade_of(loss: float, error: float, rules: Rules) -> Grade:
    if loss <= NOISE * error:
        return Grade.FINE
    return next((grade for grade, share in _THRESHOLDS.items() if loss >= share * rules.deal_worth), Grade.FINE)


def is_slight(points: float, rules: Rules) -> bool:
    """A slight loss, under a tenth of a point in 11, is not worth mentioning."""
    return points < _SLIGHT * rules.deal_worth
