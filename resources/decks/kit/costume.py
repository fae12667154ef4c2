"""Cloth, trimmings and headgear."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from .geometry import Points, Shape, along, band, curve, normals, oval, resample, symmetric
from .inks import BLACK, RED, WHITE, YELLOW
from .plate import Plate


def cloth(
    plate: Plate,
    outline: str,
    ink: str,
    folds: str = "",
    *,
    hatch: float = 25,
    tone: float = 0,
    depth: float = 5,
    dark: Sequence[Shape] = (),
) -> None:
    """Draw a garment.

    Each of the `folds`, separated by "|", is a stroke in a trough of shade that widens to `depth`.
    """
    troughs = [band(fold, 0, depth * 0.8, depth) + np.array([depth / 3, 0]) for fold in folds.split("|") if fold]
    plate.part(outline, ink, hatch, tone=tone + 0.04, gap=2.5, bend=0.35, dark=[*troughs, *dark])
    if folds:
        plate.line(folds, 1.1 + depth / 8)


def braid(plate: Plate, path: str, width: float, ink: str = YELLOW, studs: int = 0, stud: str = BLACK) -> None:
    """Draw a hem, strap or placket."""
    plate.part(band(path, width, width), ink, outline=0.9, cast=False)
    if studs:
        for x, y, _ in along(path, 2 * studs + 1)[1::2]:
            plate.dot(x, y, width * 0.21, stud)


def belt(plate: Plate, path: str, x: float, y: float, stone: str = RED, ink: str = YELLOW) -> None:
    """Draw a belt with a jewelled clasp at (x, y)."""
    plate.part(band(path, 9, 10, 9), ink, 90, gap=2.2, outline=1.1)
    jewel(plate, x, y, 7.5, stone)


def jewel(plate: Plate, x: float, y: float, radius: float, stone: str = RED) -> None:
    with plate.at(x, y, radius / 8):
        plate.part(symmetric("0,-9 4.4,-4.4! 9,0 4.4,4.4! 0,9"), YELLOW, outline=0.9)
        plate.part(oval(0, 0, 4), stone, outline=0.7, cast=False)
        plate.dot(-1.2, -1.2, 1, WHITE)


def buttons(plate: Plate, path: str, count: int, ink: str = YELLOW) -> None:
    for x, y, _ in along(path, count):
        plate.part(oval(x, y, 2.3), ink, outline=0.7, cast=False)


def sprig(plate: Plate, x: float, y: float, scale: float = 1, ink: str = YELLOW) -> None:
    with plate.at(x, y, scale):
        for _ in plate.around(4):
            plate.flat("0,1! 2,4 0,7.5! -2,4", ink)


def ermine(plate: Plate, path: str, count: int) -> None:
    for x, y, _ in along(path, count):
        with plate.at(x, y):
            plate.flat("0,-4! 0.8,0 2.2,4! 0,3! -2.2,4! -0.8,0")


def ruff(plate: Plate, neckline: str, edge: str, lobes: int, ink: str = WHITE, eyelets: bool = False) -> None:
    """Draw a pleated collar between two curves, scalloped along the second."""
    inner, outer = (resample(curve(path), 2 * lobes + 1) for path in (neckline, edge))
    outer[::2] += (inner - outer)[::2] * 0.24
    scallops = " ".join(_knot(point) + "!" * (index % 2 == 0) for index, point in enumerate(outer))
    plate.part(f"{scallops} {_knot(inner[-1])}! {_knot(inner[lobes])} {_knot(inner[0])}!", ink, outline=1)
    for start, end in zip(inner[2:-1:2], outer[2:-1:2], strict=True):
        plate.line(f"{_knot(start)} {_knot(end)}", 1)
    if eyelets:
        for x, y in (outer * 0.7 + inner * 0.3)[1::2]:
            plate.dot(x, y, 1.2)


def puff(plate: Plate, x: float, y: float, angle: float, ink: str, slash: str, scale: float = 1) -> None:
    """Draw a slashed shoulder puff, hanging down when `angle` is 0."""
    with plate.at(x, y, scale, angle):
        plate.part(symmetric("0,-21 12,-16 18,-1 16,12 12,19! 0,21"), ink, 15, gap=2.3)
        for across in (-9, 0, 9):
            opening = f"{across * 0.6},-15! {across * 1.2 + 2.2},1 {across * 0.85},16! {across * 1.2 - 2.2},1"
            plate.part(opening, slash, outline=0.7, cast=False)
        braid(plate, "-13,19 0,22 13,19", 5)


def bow(plate: Plate, x: float, y: float, ink: str, flip: bool = False) -> None:
    """Draw a knot of ribbon with its ends falling to the right."""
    with plate.at(x, y, flip=flip):
        plate.part("0,0! 8,8 14,22! 9,20! 6,25! 4,12", ink, 20, gap=2, outline=0.9)
        plate.part("0,0! 4,-10 11,-11 10,-4", ink, outline=0.9)
        plate.part("0,0! 10,-3 16,2 10,6", ink, outline=0.9)
        plate.line("2,-2 7,-7|3,0 11,2", 1.2)
        plate.part(oval(1, 0, 3), ink, outline=0.9)


def plume(plate: Plate, spine: str, width: float, ink: str) -> None:
    """Draw an ostrich feather, fullest near its drooping tip."""
    quill = resample(curve(spine), 27)
    share = np.linspace(0, 1, len(quill))
    reach = normals(quill) * (width / 2 * np.sin(np.pi * (0.03 + 0.96 * share**1.4)) ** 0.7)[:, None]
    reach[1::2] *= 0.84
    sides = quill + reach, quill - reach
    upper, lower = ([_knot(point) + "!" * (n % 2) for n, point in enumerate(side[:-1])] for side in sides)
    plate.part(" ".join([*upper, _knot(quill[-1]), *lower[::-1]]), ink, outline=0.9)
    for side in sides:
        for n in range(5, len(quill) - 1):
            barb = quill[n - 5], quill[n - 2] * 0.55 + side[n - 2] * 0.45, side[n]
            plate.line(" ".join(map(_knot, barb)), 0.85 if n % 2 else 0.45)


def crown(plate: Plate, ink: str, stone: str, points: int, height: float, flare: float, notch: float) -> None:
    """Draw a spiked crown on a head; the gaps between its points reach `notch` of the way down."""
    tips = resample(curve(f"{-20 - flare},{-14 - height} -1,{-19 - height} {18 + flare},{-14 - height}"), points)
    spikes = [_knot(tips[0]) + "!"]
    for left, right in pairwise(tips):
        x, y = (left + right) / 2
        spikes += [f"{x * 0.84:.2f},{y + (height - 4) * notch:.2f}!", _knot(right) + "!"]
    plate.part(" ".join(["-20,-16! -21,-25", *spikes, "19,-25 18,-16! -1,-18"]), ink, 90, gap=2.1, tone=0.06)
    for x, y in tips[1:-1]:
        plate.line(f"{x * 0.96},{y + 5} {x * 0.74},-21", 1.2)
    for x, y in tips:
        plate.part(oval(x, y, 2.3), YELLOW, outline=0.8, cast=False)
    circlet = "-21,-16.5 -1,-19.5 19,-17"
    braid(plate, circlet, 7)
    for x, y, _ in along(circlet, 11)[1::2]:
        plate.part(oval(x, y, 2.2, 1.7), stone, outline=0.5, cast=False)


def _knot(point: Points) -> str:
    return f"{point[0]:.2f},{point[1]:.2f}"


def lining(plate: Plate, outline: str, ink: str, folds: str, tone: float) -> None:
    """Draw the inside of a mantle: evenly dark, so that the figure stands out against it."""
    troughs = [band(fold, 0, 7, 10) for fold in folds.split("|")]
    plate.part(outline, ink, 130, tone=tone, gap=2.6, bend=0.1, auto=0.45, dark=troughs)
    plate.line(folds, 2.2)
