"""Heavy cloth, fur and the embroidery on them."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from resources.decks.kit.geometry import along, band, curve, normals, oval, resample, spline
from resources.decks.kit.inks import BLACK, GREEN, GREY, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate
from resources.decks.kit.relief import Window

_HAND_SCALE = 1.15


def drape(plate: Plate, outline: str, ink: str, folds: str = "", hatch: float = 35, depth: float = 7) -> None:
    """Draw a cross-hatched garment. Each of the `folds`, separated by "|", starts fine and deepens to `depth`."""
    paths = [fold for fold in folds.split("|") if fold]
    troughs = [band(fold, 1, depth * 0.8, depth, depth * 0.6) + np.array([1.5, 1.5]) for fold in paths]
    tone = 0.06 if ink == GREEN else 0.17
    plate.part(outline, ink, hatch, tone=tone, gap=2.1, bend=0.45, cross=True, auto=0.72, outline=1.4, dark=troughs)
    for fold in paths:
        plate.flat(band(fold, 0.1, 0.9, 1.4, 1 + depth / 6, 0.3))
        spine = resample(curve(fold), 20)
        plate.line((spine + normals(spine) * depth * 0.45)[5:18], 0.7)


def scrollwork(plate: Plate, path: str, width: float, ink: str = YELLOW, thread: str = BLACK) -> None:
    _border(plate, path, width, ink)
    for index, (x, y, heading) in enumerate(_repeats(path, width * 0.95)):
        with plate.at(x, y, width / 10, heading + 180 * (index % 2), flip=bool(index % 2)):
            plate.line("-7,-1 -3.4,1.6 0.6,2.8 3.2,0.2 1.4,-2.4 -1.2,-1.4 0.2,0.5", 0.95, thread)
            plate.line("-5,0.4 -4,-1.6 -2,-2.8", 1, thread)


def gems(plate: Plate, path: str, width: float, stone: str = RED, ink: str = YELLOW) -> None:
    _border(plate, path, width, ink)
    for x, y, heading in _repeats(path, width * 1.1):
        with plate.at(x, y, width / 10, heading):
            plate.part("-3.8,0! 0,-2.8! 3.8,0! 0,2.8!", stone, outline=0.6, cast=False)
            plate.dot(5.4, -1.6, 0.7)
            plate.dot(5.4, 1.6, 0.7)


def dagging(plate: Plate, path: str, width: float, ink: str, teeth: str) -> None:
    """Draw a border of triangles."""
    _border(plate, path, width, ink)
    for x, y, heading in _repeats(path, width * 0.62):
        with plate.at(x, y, width / 10, heading):
            plate.part("-3,-3.6! 3,-3.6! 0,3.6!", teeth, outline=0.6, cast=False)


def ermine(plate: Plate, outline: str, folds: str = "") -> None:
    troughs = [band(fold, 0, 6, 4) for fold in folds.split("|") if fold]
    plate.part(outline, WHITE, 75, gap=2, tone=-0.1, dark=troughs)
    for x, y in _scattered(outline, 14, 5):
        with plate.at(x, y):
            plate.flat("0,-3! 0.9,0 2.2,4! 0.6,3! 0,5.4! -0.6,3! -2.2,4! -0.9,0")
            plate.line("-2.4,-4 -0.6,-2|2.4,-4 0.6,-2", 0.7)


def brocade(plate: Plate, area: str, ink: str, spacing: float = 11) -> None:
    for x, y in _scattered(area, spacing, 4):
        with plate.at(x, y):
            plate.flat("0,-3.2! 0.8,-0.8! 2.6,0! 0.8,0.8! 0,3.2! -0.8,0.8! -2.6,0! -0.8,-0.8!", ink)


def mail(plate: Plate, outline: str) -> None:
    plate.part(outline, GREY, 60, gap=2, tone=-0.05)
    for x, y in _scattered(outline, 6, 2):
        plate.line(f"{x - 3},{y - 2} {x},{y + 2} {x + 3},{y - 2}", 1.2)


def clasp(plate: Plate, x: float, y: float, radius: float, stone: str = RED) -> None:
    with plate.at(x, y, radius / 10):
        plate.part(oval(0, 0, 10), YELLOW, outline=1.1)
        for _ in plate.around(12):
            plate.dot(0, 7.4, 1)
        plate.part(oval(0, 0, 4.8), stone, outline=0.9, cast=False)
        plate.dot(-1.5, -1.5, 1.1, WHITE)


@contextmanager
def wrist(plate: Plate, x: float, y: float, angle: float, flip: bool = False, cuff: str = YELLOW) -> Iterator[None]:
    """Draw one of the kit's hands, fingers towards `angle` degrees; its cuff is added afterwards."""
    with plate.at(x, y, _HAND_SCALE, angle + (180 if flip else 0), flip):
        yield
        plate.part("0,-8! 1.6,0 0,8! -12,10.6! -10.6,0 -12,-10.6!", cuff, 0, gap=1.7, outline=1.1, tone=-0.05)
        plate.line("-2.4,-8.4 -0.8,0 -2.4,8.4|-9.6,-10 -8.2,0 -9.6,10", 0.7)
        for across in (-6, -2, 2, 6):
            plate.dot(-4.6 - abs(across) / 7, across, 1)


def _border(plate: Plate, path: str, width: float, ink: str) -> None:
    plate.part(band(path, width, width), ink, outline=1)
    spine = curve(path)
    for side in (-0.4, 0.4) if width > 10 else ():
        plate.flat(band(spine + normals(spine) * side * width, 0.45, 0.45))


def _repeats(path: str, pitch: float) -> list[tuple[float, float, float]]:
    length = np.hypot(*np.diff(resample(curve(path), 30), axis=0).T).sum()
    return along(path, 2 * round(length / pitch) + 1)[1::2]


def _scattered(area: str, spacing: float, margin: int) -> Iterator[tuple[int, int]]:
    """Yield staggered rows of points at least `margin` inside the area."""
    outline = spline(area)
    window = Window.around(outline)
    inside = window.mask(outline)
    for row, y in enumerate(range(margin, len(inside) - margin, round(spacing * 0.8))):
        for x in range(margin + round(row % 2 * spacing / 2), inside.shape[1] - margin, round(spacing)):
            if inside[y - margin : y + margin + 1, x - margin + 1 : x + margin].all():
                yield x + window.left, y + window.top
