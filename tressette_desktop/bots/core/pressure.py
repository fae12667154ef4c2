"""Pressure says whom each side would rather give points to, in a match that the lowest total wins.

A point given to a close rival is worth more than one given to the last player, and a point that puts a player out may
lose the match. Each figure comes from the chance of winning, averaged over ways in which the deal's other points could
fall.
"""

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
from tressette_desktop.bots.core.objective import Objective
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.rng import RandomGenerator

ENDINGS = 48  # The rest of the deal is imagined in so many ways.
HAULS = 4  # In each, the ordinary points that are left fall in so many lots.
MOST_WEIGHT = 200.0
"""Winning the match counts as at most so many points. A side with little hope would otherwise chase mere noise."""


class Pressure:
    def __init__(self, objective: Objective, position: Position) -> None:
        """`objective` plays for the match. Only the points captured so far are read from `position`."""
        self.objective = objective
        self.rng = RandomGenerator(0)
        self.slopes = [0.0 for _ in range(codes.MOST_SEATS)]
        """`slopes` has the chance of winning that each side gains with a point more of lead."""
        self.per_point = [0.0 for _ in range(codes.MOST_SEATS * codes.MOST_SEATS)]
        self.per_heavy_ace = [0.0 for _ in range(codes.MOST_SEATS * codes.MOST_SEATS)]
        """These two are indexed by giver * MOST_SEATS + taker."""
        for _ in range(ENDINGS):
            self._imagine(position)
        for giver in range(objective.sides):
            self._to_points(giver)

    def weight(self, side: int) -> float:
        """Return the points that winning the match is worth to this side."""
        return 1 / max(self.slopes[side], 1 / MOST_WEIGHT)

    def favour(self, giver: int, taker: int, thirds: int) -> float:
        """Return the points that the giver gains if these thirds go to the taker rather than to an average rival."""
        index = giver * codes.MOST_SEATS + taker
        if thirds >= codes.HEAVY_ACE_THIRDS:
            return self.per_heavy_ace[index] + self.per_point[index] * (thirds - codes.HEAVY_ACE_THIRDS) / 3
        return self.per_point[index] * thirds / 3

    def _imagine(self, position: Position) -> None:
        sides = self.objective.sides
        is_ace_loose = position.has_heavy_ace
        left = self.objective.worth
        for side in range(sides):
            self.objective.points[side] = position.thirds[side] // 3
            left -= self.objective.points[side]
        if is_ace_loose:
            is_ace_loose = position.live & native.bit(codes.HEAVY_ACE) != 0 or position.pot >= codes.HEAVY_ACE_THIRDS
        ace = codes.HEAVY_ACE_THIRDS // 3 * is_ace_loose
        left -= ace
        for haul in range(HAULS):
            self.objective.add_points(self.rng.below(sides), (left + haul) // HAULS)
        for taker in range(sides):
            self.objective.add_points(taker, ace)
            for giver in range(sides):
                chance = self.objective.chance_of_lowest(giver) / ENDINGS
                self.per_heavy_ace[giver * codes.MOST_SEATS + taker] += chance
            self._add_a_point(sides)
            self.objective.add_points(taker, -ace)

    def _add_a_point(self, sides: int) -> None:
        for taker in range(sides):
            self.objective.add_points(taker, 1)
            for giver in range(sides):
                chance = self.objective.chance_of_lowest(giver) / (ENDINGS * sides)
                self.per_point[giver * codes.MOST_SEATS + taker] += chance
            self.objective.add_points(taker, -1)

    def _to_points(self, giver: int) -> None:
        """Turn the giver's chances into points over giving to an average rival."""
        sides = self.objective.sides
        first = giver * codes.MOST_SEATS
        point = 0.0
        ace = 0.0
        for taker in range(sides):
            point += self.per_point[first + taker] * (taker != giver) / (sides - 1)
            ace += self.per_heavy_ace[first + taker] * (taker != giver) / (sides - 1)
        self.slopes[giver] = (point - self.per_point[first + giver]) * (sides - 1) / sides
        for taker in range(sides):
            weight = self.weight(giver) * (taker != giver)
            self.per_point[first + taker] = weight * (self.per_point[first + taker] - point)
            self.per_heavy_ace[first + taker] = weight * (self.per_heavy_ace[first + taker] - ace)
