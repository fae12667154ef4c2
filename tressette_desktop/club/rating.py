"""A rating is a place on the club's ladder, from how far the player fell short of par (docs/reference/coach.md)."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple

from tressette_desktop.base.json_input import expect, expect_choice, expect_number

WINDOWS = (600, 1200, 2400)
"""The rating uses this many of the latest decisions: the first count that makes it precise enough."""
_GOOD_ERROR = 0.65
"""With this standard error, in rungs, a rating is good to about a rung."""
_FEWEST_DECISIONS = 400
"""With fewer decisions, the error is itself too uncertain to rely on."""
_FEWEST_DEALS = 3
_MOST_POINTS_CHARTED = 60
BEGINNER_RUNG, CASUAL_RUNG, STRONG_RUNG = 1.0, 6.0, 9.8
"""The arena places the three levels at these rungs among the regulars."""
FIRST_PAR, PAR = "0.1.0", "0.2.0"
_PAR_RUNGS = {FIRST_PAR: 9.3, PAR: STRONG_RUNG}
"""A par is named for the release whose `strong` set it. This places each of those on today's ladder."""
_LOWEST, _HIGHEST = 0.0, 11.0
_LEAST_SPAN = 0.004
"""This floor on the gap between two levels, in points a card, prevents a division by zero."""
_SCALE_ERROR = 0.25
"""A regular's own place is uncertain by this many rungs."""
_LEAST_SPREAD = 5.0
"""One decision's standard deviation is at least this many rungs, even if a few deals happen to agree."""
_POINTS_A_RUNG, _POINTS_AT_RUNG_0 = 100, 900


class Shortfall(NamedTuple):
    """Over `choices` decisions, the player and two levels each lost this many points against `strong`'s cards."""

    choices: float
    own: float
    beginner: float
    casual: float

    @staticmethod
    def total(parts: Iterable["Shortfall"]) -> "Shortfall":
        return Shortfall(*map(math.fsum, zip(Shortfall(0, 0, 0, 0), *parts, strict=True)))

    def raised_from(self, par: str) -> "Shortfall":
        """Restate figures that were measured against this par, as they would be against today's."""
        rise = self.casual * (STRONG_RUNG - _PAR_RUNGS[par]) / (_PAR_RUNGS[par] - CASUAL_RUNG)
        return Shortfall(self.choices, self.own + rise, self.beginner + rise, self.casual + rise)


@dataclass(frozen=True, slots=True)
class RatedDeal:
    """This records how far the player's unaided cards in one deal fell short of par."""

    shortfall: Shortfall
    actions: int
    """This many of the deal's actions have been rated. The player may resume the deal later."""
    time: int
    """The time is in seconds since 1970, and only labels the chart."""

    def to_json(self) -> dict[str, Any]:
        figures = {name: round(figure, 3) for name, figure in self.shortfall._asdict().items()}
        return figures | {"par": PAR, "actions": self.actions, "time": self.time}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "RatedDeal":
        shortfall = Shortfall(*(expect_number(data.get(name)) for name in Shortfall._fields))
        shortfall = shortfall.raised_from(expect_choice(data.get("par", FIRST_PAR), _PAR_RUNGS))
        return RatedDeal(shortfall, expect(data.get("actions"), int), int(expect_number(data.get("time"))))


@dataclass(frozen=True, slots=True)
class Rating:
    rung: float
    error: float
    """The standard error is in rungs."""
    decisions: int
    deals: int
    """Only the decisions and deals within the window are counted."""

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
