"""The pitch is the distance at which the cards repeat along one axis. It is found by autocorrelation."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from math import ceil, floor, sqrt
from operator import mul
from statistics import fmean, median, median_low

from tressette_desktop.features.decks.montage.grid import Axis

MIN_PITCH = 12
_MAX_PITCHES = 8
_MIN_STRENGTH = 0.08
_MIN_ACTIVITY = 0.004
"""A line that changes less than this is bare."""


@dataclass(frozen=True, slots=True)
class Lines:
    """This gives, for each line of pixels, the share of it that changes colour."""

    busy: Sequence[float]
    """Change along the line is high through a drawing, and nil in a gutter."""
    edge: Sequence[float]
    """Change from the previous line is high at the side of a card."""

    @property
    def used(self) -> range:
        """Return the range from the first line that is not bare to the last."""
        return self._above(_MIN_ACTIVITY)

    @property
    def crowded(self) -> range:
        """Return the used range without any nearly empty row of cards at either end."""
        return self._above(max(_MIN_ACTIVITY, 0.3 * sorted(self.busy)[len(self.busy) * 3 // 4]))

    def _above(self, level: float) -> range:
        active = [at for at, pair in enumerate(zip(self.busy, self.edge, strict=True)) if sum(pair) > level]
        return range(active[0], active[-1] + 1) if active else range(0)


def pitches(lines: Lines) -> list[tuple[float, float]]:
    """Return the distances at which the lines repeat, each with a strength of up to 1, the strongest first."""
    found = _pitches_in(lines, lines.used)
    if len(lines.crowded) < 0.85 * len(lines.used):
        found += _pitches_in(lines, lines.crowded)
    distinct: list[tuple[float, float]] = []
    for pitch, strength in sorted(found, key=lambda each: -each[1]):
        if all(abs(pitch - other) > 0.5 for other, _ in distinct):
            distinct.append((pitch, strength))
    return distinct


def _pitches_in(lines: Lines, used: range) -> list[tuple[float, float]]:
    if len(used) < 2 * MIN_PITCH:
        return []
    busy = _autocorrelation([sqrt(lines.busy[at]) for at in used])
    edge = _autocorrelation([lines.edge[at - 1] + 2 * lines.edge[at] + _at(lines.edge, at + 1) for at in used])
    scores = [(first + second) / 2 for first, second in zip(busy, edge, strict=True)]
    sums = [0.0, *accumulate(scores)]
    strengths = {}
    for lag in range(MIN_PITCH, int(len(used) * 0.65)):
        if scores[lag] == max(scores[lag - 2 - lag // 40 : lag + 3 + lag // 40]):
            # Above its surroundings, which a caption or a nearly empty row can raise or lower.
            near, far = lag // 2, lag + lag // 2
            strengths[lag] = scores[lag] - (sums[far] - sums[near]) / (far - near)
    peaks = sorted((lag for lag in strengths if strengths[lag] > _MIN_STRENGTH), key=lambda lag: -strengths[lag])
    return [(_exact_pitch(scores, lag), strengths[lag]) for lag in peaks[:_MAX_PITCHES]]


def lattices(lines: Lines, pitch: float) -> list[Axis]:
    """Return ways to fill the axis with cells that meet midway between the cards, the likeliest first."""
    length, used = len(lines.busy), lines.used
    busy, edge = (_folded(each, used, pitch) for each in (lines.busy, lines.edge))
    usual = sorted(busy)[len(busy) * 3 // 4] + _MIN_ACTIVITY
    activity = [sqrt(along + across) for along, across in zip(lines.busy, lines.edge, strict=True)]
    ceiling = median(activity[at] for at in used) + _MIN_ACTIVITY
    mass = [0.0, *accumulate(min(each, ceiling) for each in activity)]
    cell_mass = mass[-1] * pitch / len(used)

    @cache
    def fit(phase: int) -> float:
        # Cells that are out of step leave a part of a card over at each end.
        cuts = [min(max(round(phase + step * pitch), 0), length) for step in range(-1, ceil(length / pitch) + 1)]
        packing = sum((mass[far] - mass[near]) ** 2 for near, far in pairwise(cuts)) / cell_mass**2
        return 2 * packing + _symmetry(edge, phase)

    def merit(phase: int) -> float:
        return fit(phase) - sqrt(min(busy[phase], busy[phase - 1]) / usual)

    def cells_from(phase: int) -> Axis:
        first, last = ceil((-0.3 * pitch - phase) / pitch), floor((length + 0.3 * pitch - phase) / pitch)
        return Axis(max(1, last - first), phase + first * pitch, phase + last * pitch)

    best, *others = sorted(range(len(busy)), key=merit, reverse=True)
    second = next(phase for phase in others if 0.2 * pitch < abs(phase - best) < 0.8 * pitch)
    tightest = max(range(len(busy)), key=fit)  # Where cards of plain colour meet, it is not quiet.
    phases = [best, tightest, second] if 1 < abs(tightest - best) < len(busy) - 1 else [best, second]
    return [cells_from(phase) for phase in dict.fromkeys(phases)]


def parts_cleanly(lines: Lines, ink: Sequence[float], axis: Axis) -> bool:
    """Return whether the cuts run through gutters, blank borders or straight edges, and not through drawings.

    `ink` is the share of each line that is not the commonest colour under the cuts.
    """
    reach, clean = 1 + round(0.04 * axis.pitch), 0
    for index in range(1, axis.count):
        seam = round(axis.start + index * axis.pitch - axis.gap / 2)
        near = slice(max(0, seam - reach), seam + reach + 1)
        around = slice(max(0, round(seam - axis.pitch)), round(seam + axis.pitch))
        busy, edge = (sorted(each[around])[len(each[around]) * 3 // 4] for each in (lines.busy, lines.edge))
        is_blank = min(lines.busy[near]) < 0.35 * busy and min(ink[near]) < 0.55
        clean += is_blank or max(lines.edge[near]) > max(0.6, 2 * edge)
    return clean >= 0.85 * (axis.count - 1)


def _at(values: Sequence[float], index: int) -> float:
    return values[index] if 0 <= index < len(values) else 0


def _autocorrelation(values: list[float]) -> list[float]:
    mean = fmean(values)
    deviations = [value - mean for value in values]
    power = sum(map(mul, deviations, deviations)) + 1e-9
    return [sum(map(mul, deviations, deviations[lag:])) / power for lag in range(len(deviations))]


def _exact_pitch(scores: list[float], lag: int) -> float:
    """Refine a lag to a fraction of a pixel, by how well all its multiples fit."""
    repeats = max(1, round(len(scores) / lag) - 1)

    def fit(pitch: float) -> float:
        multiples = (divmod(pitch * step, 1) for step in range(1, repeats + 1))
        return sum(_at(scores, int(at)) * (1 - part) + _at(scores, int(at) + 1) * part for at, part in multiples)

    steps = 4 * repeats
    return max((lag + step / steps for step in range(-2 * steps, 2 * steps + 1)), key=fit)


def _folded(values: Sequence[float], used: range, pitch: float) -> list[float]:
    """Return the median profile of a cell, in which a caption or a row with only the back is outvoted."""
    folded = []
    for phase in range(round(pitch)):
        places = (round(phase + step * pitch) for step in range(ceil(used.stop / pitch)))
        folded.append(median_low([values[at] for at in places if at in used] or [0]))
    return folded


def _symmetry(edge: list[float], phase: int) -> float:
    """Score, from 0 to 1, how well the far side of one card mirrors the near side of the next."""
    reach = len(edge) // 4
    window = [edge[(phase + step) % len(edge)] for step in range(-reach, reach + 2)]
    soft = [first + second for first, second in pairwise(window)]
    mean = fmean(soft)
    deviations = [value - mean for value in soft]
    return max(0, sum(map(mul, deviations, reversed(deviations)))) / (sum(map(mul, deviations, deviations)) + 1e-3)
