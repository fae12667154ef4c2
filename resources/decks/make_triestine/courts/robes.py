"""Flat cloth: its weaves, its trimmings and its embroidery."""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np

from resources.decks.kit.clipping import overlap
from resources.decks.kit.foliage import laurel_leaf
from resources.decks.kit.geometry import Shape, along, band, box, curve, oval, spline, symmetric
from resources.decks.kit.inks import BLACK, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

Motif = Callable[[Plate, str], None]
"""A motif draws in the given ink one repeat, 10 square, of a ribbon that runs along x."""


def lozenge(plate: Plate, ink: str) -> None:
    plate.flat("-4.6,0! 0,-3.5! 4.6,0! 0,3.5!", ink)


def tooth(plate: Plate, ink: str) -> None:
    plate.flat("-5,4.2! 0,-4! 5,4.2!", ink)


def chevron(plate: Plate, ink: str) -> None:
    plate.flat("-4.5,-4! 0,-4! 4.5,0! 0,4! -4.5,4! 0,0!", ink)


def twist(plate: Plate, ink: str) -> None:
    plate.flat("-5.5,4.2! 0.5,-4.2! 5.5,-4.2! -0.5,4.2!", ink)


def bead(plate: Plate, ink: str) -> None:
    plate.part(oval(0, 0, 2.7), ink, outline=0.6)


def ermine(plate: Plate, ink: str) -> None:
    plate.flat("-2,0! 0.6,-0.5 3,-1.6! 2.2,0! 3,1.6! 0.6,0.5", ink)
    for x, y in ((-3.2, 0), (-2.1, -1.1), (-2.1, 1.1)):
        plate.dot(x, y, 0.5, ink)


def quatrefoil(plate: Plate, ink: str) -> None:
    for _ in plate.around(4):
        plate.flat("0,0.4! 1.3,2.4 0,4.3! -1.3,2.4", ink)


def panel(plate: Plate, outline: Shape, ink: str) -> None:
    plate.part(outline, ink, outline=1.4)


def striped(plate: Plate, outline: str, ink: str, stripes: Sequence[str], angle: float, pitch: float) -> None:
    """Draw a panel with stripes of the inks in turn, `pitch` apart and leaning `angle` degrees from the upright."""
    points = spline(outline)
    cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
    turn = np.array([[cos, sin], [-sin, cos]])
    (left, top), (right, bottom) = (points @ turn.T).min(axis=0), (points @ turn.T).max(axis=0)
    patches = []
    for index, x in enumerate(np.arange(left + pitch / 4, right, pitch)):
        for reach, colour in ((pitch / 4 + 0.6, BLACK), (pitch / 4, stripes[index % len(stripes)])):
            # Slightly askew at the end, because Qt cuts wrongly with an exact upright rectangle.
            corners = [(x - reach, top - 1), (x + reach, top - 2), (x + reach, bottom + 2), (x - reach, bottom + 1)]
            patches.append((np.array(corners) @ turn, colour))
    plate.part(points, ink, outline=1.4, patches=patches)


def powdered(plate: Plate, outline: str, ink: str, motif: Motif, figure: str, pitch: float, scale: float = 1) -> None:
    """Draw a panel strewn with a motif in staggered rows, wherever a whole one fits."""
    points = spline(outline)
    panel(plate, points, ink)
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    rows = np.arange(top + pitch / 2, bottom, pitch * 0.62)
    for (row, y), column in product(enumerate(rows), np.arange(left, right, pitch)):
        x = column + row % 2 * pitch / 2
        if np.hypot(*(points - (x, y)).T).min() > 4.4 * scale and len(overlap(points, box(x, y, x + 1, y + 1))):
            with plate.at(x, y, scale, 90):
                motif(plate, figure)


def galloon(
    plate: Plate, path: str, width: float, ink: str, motif: Motif | None = None, figure: str = BLACK, edge: str = ""
) -> None:
    """Draw a woven ribbon, with a repeating motif and piping of the `edge` ink if given."""
    if edge:
        plate.part(band(path, width + 6, width + 6), edge, outline=1.1)
    plate.part(band(path, width, width), ink, outline=0.8 if edge else 1.1)
    if motif:
        repeats = max(1, round(np.hypot(*np.diff(curve(path), axis=0).T).sum() / width))
        for x, y, heading in along(path, 2 * repeats + 1)[1::2]:
            with plate.at(x, y, width / 10, heading):
                motif(plate, figure)


def cuff(plate: Plate, ink: str, ring: str = YELLOW) -> None:
    """Draw a dagged cuff spreading down from a wrist at the origin."""
    dags = symmetric("0,0! 13,0! 18,10 27,21! 17,18! 14,28! 6,21! 0,30!")
    plate.part(dags, ink)
    plate.line("-7,5 -11,21|0,6 0,23|7,5 11,21", 0.8)
    galloon(plate, "-14,0 0,2 14,0", 6, ring, bead, WHITE)


def rosette(plate: Plate, x: float, y: float, radius: float, ink: str, inner: str, petals: int = 10) -> None:
    girth = 44 / petals
    with plate.at(x, y, radius / 20):
        for scale, colour, start in ((1, ink, 0), (0.6, inner, 180 / petals)):
            with plate.at(scale=scale):
                for _ in plate.around(petals, start):
                    plate.part(f"0,0! {girth},-13 0,-20! {-girth},-13", colour, outline=0.8)
        plate.part(oval(0, 0, 4.4), YELLOW, outline=0.8)
        plate.dot(0, 0, 1.5)


def tulip(plate: Plate, x: float, y: float, angle: float, ink: str, leaves: str, scale: float = 1) -> None:
    """Draw an embroidered sprig, 50 high, growing from (x, y)."""
    with plate.at(x, y, scale, angle):
        plate.line("0,3 0,-32", 2)
        for _ in plate.both_sides():
            laurel_leaf(plate, 0, -2, -28, 21, leaves)
            laurel_leaf(plate, 0, -12, -42, 19, leaves)
        plate.part("0,-51! 5,-42 0,-28! -5,-42", YELLOW, outline=0.9)
        for _ in plate.both_sides():
            plate.part("0,-26! 7,-30 9,-39 13,-46! 4,-43 0.5,-35", ink, outline=0.9)


def buckle(plate: Plate, x: float, y: float, stone: str = RED) -> None:
    with plate.at(x, y):
        for _ in plate.around(4):
            plate.part(oval(0, 6, 4.8), YELLOW, outline=1)
            plate.dot(0, 7.4, 1.2)
        plate.part("0,-6.5! 6.5,0! 0,6.5! -6.5,0!", stone, outline=1)
        plate.dot(-1.2, -1.2, 1, WHITE)
