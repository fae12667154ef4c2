"""What a finished deal is worth to a side: whole points, and near the end of a match the chance of winning it."""

from collections.abc import Sequence

import tressette_desktop.bots.search.core.codes as codes
import tressette_desktop.bots.search.core.native as native
from tressette_desktop.bots.search.core.position import Position
from tressette_desktop.rules.house_rules import Rules

# Points keep a share, so that a match already won or lost is still played properly.
POINTS_SHARE = 0.2


class Objective:
    def __init__(self, rules: Rules, totals: Sequence[int], plays_for_match: bool) -> None:
        """`totals` has one entry for each side dealt in."""
        self.sides = len(totals)
        self.totals = list(totals) + [0] * (8 - len(totals))
        self.points = [0] * 8
        """The change to each total, after `settle`."""
        self.sola_maker = codes.NOBODY
        self.target = rules.target
        self.worth = rules.deal_worth
        self.last_trick_thirds = rules.last_trick_thirds
        self.is_avoidance = rules.is_avoidance
        self.has_remainder = rules.last_trick == "remainder"
        self.has_elimination = rules.ending == "elimination"
        self.cappotto_wins = rules.cappotto_wins
        self.sola_may_add = rules.sola != "subtract"
        self.sola_may_subtract = rules.sola != "add"
        self.plays_for_match = plays_for_match

    def value(self, position: Position, side: int) -> float:
        """Settle a finished deal and say how good it is for the side, on the scale of points."""
        self.settle(position)
        others = -self.points[side]
        for other in range(self.sides):
            others += self.points[other]
        lead = self.points[side] - others / (self.sides - 1.0)
        margin = -lead if self.is_avoidance else lead / 2
        if not self.plays_for_match:
            return margin
        chance = self._chance_of_lowest(side) if self.is_avoidance else self._chance_of_highest(position, side)
        return POINTS_SHARE * margin + (2 * self.worth if self.is_avoidance else self.worth) * chance

    def points_of(self, side: int) -> int:
        """The side's points in the deal just settled. Its own sola counts in its favour, however it is taken."""
        return -self.worth if side == self.sola_maker else self.points[side]

    def settle(self, position: Position) -> None:
        last = position.side_of(position.winner) if position.went_out == codes.NOBODY else codes.NOBODY
        unclaimed = self.worth
        for side in range(self.sides):
            self.points[side] = (position.thirds[side] + self.last_trick_thirds * (side == last)) // 3
            unclaimed -= self.points[side]
        if self.has_remainder:
            self.points[last] += unclaimed
        self.points[0] += position.accusi[0]
        self.points[1] += position.accusi[1]
        self.sola_maker = codes.NOBODY
        if position.has_sola and self.points[last] == self.worth:
            self._settle_sola(last)

    def _settle_sola(self, maker: int) -> None:
        self.sola_maker = maker
        self._score_sola(maker, False)
        if self.sola_may_subtract and self.totals[maker] >= self.worth:
            self._score_sola(maker, not (self.sola_may_add and self._has_gained_by_adding(maker)))

    def _has_gained_by_adding(self, maker: int) -> bool:
        """As `best_sola_choice` decides it: the maker now leads alone, or shares the lead of a match that is over."""
        rival = self.totals[maker] + 1
        survivors = 0
        for side in range(self.sides):
            total = self.totals[side] + self.points[side]
            survivors += total < self.target
            if side != maker:
                rival = min(rival, total)
        return self.totals[maker] < rival or (self.totals[maker] == rival and self._ends_match(survivors))

    def _ends_match(self, survivors: int) -> bool:
        return survivors < (2 if self.has_elimination else self.sides)

    def _score_sola(self, maker: int, subtracts: bool) -> None:
        for side in range(self.sides):
            self.points[side] = self.worth * ((side != maker) - subtracts)

    def _chance_of_highest(self, position: Position, side: int) -> float:
        if position.went_out != codes.NOBODY:
            return 1.0 if position.went_out == side else 0.0
        if self.cappotto_wins and position.takers != 3:
            return 1.0 if position.takers == 1 << side else 0.0
        ours = self.totals[side] + self.points[side]
        theirs = self.totals[1 - side] + self.points[1 - side]
        to_go = self.target - max(ours, theirs)
        if to_go <= 0 and ours != theirs:
            return 1.0 if ours > theirs else 0.0
        # A lead counts for less the more deals remain to overturn it.
        deals = max(to_go / 6.0 + 0.5, 1.0)
        return 1 / (1 + native.exp((theirs - ours) / (3.3 * native.sqrt(deals))))

    def _chance_of_lowest(self, side: int) -> float:
        ours = self.totals[side] + self.points[side]
        lowest = ours
        highest = ours
        level = 0
        survivors = 0
        for other in range(self.sides):
            total = self.totals[other] + self.points[other]
            lowest = min(lowest, total)
            highest = max(highest, total)
            level += total == ours
            survivors += total < self.target
        if self._ends_match(survivors):
            return 1.0 / level if ours == lowest else 0.0
        if ours >= self.target:
            return 0.0
        to_go = self.target - (lowest if self.has_elimination else highest)
        spread = 0.22 * self.worth * native.sqrt(0.7 * to_go * survivors / self.worth + 0.5)
        odds = 0.0
        for other in range(self.sides):
            total = self.totals[other] + self.points[other]
            if total < self.target:
                odds += native.exp((ours - total) / spread)
        return 1 / odds
