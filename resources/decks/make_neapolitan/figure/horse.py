"""What the four horses are made of. Each has its own outlines, in a module beside its knight."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from resources.decks.kit.costume import braid
from resources.decks.kit.geometry import Points, Shape, along, band, curve, normals, oval, resample
from resources.decks.kit.inks import WHITE, YELLOW
from resources.decks.kit.plate import Plate

Markings = Sequence[tuple[Shape, str]]

DARK_HORN = "#6d5d52"
PALE_HORN = "#d9bf94"
_IRIS = "#6b3c1c"


@dataclass(frozen=True)
class Coat:
    ink: str
    tone: float


def body(plate: Plate, outline: str, coat: Coat, muscles: str, hollows: str, markings: Markings) -> None:
    """Draw the neck, trunk and near legs as one form.

    `muscles` are shaded strokes and `hollows` shapes, separated by "|".
    """
    dark: list[Shape] = [*(band(muscle, 1, 7, 6, 1) for muscle in muscles.split("|")), *hollows.split("|")]
    plate.part(outline, coat.ink, 32, gap=2.3, cross=True, tone=coat.tone, auto=0.85, dark=dark, patches=markings)
    plate.line(muscles, 1.3)


def far_leg(plate: Plate, outline: str, coat: Coat, hatch: float, markings: Markings) -> None:
    """Draw a leg on the other side of the body, in its shadow."""
    plate.part(outline, coat.ink, hatch, tone=coat.tone + 0.1, gap=2.4, auto=0.85, patches=markings)


def head(plate: Plate, outline: str, coat: Coat, hollows: str, markings: Markings) -> None:
    plate.part(
        outline, coat.ink, 115, gap=2, tone=coat.tone - 0.04, auto=0.6, dark=hollows.split("|"), patches=markings
    )


def stocking(top: str, length: float = 90) -> Points:
    """Return a marking that lies to the right of the way its `top` runs, and is frayed there into the coat's hairs."""
    edge = resample(curve(top), 29)
    down = -normals(edge)
    fray = np.resize((-5, 2, -8, 1, -3, 4, -6, 0), len(edge))[:, None]
    return np.vstack([edge + down * fray, edge[[-1, 0]] + down.mean(axis=0) * length])


def hoof(plate: Plate, x: float, y: float, angle: float = 0, scale: float = 1, horn: str = DARK_HORN) -> None:
    """Draw a hoof that hangs from the middle of the coronet, toe to the right."""
    with plate.at(x, y, scale, angle):
        plate.part("-8,2.6! 0,-1.6 7.6,-4! 15,10.4! 4,12 -8.4,10.6!", horn, 70, gap=2.3, tone=-0.08)
        plate.line("-8,8.6 3,9.8 14,8.4", 0.9)


def ear(plate: Plate, x: float, y: float, angle: float, coat: Coat, scale: float = 1) -> None:
    with plate.at(x, y, scale, angle):
        rim = "-4,3 -6.4,-8 -3.6,-18 2,-25! 5,-16 6,-7 3.6,3"
        plate.part(rim, coat.ink, outline=0)
        plate.line(rim, 1.6)
        plate.flat("1.6,-20! 3.4,-9 1,0! -1.2,-9")
        plate.line("-2,-16 -4,-8 -2.6,0", 0.7)


def eye(plate: Plate, x: float, y: float, angle: float, scale: float = 1) -> None:
    """Draw an eye with its inner corner on the right."""
    with plate.at(x, y, scale, angle):
        plate.flat("-7,0! -2,-3.9 3.6,-3.2 7.4,1.8! 0,3.6")
        plate.line("-3.6,0.4 -0.4,2.2 3.4,0.8", 1.3, _IRIS)
        plate.dot(-0.8, -1.4, 1.1, WHITE)
        plate.line("-8,-3 0,-7 3,-6.4 8,-2|-5,4.4 0,5.8 6,4.6", 0.85)


def nostril(plate: Plate, x: float, y: float, angle: float, scale: float = 1) -> None:
    with plate.at(x, y, scale, angle):
        plate.flat("-5,-1.6! -1,-3 3.6,-1.4 4,2 1,2.4 -1,0")
        plate.line("-6,-3.4 0,-5.2 5.6,-2.6 5.6,3.6 0,4.6", 0.85)


def bridle(plate: Plate, straps: str, ink: str, bosses: Sequence[tuple[float, float]], stone: str) -> None:
    """Draw a bridle. The `straps` are separated by "|"."""
    for strap in straps.split("|"):
        braid(plate, strap, 3.4, ink)
    for x, y in bosses:
        plate.part(oval(x, y, 3.9), YELLOW, outline=0.9, cast=False)
        plate.dot(x, y, 1.9, stone)


def tassels(plate: Plate, path: str, count: int, ink: str) -> None:
    """Draw a row of pendants hanging from a strap or a hem."""
    for x, y, _ in along(path, count):
        with plate.at(x, y):
            plate.part("0,0! 2.4,4 3.4,11! -3.4,11! -2.4,4", ink, outline=0.75, cast=False)
            plate.line("-1,6 -1.2,11|1,6 1.2,11|-2.4,4.4 2.4,4.4", 0.7)
