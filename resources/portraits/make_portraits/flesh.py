"""Skin: its inks, and the head, neck, nose and ears."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from resources.decks.kit.clipping import overlap
from resources.decks.kit.geometry import Shape
from resources.decks.kit.plate import Plate

CONTOUR = 2.6
_NAPE = (150, 190)


@dataclass(frozen=True)
class Skin:
    """Hatching vanishes at 40 pixels, so a second flat ink lies under it to carry the modelling."""

    light: str
    shade: str
    blush: str
    lip: str


FAIR = Skin("#fbe3cc", "#ebbd9f", "#f8cbb4", "#d9776c")
PALE = Skin("#f6dcc0", "#e0b593", "#f3c6aa", "#cf8877")
OLIVE = Skin("#f0cba2", "#d7a276", "#eeb894", "#c27763")
RUDDY = Skin("#f3c8a4", "#dc9f79", "#efae90", "#c96a5c")
TANNED = Skin("#e2ad7e", "#c18557", "#dd9a72", "#b56450")


@contextmanager
def posed(plate: Plate, angle: float, scale: float = 1, down: float = 0) -> Iterator[None]:
    """Tilts the head clockwise on its neck."""
    x, y = _NAPE
    with plate.at(x, y + down, scale, angle), plate.at(-x, -y):
        yield


def flesh(plate: Plate, skin: Skin, outline: Shape, shadows: Sequence[Shape], cheeks: Sequence[Shape] = ()) -> None:
    plate.part(outline, skin.light, outline=0, patches=[(cheek, skin.blush) for cheek in cheeks])
    for area in shadows:
        shadow(plate, skin, overlap(outline, area))
    plate.part(outline, "none", outline=CONTOUR, cast=False)


def shadow(plate: Plate, skin: Skin, area: Shape) -> None:
    plate.part(area, skin.shade, -52, tone=0.17, auto=0, gap=3.8, bend=0.5, outline=0, cast=False)


def nose(plate: Plate, skin: Skin, contour: str, nostrils: str, shade: str) -> None:
    plate.flat(shade, skin.shade)
    plate.line(contour, 2.3)
    plate.line(nostrils, 3.4)


def ear(plate: Plate, skin: Skin, x: float, y: float, scale: float = 1, angle: float = 8, flip: bool = False) -> None:
    """On the right of the head unless flipped; (x, y) is where it joins."""
    with plate.at(x, y, scale, -angle if flip else angle, flip):
        outline = "-4,-10 2,-20 11,-21 16,-11 14,3 9,13 5,21 -2,21 -5,12"
        plate.part(outline, skin.light, outline=2.2, patches=[("0,-6 6,-10 10,-3 7,7 1,10 2,2", skin.shade)])
        plate.line("0,-8 4,-15 10,-15 12,-7 9,4|7,-8 3,-4 4,2 1,6 4,10", 1.6)
