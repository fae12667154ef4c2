"""Statistics are computed over finished matches. Every function takes its entries oldest first."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate, groupby

from tressette_desktop.storage.history.entry import Entry, Result, is_avoidance, is_for_stakes

TREND_MATCHES = 20
"""A point of a trend averages at least this many matches, once there are so many."""
TREND_POINTS = 120
Measure = Callable[[Entry], tuple[float, int]]
"""A measure gives a match's contribution to an average: a numerator and a denominator."""


def wins(entry: Entry) -> tuple[float, int]:
    return entry.is_win, 1


def points(entry: Entry) -> tuple[float, int]:
    return entry.points, entry.deals


def mistake_cost(entry: Entry) -> tuple[float, int]:
    return entry.cost, entry.reviewed_deals


@dataclass(frozen=True, slots=True)
class Statistics:
    _: KW_ONLY
    matches: int
    won: int
    """This count includes the shared wins."""
    shared: int
    streak: int
    """The latest run is positive for wins and negative for losses."""
    best_streak: int
    deals: int
    accusi: int
    accusi_points: int
    sole: int
    cappotti: int
    reviewed_deals: int
    win_rate: float | None
    points_a_deal: float | None
    cost_a_deal: float | None

    @property
    def lost(self) -> int:
        return self.matches - self.won


@dataclass(frozen=True, slots=True)
class Trend:
    span: int
    """Each value averages this many matches, or fewer at the start."""
    values: list[tuple[int, float]]
    """Each pair is the time at which a match finished, and the average up to it."""


def statistics_of(entries: Sequence[Entry]) -> Statistics:
    runs = [len(list(run)) * (1 if is_win else -1) for is_win, run in groupby(entry.is_win for entry in entries)]
    return Statistics(
        matches=len(entries),
        won=sum(run for run in runs if run > 0),
        shared=sum(entry.result == Result.SHARED for entry in entries),
        streak=runs[-1] if runs else 0,
        best_streak=max([0, *runs]),
        deals=sum(entry.deals for entry in entries),
        accusi=sum(entry.accusi for entry in entries),
        accusi_points=sum(entry.accusi_points for entry in entries),
        sole=sum(entry.sole for entry in entries),
        cappotti=sum(entry.cappotti for entry in entries),
        reviewed_deals=sum(entry.reviewed_deals for entry in entries),
        win_rate=_average(entries, wins),
        points_a_deal=_average(comparable_in_points(entries), points),
        cost_a_deal=_average(entries, mistake_cost),
    )


def comparable_in_points(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Select entries whose points can be averaged. A mixture loses its avoidance and stakes games."""
    wanted = [entry for entry in entries if not is_avoidance(entry)]
    return [entry for entry in wanted if not is_for_stakes(entry)] or wanted or entries


def by_variant_and_level(entries: Sequence[Entry]) -> dict[tuple[str, str], Statistics]:
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.variant, entry.level].append(entry)
    return {key: statistics_of(group) for key, group in groups.items()}


def trend(entries: Sequence[Entry], measure: Measure) -> Trend:
    """Return a moving average over the matches that have this measure, at no more than TREND_POINTS of them."""
    parts = [(entry.finished, *part) for entry in entries if (part := measure(entry))[1] > 0]
    amounts = [0.0, *accumulate(amount for _, amount, _ in parts)]
    counts = [0, *accumulate(count for _, _, count in parts)]
    span = max(TREND_MATCHES, len(parts) // 10)
    # An average of the first match or two swings wildly: skip those when there are plenty.
    first = max(1, min(span, len(parts) // 5))
    stride = (len(parts) - first) // TREND_POINTS + 1
    values = []
    for end in reversed(range(len(parts), first - 1, -max(1, stride))):
        start = max(0, end - span)
        values.append((parts[end - 1][0], (amounts[end] - amounts[start]) / (counts[end] - counts[start])))
    return Trend(span, values)


def _average(entries: Sequence[Entry], measure: Measure) -> float | None:
    parts = list(map(measure, entries))
    count = sum(count for _, count in parts)
    return sum(amount for amount, _ in parts) / count if count else None
