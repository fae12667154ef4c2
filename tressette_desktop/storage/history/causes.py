"""This module works out what each cause of mistakes costs the player, and whether that is changing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import hypot
from statistics import fmean, stdev

FEWEST_FOR_A_TREND = 20
"""A trend needs this many reviewed deals."""
_SURE = 2.0
"""A change counts only if it exceeds this many standard errors."""


class Change(Enum):
    UNKNOWN = auto()
    STEADY = auto()
    BETTER = auto()
    WORSE = auto()


@dataclass(frozen=True, slots=True)
class CauseCost:
    """The costs are in points a deal."""

    cause: str
    overall: float
    earlier: float | None
    lately: float | None
    change: Change


def cause_costs(deals: Sequence[Mapping[str, float]]) -> list[CauseCost]:
    """Return each cause's cost, the highest first. The later half of the deals is compared with the earlier."""
    causes = dict.fromkeys(cause for deal in deals for cause in deal)
    found = [_cost(cause, [deal.get(cause, 0.0) for deal in deals]) for cause in causes]
    return sorted(found, key=lambda each: -each.overall)


def _cost(cause: str, costs: list[float]) -> CauseCost:
    if len(costs) < FEWEST_FOR_A_TREND:
        return CauseCost(cause, fmean(costs), None, None, Change.UNKNOWN)
    halves = costs[: len(costs) // 2], costs[len(costs) // 2 :]
    earlier, lately = map(fmean, halves)
    is_steady = abs(lately - earlier) <= _SURE * hypot(*(stdev(half) / len(half) ** 0.5 for half in halves))
    change = Change.STEADY if is_steady else Change.BETTER if lately < earlier else Change.WORSE
    return CauseCost(cause, fmean(costs), earlier, lately, change)
