"""Curves and outlines as dense arrays of points, in card units (300 x 500, y down).

A shape is either such an array or a string "x,y x,y! ...": a spline passes through the points and "!" makes a corner.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Points = NDArray[np.float64]
Shape = str | Points

CARD_WIDTH = 300
"""This is the width of the widest pattern. A narrower one uses the left part of the plate."""
CARD_HEIGHT = 500

_SPLINE_STEP = 0.7
_HANDLE_LENGTH = 0.35


def spline(shape: Shape, closed: bool = True) -> Points:
    """Return the points along a shape; arrays pass through unchanged."""
    if not isinstance(shape, str):
        return shape
    tokens = shape.split()
    knots = np.array([[float(value) for value in token.rstrip("!").split(",")] for token in tokens])
    corners = [token.endswith("!") for token in tokens]
    if not closed:
        corners[0] = corners[-1] = True
    steps = np.roll(knots, -1, axis=0) - knots
    chords = _unit(steps)
    tangents = _unit(chords + np.roll(chords, 1, axis=0))
    pieces = []
    for start in range(len(knots) if closed else len(knots) - 1):
        end = (start + 1) % len(knots)
        chord, leaving, arriving = chords[start], tangents[start], tangents[end]
        if corners[start]:
            leaving = chord if corners[end] else _unit(1.5 * chord - 0.5 * arriving)
        if corners[end]:
            arriving = _unit(1.5 * chord - 0.5 * leaving)
        pieces.append(_bezier(knots[start], leaving, knots[end], arriving))
    return np.vstack(pieces if closed else [*pieces, knots[-1:]])


def curve(shape: Shape) -> Points:
    """Return the points along an open spline."""
    return spline(shape, closed=False)


def oval(x: float, y: float, radius: float, radius_y: float | None = None) -> Points:
    radius_y = radius if radius_y is None else radius_y
    turn = np.linspace(0, 2 * np.pi, int(24 + max(radius, radius_y) * 5), endpoint=False)
    return np.column_stack([x + radius * np.cos(turn), y + radius_y * np.sin(turn)])


def box(left: float, top: float, right: float, bottom: float) -> Points:
    return spline(f"{left},{top}! {right},{top}! {right},{bottom}! {left},{bottom}!")


def symmetric(right_half: str) -> str:
    """Return the whole outline about x = 0, from its right half, which starts and ends on the axis."""
    tokens = right_half.split()
    left_half = [token[1:] if token.startswith("-") else "-" + token for token in tokens[-2:0:-1]]
    return " ".join(tokens + left_half)


def normals(points: Points) -> Points:
    """Return unit vectors to the left of the direction of travel, as seen on the card."""
    heading = _unit(np.gradient(points, axis=0))
    return np.column_stack([heading[:, 1], -heading[:, 0]])


def ribbon(spine: Points, widths: Floats | float) -> Points:
    """Return the outline of a strip with the given width at each point of its spine."""
    offset = normals(spine) * np.reshape(widths, (-1, 1)) / 2
    return np.vstack([spine + offset, (spine - offset)[::-1]])


def band(spine: Shape, *widths: float) -> Points:
    """Return a strip along an open spline; the widths are spread evenly from its start to its end."""
    points = curve(spine)
    strip = ribbon(points, np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(widths)), widths))
    return resample(np.vstack([strip, strip[:1]]), len(strip) + int(3 * (widths[0] + widths[-1])))[:-1]


def resample(points: Points, count: int) -> Points:
    """Return `count` points evenly spaced along a polyline, both ends included."""
    travelled = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    stops = np.linspace(0, travelled[-1], count)
    return np.column_stack([np.interp(stops, travelled, points[:, axis]) for axis in (0, 1)])


def along(path: Shape, count: int) -> list[tuple[float, float, float]]:
    """Return `count` evenly spaced (x, y, heading in degrees) along an open spline: for studs, stitches and leaves."""
    points = resample(curve(path), (count - 1) * 8 + 1)
    heading = np.gradient(points, axis=0)
    angles = np.degrees(np.arctan2(heading[:, 1], heading[:, 0]))
    return [(float(x), float(y), float(angle)) for (x, y), angle in zip(points[::8], angles[::8], strict=True)]


def signed_area(outline: Points) -> float:
    """Return the area, which is positive when the outline runs clockwise on the card."""
    following = np.roll(outline, -1, axis=0)
    return float(np.sum(outline[:, 0] * following[:, 1] - outline[:, 1] * following[:, 0]) / 2)


def _unit(vectors: Points) -> Points:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


def _bezier(start: Points, leaving: Points, end: Points, arriving: Points) -> Points:
    length = float(np.hypot(*(end - start)))
    first, second = start + leaving * length * _HANDLE_LENGTH, end - arriving * length * _HANDLE_LENGTH
    t = np.linspace(0, 1, max(5, int(length / _SPLINE_STEP)), endpoint=False)[:, None]
    return np.asarray((1 - t) ** 3 * start + 3 * t * (1 - t) ** 2 * first + 3 * t**2 * (1 - t) * second + t**3 * end)
