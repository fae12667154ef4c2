"""Each date has four deals of its own. This module has their results, the regulars' scores and the streaks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Any

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.json_input import expect, expect_count
from tressette_desktop.base.refusals import IllegalError, RefusalError
from tressette_desktop.base.wording import tr
from tressette_desktop.club.days import expect_day
from tressette_desktop.club.regulars import CLUB
from tressette_desktop.club.tables import Lineup
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.dealing import Dealt, derive_seed
from tressette_desktop.rules.games import DEFAULT_VARIANT
from tressette_desktop.rules.loop import play_deals
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchNotes, MatchRecord
from tressette_desktop.rules.record_format import plays_of

DEALS = 4
_PREFIX = "daily:"
_LINEUP = Lineup("casual", ("casual",))

Points = tuple[int, ...]
"""These are the points that the player's side scored in each deal."""


def record_for(day: date) -> MatchRecord:
    """Return a date's match before its first deal. A date must give the same cards in every release."""
    rules = rules_of(DEFAULT_VARIANT, deals=DEALS)
    seed, occasion = derive_seed("daily", day.isoformat()), _PREFIX + day.isoformat()
    return MatchRecord(rules, notes=MatchNotes(seed=seed, levels=_LINEUP.levels(rules), occasion=occasion))


def deals_of(day: date) -> list[Dealt]:
    """Return a date's cards. How a deal is played does not change the next, so any play will do."""
    match = Match(record_for(day))
    assert match.notes.seed is not None
    return [match.deal.dealt for _ in islice(play_deals(match, match.notes.seed, lambda view: view.actions[0]), DEALS)]


def day_of(match: Match) -> date | None:
    """Return the match's date, if it really has that day's rules, seed and players."""
    if not match.notes.occasion.startswith(_PREFIX):
        return None
    try:
        day = expect_day(match.notes.occasion.removeprefix(_PREFIX))
    except RefusalError:
        return None
    due, notes = record_for(day), match.notes
    is_true = (match.rules, notes.seed, notes.levels) == (due.rules, due.notes.seed, due.notes.levels)
    return day if is_true else None


def points_in(match: Match) -> Points:
    """Return the points scored so far. A deal that breaks a tie does not count for the day."""
    return tuple(score.points[match.rules.side_of(HUMAN)] for score in match.scores[:DEALS])


@dataclass(frozen=True, slots=True)
class DayResult:
    day: date
    points: Points
    is_helped: bool

    def to_json(self) -> dict[str, Any]:
        return {"day": self.day.isoformat(), "points": list(self.points), "helped": self.is_helped}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "DayResult":
        return DayResult(expect_day(data.get("day")), _points(data.get("points")), expect(data.get("helped"), bool))


@dataclass(frozen=True, slots=True)
class DayField:
    day: date
    points: tuple[Points, ...]
    """Each regular, weakest first, scored these points in the player's seat."""
    plays: tuple[tuple[str, ...], ...] = ()
    """Each regular's deals went so, as codes with spaces between. Earlier releases did not keep this."""

    @staticmethod
    def of(day: date, matches: Sequence[Match]) -> "DayField":
        plays = (tuple(" ".join(plays_of(deal)) for deal in match.record.deals[:DEALS]) for match in matches)
        return DayField(day, tuple(map(points_in, matches)), tuple(plays))

    def match_of(self, rung: int) -> Match:
        """Return the day's deals as this regular played them. Raises RefusalError unless they give their points."""
        due, regular = record_for(self.day), CLUB[rung - 1]
        deals = (
            DealRecord(dealt, tuple(map(Move.parse, plays.split())))
            for dealt, plays in zip(deals_of(self.day), self.plays[rung - 1] if self.plays else (), strict=False)
        )
        notes = MatchNotes(names=(regular.name,), levels=(regular.level, *due.notes.levels[1:]))
        match = Match(MatchRecord(due.rules, deals=tuple(deals), notes=notes))
        if points_in(match) != self.points[rung - 1]:
            raise IllegalError(tr("the stored play does not give the stored points"))
        return match

    def beaten_by(self, points: Points) -> int:
        """Count the regulars who scored less over the same number of deals."""
        return sum(sum(theirs[: len(points)]) < sum(points) for theirs in self.points)

    def to_json(self) -> dict[str, Any]:
        data = {"day": self.day.isoformat(), "points": [list(each) for each in self.points]}
        return data | {"plays": [list(each) for each in self.plays]} if self.plays else data

    @staticmethod
    def from_json(data: dict[str, Any]) -> "DayField":
        points = tuple(map(_points, expect_count(data.get("points"), len(CLUB))))
        by_rung = expect_count(data["plays"], len(CLUB)) if "plays" in data else []
        plays = tuple(tuple(expect(each, str) for each in expect_count(deals, DEALS)) for deals in by_rung)
        return DayField(expect_day(data.get("day")), points, plays)


def streak_at(today: date, days: Collection[date]) -> int:
    """Return the length of the run of dates played that includes today or yesterday, whenever each was played."""
    here = today.toordinal()
    return max((len(run) for run in _runs(days) if here in run or here - 1 in run), default=0)


def longest_streak(days: Collection[date]) -> int:
    return max(map(len, _runs(days)), default=0)


def _runs(days: Collection[date]) -> list[range]:
    numbers = {day.toordinal() for day in days}
    firsts, lasts = (sorted(number for number in numbers if number + step not in numbers) for step in (-1, 1))
    return [range(first, last + 1) for first, last in zip(firsts, lasts, strict=True)]


def _points(value: object) -> Points:
    return tuple(expect(points, int) for points in expect_count(value, DEALS))
