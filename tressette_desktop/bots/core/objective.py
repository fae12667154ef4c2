"""The objective values a finished deal for a side: by points and, late in a match, by the chance of winning."""

from collections.abc import Sequence

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
from tressette_desktop.bots.core.position import Position

# Points keep a share, so that a match already won or lost is still played properly.
POINTS_SHARE = 0.04
STEEPEST = 500.0  # `exp` would overflow beyond this argument.
# An award's row holds a change for each side, and then these two.
WINNER, ACHIEVER, AWARD_SIZE = 8, 9, 10


def lead_utility(lead: float, is_avoidance: bool) -> float:
    """Turn a lead in points over the other sides into a utility, for which higher is better."""
    return -lead if is_avoidance else lead / 2


class Objective:
    """An objective counts a deal by tables that `search.payoffs` fills in from the rules."""

    award_of: list[int]
    """`award_of` maps the last trick's team, its points and whether it swept to an award's number, or to 0."""
    awarded: list[int]

    def __init__(self, totals: Sequence[int], worth: int, is_avoidance: bool) -> None:
        """`totals` has one entry for each side dealt in. Side n has seat n, and scores by that seat's team."""
        self.sides = len(totals)
        self.totals = list(totals) + [0] * (codes.MOST_SEATS - len(totals))
        self.worth = worth
        self.is_avoidance = is_avoidance
        self.points = [0 for _ in range(codes.MOST_SEATS)]  # The change to each total, after `settle`.
        self.card_points = [0 for _ in range(codes.MOST_SEATS)]
        self.scale, self.card_share = 1.0, 0.0
        """`scale` weighs the change to the totals, and `card_share` the card points."""
        self.winner = self.achiever = codes.NOBODY
        self.chance = 0.0  # That of winning the match, after `value`, if the match is played for.
        self.plays_for_match = self.eliminates = False
        self.match_weight, self.points_share = 2.0 * worth if is_avoidance else worth, POINTS_SHARE
        """If the match is played for, these two weigh the chance of winning it and the deal's own margin."""
        self.target = self.deals_left = self.fewest = self.awards = 0

    def count_by(
        self, whole: Sequence[int], with_last: Sequence[int], passed_on: Sequence[int], keeps_accusi: Sequence[int]
    ) -> None:
        """Take three tables by thirds (points without and with the last trick, thirds passed on) and one by points."""
        self.whole = list(whole)
        self.with_last = list(with_last)
        self.passed_on = list(passed_on)
        self.keeps_accusi = list(keeps_accusi)

    def award(self, team: int, points: int, is_sweep: bool, changes: Sequence[int], winner: int, achiever: int) -> None:
        """When this team takes the last trick and has these card points, the totals change by `changes` instead."""
        is_in_range = 0 <= team < codes.MOST_SEATS and 0 <= points < codes.MOST_POINTS
        if self.awards + 1 == codes.MOST_AWARDS or not is_in_range:
            raise ValueError("the award does not fit the table")
        self.awards += 1
        self.award_of[(team * codes.MOST_POINTS + points) * 2 + is_sweep] = self.awards
        for side in range(self.sides):
            self.awarded[AWARD_SIZE * self.awards + side] = changes[side]
        self.awarded[AWARD_SIZE * self.awards + WINNER] = winner
        self.awarded[AWARD_SIZE * self.awards + ACHIEVER] = achiever

    def play_for_match(self, target: int, deals_left: int, fewest: int, eliminates: bool) -> None:
        """Value the match too. One to a target has negative `deals_left`, and lasts while `fewest` are short of it."""
        self.plays_for_match = True
        self.target = target
        self.deals_left = deals_left
        self.fewest = fewest
        self.eliminates = eliminates

    def value(self, position: Position, side: int) -> float:
        """Settle a finished deal and say how good it is for the side, on the scale of points."""
        self.settle(position)
        others = -self.points[side]
        for other in range(self.sides):
            others += self.points[other]
        lead = self.points[side] - others / (self.sides - 1.0)
        margin = self.scale * lead_utility(lead, self.is_avoidance)
        margin += self.card_share * (self.card_points[side] - self.worth / 2.0)
        if not self.plays_for_match:
            return margin
        if self.winner != codes.NOBODY:
            self.chance = 1.0 if self.winner == side else 0.0
        else:
            self.chance = self.chance_of_lowest(side) if self.is_avoidance else self._chance_of_highest(side)
        return self.points_share * margin + self.match_weight * self.chance

    def value_of_no_deal(self, side: int) -> float:
        """Value a deal that is thrown in, in a game where points are wanted."""
        for other in range(self.sides):
            self.points[other] = 0
        deals_left = self.deals_left
        self.deals_left += deals_left >= 0
        self.chance = self._chance_of_highest(side) if self.plays_for_match else 0.0
        self.deals_left = deals_left
        return self.match_weight * self.chance

    def add_points(self, side: int, points: int) -> None:
        self.points[side] += points

    def points_of(self, side: int) -> int:
        """Return the side's points in the deal just settled. Its own sola counts in its favour, however it is taken."""
        return -self.worth if side == self.achiever else self.points[side]

    def settle(self, position: Position) -> None:
        last = position.team_of(position.winner) if position.went_out == codes.NOBODY else codes.NOBODY
        self.winner = position.went_out
        self.achiever = codes.NOBODY
        passed = 0
        for team in range(self.sides):
            passed += self.passed_on[position.thirds[team]] * (team != last)
        points_of_last = award = 0
        if last != codes.NOBODY:
            points_of_last = self.with_last[position.thirds[last] + passed]
            award = self.award_of[(last * codes.MOST_POINTS + points_of_last) * 2 + (position.takers == 1 << last)]
        if award:
            self.winner = self.awarded[AWARD_SIZE * award + WINNER]
            self.achiever = self.awarded[AWARD_SIZE * award + ACHIEVER]
        for side in range(self.sides):
            team = position.team_of(side)
            points = points_of_last if team == last else self.whole[position.thirds[team]]
            self.card_points[side] = points
            accusi = position.accusi[team] * self.keeps_accusi[points]
            self.points[side] = accusi + (self.awarded[AWARD_SIZE * award + side] if award else points)

    def _chance_of_highest(self, side: int) -> float:
        ours = self.totals[side] + self.points[side]
        theirs = -(1 << 30)
        for other in range(self.sides):
            if other != side:
                theirs = max(theirs, self.totals[other] + self.points[other])
        to_go = self.target - max(ours, theirs)
        if (self.deals_left == 0 or to_go <= 0) and ours != theirs:
            return 1.0 if ours > theirs else 0.0
        # A lead counts for less the more deals remain to overturn it.
        deals = max(to_go / 6.0 + 0.5 if self.deals_left < 0 else self.deals_left, 1.0)
        return 1 / (1 + native.exp(min((theirs - ours) / (3.3 * native.sqrt(deals)), STEEPEST)))

    def chance_of_lowest(self, side: int) -> float:
        """Return the side's chance of winning after `points`. The constants are fitted to self-play."""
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
        if self.deals_left == 0 or survivors < self.fewest:
            return 1.0 / level if ours == lowest else 0.0
        if ours >= self.target:
            return 0.0
        to_go = self.target - (lowest if self.eliminates else highest)
        rounds = 0.7 * to_go * survivors / self.worth if self.deals_left < 0 else 0.7 * self.deals_left
        spread = (0.55 if self.eliminates else 0.4) * self.worth * native.sqrt((rounds + 1) / self.sides)
        odds = 0.0
        for other in range(self.sides):
            total = self.totals[other] + self.points[other]
            if total < self.target:
                odds += native.exp(min((ours - total) / spread, STEEPEST))
        return 1 / odds
