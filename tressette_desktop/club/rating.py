"""From what the player's cards fell short of par to a place on the club's ladder. docs/club.md has the method."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from tressette_desktop.frozen import frozen
from tressette_desktop.json_input import expect, expect_number

WINDOW = 20
"""The latest matches, which alone count."""
FEWEST_DEALS = 3
BEGINNER_RUNG, CASUAL_RUNG, STRONG_RUNG = 1.0, 6.0, 9.5
"""Where the arena puts the three levels among the regulars."""
_LOWEST, _HIGHEST = 0.0, 11.0
_LEAST_SPAN = 0.004
"""Points a card, between two of those levels. A few deals may happen to show none, and must not be divided by it."""
_SCALE_ERROR = 0.2
"""In rungs: how far a regular's own place is in doubt."""
_POINTS_A_RUNG, _POINTS_AT_RUNG_0 = 100, 900


class Shortfall(NamedTuple):
    """In points, behind the cards that `strong` would have played."""

    choices: float
    own: float
    beginner: float
    casual: float

    @staticmethod
    def total(parts: Iterable["Shortfall"]) -> "Shortfall":
        return Shortfall(*map(math.fsum, zip(*parts, strict=True)))


@frozen
class RatedMatch:
    match_id: str
    game: str
    ended: int
    deals: tuple[Shortfall, ...]

    def to_json(self) -> dict[str, Any]:
        deals = [{name: round(figure, 3) for name, figure in deal._asdict().items()} for deal in self.deals]
        return {"match": self.match_id, "game": self.game, "ended": self.ended, "deals": deals}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "RatedMatch":
        deals = (expect(deal, dict) for deal in expect(data.get("deals"), list))
        return RatedMatch(
            expect(data.get("match"), str),
            expect(data.get("game"), str),
            int(expect_number(data.get("ended"))),
            tuple(Shortfall(*(expect_number(deal.get(name)) for name in Shortfall._fields)) for deal in deals),
        )


@frozen
class Rating:
    rung: float
    error: float
    """The standard error, in rungs."""
    matches: int

    @property
    def points(self) -> int:
        return points_of(self.rung)

    @property
    def margin(self) -> int:
        """In rating points, either way. The truth is within it about 19 times in 20."""
        return int(round(min(2 * self.error, (_HIGHEST - _LOWEST) / 2) * _POINTS_A_RUNG, -1))


def points_of(rung: float) -> int:
    return int(round(_POINTS_AT_RUNG_0 + _POINTS_A_RUNG * rung, -1))


def rating_after(matches: Sequence[RatedMatch]) -> Rating | None:
    """They are of one game, oldest first. None until there are enough deals to tell anything."""
    recent = matches[-WINDOW:]
    deals = [deal for match in recent for deal in match.deals]
    if len(deals) < FEWEST_DEALS:
        return None
    total = Shortfall.total(deals)
    # The jackknife: how far the estimate moves as each deal in turn is left out.
    without = [_rung(Shortfall(*(whole - part for whole, part in zip(total, deal, strict=True)))) for deal in deals]
    middle = fmean(without)
    error = math.sqrt((len(deals) - 1) * fmean((each - middle) ** 2 for each in without))
    return Rating(_bounded(_rung(total)), math.hypot(error, _SCALE_ERROR), len(recent))


def rating_history(matches: Sequence[RatedMatch]) -> list[tuple[int, int]]:
    """When each match ended, with the rating's points after it."""
    windows = (matches[max(0, count - WINDOW) : count] for count in range(1, len(matches) + 1))
    return [
        (window[-1].ended, points_of(_bounded(_rung(Shortfall.total(deals)))))
        for window in windows
        if len(deals := [deal for match in window for deal in match.deals]) >= FEWEST_DEALS
    ]


def _rung(total: Shortfall) -> float:
    least, gain = _LEAST_SPAN * max(total.choices, 1), total.casual - total.own
    if gain < 0:
        return CASUAL_RUNG + (CASUAL_RUNG - BEGINNER_RUNG) * gain / max(total.beginner - total.casual, least)
    return CASUAL_RUNG + (STRONG_RUNG - CASUAL_RUNG) * gain / max(total.casual, least)


def _bounded(rung: float) -> float:
    return min(max(rung, _LOWEST), _HIGHEST)
