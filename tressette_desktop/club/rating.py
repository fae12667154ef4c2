"""From what the player's cards fell short of par to a place on the club's ladder. See docs/reference/coach.md."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple

from tressette_desktop.base.json_input import expect, expect_number

WINDOWS = (600, 1200, 2400)
"""The rating rests on so many of the latest decisions: the first of these numbers that makes it good enough."""
_GOOD_ERROR = 0.65
"""In rungs. With this standard error, a rating is good to about a rung."""
_FEWEST_DECISIONS = 400
"""With fewer, the error is itself too uncertain to go by."""
_FEWEST_DEALS = 3
_MOST_POINTS_CHARTED = 60
BEGINNER_RUNG, CASUAL_RUNG, STRONG_RUNG = 1.0, 6.0, 9.5
"""Where the arena puts the three levels among the regulars."""
_LOWEST, _HIGHEST = 0.0, 11.0
_LEAST_SPAN = 0.004
"""Points a card, between two of those levels. A few deals may happen to show none, and must not be divided by it."""
_SCALE_ERROR = 0.25
"""In rungs: how far a regular's own place is in doubt."""
_LEAST_SPREAD = 5.0
"""In rungs, for one decision. A run of deals can happen to agree, but no player is steadier than this."""
_POINTS_A_RUNG, _POINTS_AT_RUNG_0 = 100, 900


class Shortfall(NamedTuple):
    """In points, behind the cards that `strong` would have played."""

    choices: float
    own: float
    beginner: float
    casual: float

    @staticmethod
    def total(parts: Iterable["Shortfall"]) -> "Shortfall":
        return Shortfall(*map(math.fsum, zip(Shortfall(0, 0, 0, 0), *parts, strict=True)))


@dataclass(frozen=True, slots=True)
class RatedDeal:
    """How far the player's unaided cards in one deal fell short of par."""

    shortfall: Shortfall
    actions: int
    """The number of the deal's actions that have been gone over. The player may take the deal up again."""
    time: int
    """Seconds since 1970, which only label the chart."""

    def to_json(self) -> dict[str, Any]:
        figures = {name: round(figure, 3) for name, figure in self.shortfall._asdict().items()}
        return figures | {"actions": self.actions, "time": self.time}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "RatedDeal":
        shortfall = Shortfall(*(expect_number(data.get(name)) for name in Shortfall._fields))
        return RatedDeal(shortfall, expect(data.get("actions"), int), int(expect_number(data.get("time"))))


@dataclass(frozen=True, slots=True)
class Rating:
    rung: float
    error: float
    """The standard error, in rungs."""
    decisions: int
    deals: int
    """The decisions and the deals are those in the window."""

    @property
    def is_provisional(self) -> bool:
        return self.deals_needed > 0

    @property
    def deals_needed(self) -> int:
        """Estimate how many more deals will make the rating good enough. Only the error of chance shrinks with play."""
        shrinking = (self.error**2 - _SCALE_ERROR**2) / (_GOOD_ERROR**2 - _SCALE_ERROR**2)
        # A few deals say little about the error, so early on only the least number is named.
        enough = (
            _FEWEST_DECISIONS if self.decisions < _FEWEST_DECISIONS else min(self.decisions * shrinking, WINDOWS[-1])
        )
        return max(0, math.ceil((enough - self.decisions) * self.deals / self.decisions))

    @property
    def points(self) -> int:
        return points_of(self.rung)

    @property
    def margin(self) -> int:
        """Return the rating points, either way, within which the truth lies at least 19 times in 20."""
        return 10 * math.ceil(min(2 * self.error, _HIGHEST - _LOWEST) * _POINTS_A_RUNG / 10)


def points_of(rung: float) -> int:
    return int(round(_POINTS_AT_RUNG_0 + _POINTS_A_RUNG * rung, -1))


def rating_from(latest_first: Iterable[RatedDeal]) -> Rating | None:
    """Rate the deals of one game. Return None while there are too few to tell anything."""
    rest, rating = (deal.shortfall for deal in latest_first if deal.shortfall.choices >= 1), None
    deals, decisions = list[Shortfall](), 0.0
    for window in WINDOWS:
        while decisions < window and (deal := next(rest, None)):
            deals.append(deal)
            decisions += deal.choices
        if len(deals) < _FEWEST_DEALS or not (rating := _rating(deals)).is_provisional:
            break
    return rating


def _rating(deals: list[Shortfall]) -> Rating:
    total = Shortfall.total(deals)
    # The jackknife: how far the estimate moves as each deal in turn is left out.
    without = [_rung(Shortfall(*(whole - part for whole, part in zip(total, deal, strict=True)))) for deal in deals]
    middle = fmean(without)
    error = math.sqrt((len(deals) - 1) * fmean((each - middle) ** 2 for each in without))
    error = max(error, _LEAST_SPREAD / math.sqrt(total.choices))
    return Rating(_bounded(_rung(total)), math.hypot(error, _SCALE_ERROR), round(total.choices), len(deals))


def rating_history(latest_first: Sequence[RatedDeal]) -> list[tuple[int, int]]:
    """Return the time and the rating's points at even steps since it ceased to be provisional, oldest first."""
    history = []
    for skipped in range(0, len(latest_first), len(latest_first) // _MOST_POINTS_CHARTED + 1):
        rating = rating_from(islice(latest_first, skipped, None))
        if rating and not rating.is_provisional:
            history.append((latest_first[skipped].time, rating.points))
    return history[::-1]


def _rung(total: Shortfall) -> float:
    least, gain = _LEAST_SPAN * max(total.choices, 1), total.casual - total.own
    if gain < 0:
        return CASUAL_RUNG + (CASUAL_RUNG - BEGINNER_RUNG) * gain / max(total.beginner - total.casual, least)
    return CASUAL_RUNG + (STRONG_RUNG - CASUAL_RUNG) * gain / max(total.casual, least)


def _bounded(rung: float) -> float:
    return min(max(rung, _LOWEST), _HIGHEST)
