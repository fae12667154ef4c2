"""These functions move a rough division of one axis of a montage onto the edges of the cards.

`ink` gives, for each line of pixels, the share of it that is not the colour of the ground. `fill` gives, for each
column (or row) of cells, the share of them that hold a card.
"""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean, median

from tressette_desktop.features.decks.montage.grid import Axis

_BARE = 0.01
_BORDER = 0.05
"""Cards that show no edge are given a blank border of this share of their size."""


def solid_bands(rough: Axis, ink: Sequence[float], fill: Sequence[float]) -> Axis | None:
    """Fit the axis to cards that differ from the ground all over, whatever is written between them."""
    nears: dict[int, float] = {}
    fars: dict[int, float] = {}
    for index in range(rough.count):
        middle = min(max(round(rough.start + (index + 0.5) * rough.pitch), 0), len(ink))
        near = far = middle
        while near > 0 and ink[near - 1] > 0.55 * fill[index]:
            near -= 1
        while far < len(ink) and ink[far] > 0.55 * fill[index]:
            far += 1
        if 0.6 * rough.pitch < far - near < rough.pitch:
            nears[index], fars[index] = near, far
    return _fitted(rough, nears, fars) if len(nears) >= max(2, 0.6 * rough.count) else None


def between_gutters(rough: Axis, ink: Sequence[float], fill: Sequence[float]) -> Axis | None:
    """Fit the axis to cards with straight edges and ground between them."""
    nears: dict[int, float] = {}
    fars: dict[int, float] = {}
    for index in range(rough.count + 1):
        level = 0.5 * max(fill[max(0, index - 1) : index + 1])
        seam = _bare_line_near(ink, rough.start + index * rough.pitch, rough.pitch, level / 2)
        if seam is None:
            continue
        if index < rough.count and (near := _edge(ink, seam, 1, rough.pitch, fill[index])) is not None:
            nears[index] = near
        if index > 0 and (far := _edge(ink, seam, -1, rough.pitch, fill[index - 1])) is not None:
            fars[index - 1] = far + 1
    gutters = sum(index in fars and index + 1 in nears for index in range(rough.count))
    if not nears or not fars or gutters < 0.6 * (rough.count - 1):
        return None
    return _fitted(rough, nears, fars)


def side_by_side(rough: Axis, ink: Sequence[float], fill: Sequence[float]) -> Axis | None:
    """Fit the axis to cards that touch, in a block that ends at the ground or at the edge of the image."""
    reach = 2 + round(0.07 * rough.pitch)
    ends = []
    for guess, step, share in ((rough.start, 1, fill[0]), (rough.end - 1, -1, fill[-1])):
        outside = round(guess) - step * reach
        if not 0 <= outside < len(ink):
            outside = 0 if step > 0 else len(ink) - 1
            if ink[outside] > share / 2:
                ends.append(outside)
                continue
        while ink[outside] > 0.15 * share and abs(outside - guess) > 1 and 0 <= outside + step < len(ink):
            outside += step  # Past a caption that is close to the cards.
        found = _edge(ink, outside, step, rough.pitch, share)
        if found is None or abs(found - guess) >= reach:
            return None
        ends.append(found)
    return Axis(rough.count, ends[0], ends[1] + 1)


def around_drawings(rough: Axis, ink: Sequence[float]) -> Axis:
    """Fit the axis to cards that are the colour of the ground, so that only their drawings show."""
    whole = Axis(rough.count, 0, len(ink))
    is_nearly_whole = max(abs(rough.start), abs(rough.end - len(ink))) < 0.06 * rough.pitch
    if is_nearly_whole and all(ink[whole.span(index)[0]] < 5 * _BARE for index in range(1, whole.count)):
        return whole
    before, after = [], []
    for index in range(rough.count):
        near, far = rough.span(index)
        if drawn := [at for at in range(max(0, near), min(far, len(ink))) if ink[at] > _BARE]:
            before.append(drawn[0] - near)
            after.append(far - drawn[-1] - 1)
    if not before:
        return rough
    lead, trail = (sorted(each)[len(each) // 4] for each in (before, after))
    gap = max(0, lead + trail - 2 * _BORDER * rough.pitch)
    shift = (lead - trail) / 2
    return Axis(rough.count, rough.start + shift + gap / 2, rough.end + shift - gap / 2, gap)


def single_band(ink: Sequence[float]) -> Axis:
    """Locate the only row or column: the longest run of inked lines, with a little ground on each side."""
    runs = [list(run) for is_inked, run in groupby(range(len(ink)), lambda at: ink[at] > 3 * _BARE) if is_inked]
    band = max(runs, key=len, default=[0, len(ink) - 1])
    border = _BORDER * (band[-1] - band[0])
    return Axis(1, band[0] - border, band[-1] + 1 + border).within(len(ink))


def _bare_line_near(ink: Sequence[float], guess: float, pitch: float, level: float) -> int | None:
    reach = 1 + round(0.05 * pitch)
    middle = min(max(round(guess), 0), len(ink) - 1)
    near = range(max(0, middle - reach), min(len(ink), middle + reach + 1))
    barest = min(near, key=lambda at: ink[at] + 0.1 * abs(at - middle) / reach)
    return barest if ink[barest] < level else None


def _edge(ink: Sequence[float], start: int, step: int, pitch: float, fill: float) -> int | None:
    """Find the first line that is mostly card. Return None if the ink rises gradually, as it does at a drawing."""
    ramp = 0
    for at in range(start, min(max(start + step * round(0.35 * pitch), -1), len(ink)), step):
        if ink[at] > 0.55 * fill:
            return at if ramp <= 1 + 0.03 * pitch else None
        ramp = ramp + 1 if ink[at] > 0.15 * fill else 0
    return None


def _fitted(rough: Axis, nears: dict[int, float], fars: dict[int, float]) -> Axis | None:
    """Return the even division through the edges found, if all but a few strays lie on it."""
    slopes = [
        (edges[last] - edges[first]) / (last - first)
        for edges in (nears, fars)
        for first in edges
        for last in edges
        if last - first >= rough.count // 3 and last > first
    ]
    pitch = median(slopes) if slopes else rough.pitch
    start, far = (_middle([at - index * pitch for index, at in edges.items()]) for edges in (nears, fars))
    gap = max(0, pitch - (far - start)) if rough.count > 1 else 0
    axis = Axis(rough.count, start, far + (rough.count - 1) * pitch, gap)
    misses = [
        abs(at - axis.span(index)[side]) for side, edges in enumerate((nears, fars)) for index, at in edges.items()
    ]
    return axis if sum(miss <= 1 + 0.02 * pitch for miss in misses) >= 0.8 * len(misses) else None


def _middle(values: list[float]) -> float:
    quarter = (len(values) + 1) // 4
    return fmean(sorted(values)[quarter : len(values) - quarter])
