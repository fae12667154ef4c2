"""Skin: its inks, and the head, neck, nose and ears."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from resources.decks.kit.clipping import overlap
from resources.decks.kit.geometry import Shape
from resources.decks.kit.plate import Plate

CONTOUR = 2.6
_NECK = (150, 190)


@dataclass(frozen=True)
class Skin:
    """Hatching vanishes at 40 pixels, so a second flat ink lies under it to carry the modelling."""

    light: str
    shade: str
    blush: str
    lip: str


FAIR = Skin("#fbe3cc", "#ebbd9f", "#f3ab98", "#d9776c")
PALE = Skin("#f6dcc0", "#e0b593", "#eba892", "#cf8877")
OLIVE = Skin("#f0cba2", "#d7a276", "#e59f80", "#c27763")
RUDDY = Skin("#f3c8a4", "#dc9f79", "#e68f76", "#c96a5c")
TANNED = Skin("#e2ad7e", "#c18557", "#cf7f5c", "#b56450")
DARK = Skin("#b67c52", "#945c3a", "#a8623f", "#8c4638")


@contextmanager
def posed(plate: Plate, angle: float, down: float = 0) -> Iterator[None]:
    x, y = _NECK
    with plate.at(x, y + down, angle=angle), plate.at(-x, -y):
        yield


def flesh(plate: Plate, skin: Skin, outline: Shape, shadows: Sequence[Shape]) -> None:
    plate.part(outline, skin.light, outline=0)
    for area in shadows:
        _shadow(plate, skin, overlap(outline, area))
    plate.part(outline, "none", outline=CONTOUR, cast=False)


def blush(plate: Plate, skin: Skin, x: float, y: float, radius: float, radius_y: float) -> None:
    """Draw a blush in tapering strokes, since a disc of flat pink looks painted on."""
    for across in np.linspace(-0.88, 0.88, round(radius * 0.62)):
        middle, half = x + across * radius, radius_y * np.sqrt(1 - across**2)
        plate.line(f"{middle - half / 2},{y + half} {middle + half / 2},{y - half}", 2.3 - abs(across), skin.blush)


def _shadow(plate: Plate, skin: Skin, area: Shape) -> None:
    plate.part(area, skin.shade, -52, tone=0.24, auto=0, gap=3.3, bend=0.5, outline=0, cast=False)


def nose(plate: Plate, skin: Skin, contour: str, nostrils: str, shade: str) -> None:
    _shadow(plate, skin, shade)
    plate.line(contour, 2.3)
    plate.line(nostrils, 3.4)


def ear(plate: Plate, skin: Skin, x: float, y: float, scale: float = 1, angle: float = 8, flip: bool = False) -> None:
    """Draw an ear on the right of the head unless flipped; (x, y) is where it joins."""
    with plate.at(x, y, scale, -angle if flip else angle, flip):
        outline = "-4,-10 2,-20 11,-21 16,-11 14,3 9,13 5,21 -2,21 -5,12"
        plate.part(outline, skin.light, outline=2.2, patches=[("0,-6 6,-10 10,-3 7,7 1,10 2,2", skin.shade)])
        plate.line("0,-8 4,-15 10,-15 12,-7 9,4|7,-8 3,-4 4,2 1,6 4,10", 1.6)
