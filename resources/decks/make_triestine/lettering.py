"""Sets our capitals and digits, on a straight line or along a curve."""

from functools import cache
from itertools import pairwise

import numpy as np

from resources.decks.kit.geometry import Floats, Points, Shape, curve, normals, oval, resample, ribbon, spline
from resources.decks.kit.inks import BLACK
from resources.decks.kit.plate import Plate

from .glyphs import GLYPHS

_CAP_HEIGHT = 100
_THICK, _THIN = 21, 8.5
_SERIF = "-21,0! 21,0! 21,6! 11,8.5 4,19! -4,19! -11,8.5 -21,6!"
_WORD_SPACE = 48
_WHITE_BETWEEN_LETTERS = 30
_NEAREST_APPROACH = 7
# White deeper than this inside a letter (the mouth of a C) no longer looks like space between letters.
_DEEPEST_WHITE = 22


def letter(
    plate: Plate, text: str, x: float, y: float, height: float, *, widest: float = np.inf, fill: str = BLACK
) -> None:
    """Letter one line centred on (x, y), condensed if it would be wider than `widest`."""
    offsets, width = _layout(text)
    scale = height / _CAP_HEIGHT
    with plate.at(x, y, scale, stretch=min(1, widest / (width * scale))):
        for character, offset in offsets:
            for outline in _outlines(character):
                plate.flat(outline + np.array([offset - width / 2, -_CAP_HEIGHT / 2]), fill)


def letter_along(plate: Plate, text: str, path: Shape, height: float, fill: str = BLACK) -> None:
    """Letter one line centred on an open curve and standing square to it, condensed if the curve is too short."""
    points = resample(curve(path), 400)
    length = float(np.hypot(*np.diff(points, axis=0).T).sum())
    offsets, width = _layout(text)
    scale = height / _CAP_HEIGHT
    stretch = min(1, length / (width * scale))
    upwards = normals(points)
    for character, offset in offsets:
        left, right = _profile(character)
        middle = (left.min() + right.max()) / 2
        index = round((0.5 + (offset + middle - width / 2) * scale * stretch / length) * 399)
        angle = np.degrees(np.arctan2(upwards[index, 0], -upwards[index, 1]))
        with plate.at(points[index, 0], points[index, 1], scale, angle, stretch=stretch):
            for outline in _outlines(character):
                plate.flat(outline - (middle, _CAP_HEIGHT / 2), fill)


def text_width(text: str, height: float) -> float:
    return _layout(text)[1] * height / _CAP_HEIGHT


def _layout(text: str) -> tuple[list[tuple[str, float]], float]:
    """Return each character with its offset from the left edge, and the width of the line."""
    marked = [(character, index == 0) for word in text.split() for index, character in enumerate(word)]
    offset = -float(_profile(text[0])[0].min())
    placed = [(text[0], offset)]
    for (before, _), (character, begins_word) in pairwise(marked):
        offset += _advance(before, character) + _WORD_SPACE * begins_word
        placed.append((character, offset))
    return placed, offset + float(_profile(text[-1])[1].max())


def _advance(first: str, second: str) -> float:
    """Kern by eye: every pair has the same area of white between its letters, and none touch."""
    right, left = _profile(first)[1], _profile(second)[0]
    seen = np.maximum(right, right.max() - _DEEPEST_WHITE) - np.minimum(left, left.min() + _DEEPEST_WHITE)
    return float(max(seen.mean() + _WHITE_BETWEEN_LETTERS, (right - left).max() + _NEAREST_APPROACH))


@cache
def _profile(character: str) -> tuple[Floats, Floats]:
    """Return the leftmost and rightmost ink in each of twenty rows."""
    points = np.vstack([resample(np.vstack([outline, outline[:1]]), 300) for outline in _outlines(character)])
    rows = (points[:, 1] * 20 // _CAP_HEIGHT).clip(0, 19)
    ink = [points[rows == row, 0] for row in range(20)]
    return np.array([row.min() for row in ink]), np.array([row.max() for row in ink])


@cache
def _outlines(character: str) -> list[Points]:
    glyph = GLYPHS[character]
    return [
        *(_downstroke(curve(ends)) for ends in _each(glyph.thick)),
        *(ribbon(curve(path), _THIN) for path in _each(glyph.thin)),
        *(_swelling(curve(path)) for path in _each(glyph.swelling)),
        *(_serif(*_point(middle)) for middle in _each(glyph.serifs)),
        *(spline(outline) for outline in _each(glyph.solids)),
        *(oval(*_point(centre), 11.5) for centre in _each(glyph.balls)),
    ]


def _downstroke(spine: Points) -> Points:
    """Return a stroke that is cut level at both ends, however it leans."""
    run, rise = spine[-1] - spine[0]
    across = np.array([_THICK / 2 * np.hypot(run, rise) / rise, 0])
    return np.array([spine[0] - across, spine[0] + across, spine[-1] + across, spine[-1] - across])


def _swelling(spine: Points) -> Points:
    """Return a stroke as an oval pen leaves it, with both ends running out to a hairline."""
    spine = _smoothed(spine)
    outward = normals(spine)
    share = np.linspace(0, 1, len(spine))
    swell = np.abs(outward[:, 0]) ** 2.5 * (np.minimum(share, 1 - share) * 6).clip(0, 1)
    return ribbon(spine, _THIN + (_THICK + 1.5 - _THIN) * swell)


def _smoothed(spine: Points) -> Points:
    """Even out the turning at the spline's knots, which a wide pen would show as lumps."""
    points = resample(spine, 90)
    for _ in range(10):
        points[1:-1] = (points[:-2] + 2 * points[1:-1] + points[2:]) / 4
    return points


def _serif(x: float, y: float) -> Points:
    return np.asarray(spline(_SERIF) * (1, -1 if y else 1) + (x, y))


def _point(text: str) -> tuple[float, float]:
    x, y = text.split(",")
    return float(x), float(y)


def _each(strokes: str) -> list[str]:
    return strokes.split("|") if strokes else []
