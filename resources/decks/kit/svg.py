"""Writes a card as compact SVG made of plain filled paths."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from .geometry import CARD_HEIGHT, Points, signed_area
from .inks import BLACK, CARD_EDGE, PAPER
from .printing import Inked

_CORNER_RADIUS = 18
_STEPS_PER_UNIT = 10
_TOLERANCE = 0.12
# Qt fills a few short paths much faster than one long one.
_OUTLINES_PER_PATH = 6


def card_svg(areas: Sequence[Inked], half: Sequence[Inked], width: int) -> str:
    """Return the document: the paper, both heads of a double-headed card, then the other areas of ink in order."""
    centre = f"{width * _STEPS_PER_UNIT // 2} {CARD_HEIGHT * _STEPS_PER_UNIT // 2}"
    heads = ['<g id="half">', *_paths(half), "</g>", f'<use xlink:href="#half" transform="rotate(180 {centre})"/>']
    paper = [_rounded_card(width, 0, CARD_EDGE), _rounded_card(width, 1, PAPER)]
    return _document(width, CARD_HEIGHT, paper, [*(heads if half else ()), *_paths(areas)], has_links=bool(half))


def picture_svg(areas: Sequence[Inked], width: int, height: int) -> str:
    return _document(width, height, [], list(_paths(areas)), has_links=False)


def _document(width: int, height: int, ground: list[str], ink: list[str], *, has_links: bool) -> str:
    links = ' xmlns:xlink="http://www.w3.org/1999/xlink"' if has_links else ""
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg"{links} viewBox="0 0 {width} {height}">',
            *ground,
            f'<g transform="scale({1 / _STEPS_PER_UNIT})" fill="{BLACK}" fill-rule="nonzero">',
            *ink,
            "</g>",
            "</svg>\n",
        ]
    )


def _rounded_card(width: int, inset: int, fill: str) -> str:
    size = f'width="{width - 2 * inset}" height="{CARD_HEIGHT - 2 * inset}"'
    return f'<rect x="{inset}" y="{inset}" {size} rx="{_CORNER_RADIUS - inset}" fill="{fill}"/>'


def _paths(areas: Sequence[Inked]) -> Iterator[str]:
    for ink, run in groupby(areas, key=lambda area: area[1]):
        outlines = [_path_data(outline) for outline, _ in run]
        fill = "" if ink == BLACK else f' fill="{ink}"'
        for start in range(0, len(outlines), _OUTLINES_PER_PATH):
            yield f'<path{fill} d="{"".join(outlines[start : start + _OUTLINES_PER_PATH])}"/>'


def _path_data(outline: Points) -> str:
    # Outlines that share a path must wind the same way, or their overlaps would become holes.
    clockwise = outline if signed_area(outline) >= 0 else outline[::-1]
    points = np.round(_simplified(clockwise) * _STEPS_PER_UNIT).astype(int)
    steps = " ".join(map(str, np.diff(points, axis=0).ravel().tolist())).replace(" -", "-")
    return f"M{points[0, 0]} {points[0, 1]}l{steps}z"


def _simplified(points: Points) -> Points:
    """Simplify a line by Ramer-Douglas-Peucker, splitting every span that is too coarse in the same pass."""
    positions = points[:, 0] + 1j * points[:, 1]
    keep = np.zeros(len(points), dtype=np.bool_)
    keep[[0, -1]] = True
    while True:
        kept = np.flatnonzero(keep)
        span = np.cumsum(keep[:-1]) - 1
        start = positions[kept[span]]
        chord, offset = positions[kept[span + 1]] - start, positions[:-1] - start
        share = ((offset * chord.conj()).real / (np.abs(chord) ** 2 + 1e-9)).clip(0, 1)
        error = np.abs(offset - share * chord)
        worst = (error > _TOLERANCE) & (error == np.maximum.reduceat(error, kept[:-1])[span])
        if not worst.any():
            return points[keep]
        candidates = np.flatnonzero(worst)
        keep[candidates[np.diff(span[candidates], prepend=-1) > 0]] = True
