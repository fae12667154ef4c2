"""Skin and features. Every face places and shapes its own."""

import numpy as np

from resources.decks.kit.clipping import overlap
from resources.decks.kit.geometry import Shape, band, curve, oval, resample
from resources.decks.kit.inks import SKIN, WHITE
from resources.decks.kit.plate import Plate

NECKLINE = "-35,57 -21,70 2,75 24,63"

_SHADE = "#e8b78f"
_BLUSH = "#eda88c"
_LIPS = "#d2604c"
_IRIS = "#5a4630"


def skin(plate: Plate, outline: str, shadow: str, *hollows: str) -> None:
    """Draw the mask of the face; `shadow` is its turning side, and `hollows` are curves of lighter shade."""
    tints: list[tuple[Shape, str]] = [(shadow, _SHADE), *((band(hollow, 1, 6, 5, 0), _SHADE) for hollow in hollows)]
    dark: list[Shape] = [shadow, *(band(hollow, 0, 4, 0) for hollow in hollows)]
    plate.part(outline, SKIN, 58, auto=0, tone=-0.17, gap=1.35, outline=1.05, dark=dark, patches=tints)


def neck(plate: Plate, girth: float = 1) -> None:
    """Draw the neck under a turned head; a collar along `NECKLINE` finishes it."""
    with plate.at(-4, 0, stretch=girth):
        skin(
            plate,
            "-23,14! 20,30! 20,54 24,65! 2,75 -28,61! -23,44",
            "-26,10 24,30 22,58 8,62 -8,54 -24,44",
            "-16,44 -8,58 2,70",
        )


def blush(plate: Plate, x: float, y: float, radius: float) -> None:
    """Draw colour in a cheek, laid in with fine strokes."""
    with plate.at(x, y, radius, 35):
        for across in np.linspace(-0.9, 0.9, 7):
            reach = np.sqrt(1 - across**2)
            plate.line(f"{across},{-reach} {across - 0.1},0 {across},{reach}", 0.6, _BLUSH)


def eye(
    plate: Plate, x: float, half_width: float, opening: float, gaze: float, *, slant: float = 0, flip: bool = False
) -> None:
    """Draw an eye in its socket, with the tear duct on the right unless `flip`. A positive `gaze` looks right."""
    with plate.at(x, 0, angle=-slant if flip else slant, flip=flip, stretch=half_width / 9):
        top = -opening
        plate.flat("-10,-2 -4,-7.5 6,-8.5 12,-5 12,2 8,4 0,-1", _SHADE)
        white = f"-9,0.6! -3.5,{top} 3.5,{top} 9,1.6! 4,2.9 -3,3"
        plate.flat(white, WHITE)
        pupil = (-gaze if flip else gaze), -0.7
        plate.flat(overlap(white, oval(*pupil, 4.1, 3.9)), _IRIS)
        plate.flat(overlap(white, oval(*pupil, 2.5)))
        plate.dot(pupil[0] - 1.3, -1, 0.75, WHITE)
        plate.line(f"-11,1.4 -4,{top} 3.5,{top} 9.6,2", 1.5)
        plate.line(f"-9,1 -3,3.3 4,3.2 9,1.6|-10,-2.4 -3,{top / 2 - 4.8} 4,{top / 2 - 4.8} 9.6,-2", 0.6)
        plate.line("-4,6.4 2,6.4 7,4.4", 0.4)


def side_eye(plate: Plate, x: float, opening: float) -> None:
    with plate.at(x, 0):
        top = -opening
        plate.flat("-9,-1 -3,-7 7,-8 9,-2 6,5 -1,5", _SHADE)
        white = f"-7,1! 0,{top * 0.8} 4.6,{top}! 5.2,0 4,3.2! -1,2.6"
        plate.flat(white, WHITE)
        plate.flat(overlap(white, oval(3.4, -0.4, 2.8, 4)))
        plate.line(f"-9,1.6 0,{top * 0.8} 7.4,{top + 0.4}", 1.5)
        plate.line("-7,1.4 -1,2.9 5,3.6|-8,-2.4 -1,-6.2 5.4,-6.4|-4,6 0,7 4,6.4", 0.55)


def brows(plate: Plate, paths: str, width: float) -> None:
    """Draw the brows. Each runs from the nose outwards, and thins as it goes."""
    for path in paths.split("|"):
        plate.flat(band(path, width * 0.5, width, width * 0.75, 0.2))


def nose(plate: Plate, ridge: str, x: float, y: float, size: float = 1) -> None:
    """Draw a turned nose: `ridge` runs from the brow round the tip, and the near wing is at (x, y)."""
    top, level = curve(ridge)[0]
    plate.flat(f"{top - 7},{level + 2}! {top - 5},6 {x + 4},{y - 5} {x + 1},{y}! {x - 2},{y - 3} {top - 9},7", _SHADE)
    plate.flat(band(f"{x - 1},{y + 2} {x + 5},{y + 4} {x + 11},{y + 2}", 1, 4, 1), _SHADE)
    plate.fan(f"{top - 8},4 {top - 5.5},2", f"{x - 0.5},{y - 6} {x + 3.5},{y - 8}", 5, 0.35)
    plate.line(ridge, 1.15)
    nostril(plate, x, y, size)


def nostril(plate: Plate, x: float, y: float, size: float = 1) -> None:
    with plate.at(x, y, size):
        plate.line("1.4,-5 -2,-2.4 -2.4,1 0.6,2.8", 0.85)
        plate.line("1,2 4,0.9 7.6,2.6", 1.5)


def front_nose(plate: Plate, length: float, half_width: float) -> None:
    wing = half_width
    plate.flat(f"5,-7! 3,2 3.6,{length - 7} 2,{length}! {wing + 1},{length} {wing},{length - 7} 7,3", _SHADE)
    plate.flat(oval(1, length + 2, wing - 1, 2.4), _SHADE)
    plate.line(f"6,-8 3.8,-1 4,8 5,{length - 6}", 0.8)
    plate.fan("4.4,4 6.6,3", f"5,{length - 7} 8,{length - 8}", 5, 0.35)
    for _ in plate.both_sides():
        plate.line(f"{wing - 2},{length - 6.5} {wing + 0.6},{length - 2} {wing - 1.4},{length + 0.8}", 0.85)
        plate.line(f"{wing - 1.4},{length + 0.2} 3.6,{length - 0.4} 0,{length + 1.8} -1,{length + 1.6}", 1.25)


def mouth(plate: Plate, x: float, y: float, left: float, right: float, fullness: float, smile: float = 0) -> None:
    """Draw lips that reach `left` and `right` of the cleft at (x, y)."""
    with plate.at(x, y):
        upper, lower = -fullness * 0.75, fullness * 1.15
        plate.flat(oval(-1, lower + 3, 6, 2.2), _SHADE)
        plate.flat(
            f"{1 - left},{-smile * 0.7}! -2.6,{upper} 0,{upper + 1}! 2.2,{upper} {right - 0.6},{-smile * 0.6}!"
            f" {right * 0.45},{lower} {-left * 0.4},{lower}",
            _LIPS,
        )
        plate.line(f"-3.6,{lower * 0.5} 2,{lower * 0.55}", 0.7, _BLUSH)
        plate.line(f"{-left - 1},{-smile} {-left * 0.6},0.2 -3,-0.3 0,0.6 2.6,-0.3 {right + 0.6},{-smile * 0.8}", 1.05)
        plate.line(f"{-left * 0.5},{lower + 1.6} 0,{lower + 1.4} {right * 0.45},{lower + 1.2}", 0.8)
        plate.line(f"{-left},{-smile - 1.6} {-left - 1.4},{-smile} {-left - 1},{2 - smile}|-1,-8 -1.4,{upper - 1}", 0.5)


def side_mouth(plate: Plate, x: float, y: float, fullness: float, smile: float = 0) -> None:
    """Draw lips in profile, parting at (x, y) on the outline."""
    with plate.at(x, y):
        plate.flat(f"-9,0! 1.6,{-fullness}! -0.4,0! 1,{fullness * 0.8} -1.6,{fullness * 1.2}", _LIPS)
        plate.line(f"-12,{-smile} -6,0.2 1,0", 1.1)
        plate.line(f"-11.4,{-smile - 2} -13,{-smile} -12.4,{2.4 - smile}|-7,8 -4,7 -1.4,7.4", 0.55)


def lines(plate: Plate, paths: str) -> None:
    plate.line(paths, 0.6)


def moustache(plate: Plate, wings: str, ink: str, width: float) -> None:
    """Draw a moustache. Each wing starts under the nose."""
    for wing in wings.split("|"):
        plate.part(band(wing, width * 0.6, width, width * 0.6, 0.3), ink, outline=0.6, cast=False)
        spine = resample(curve(wing), 20)
        for offset in (-0.17, 0.17):
            plate.line(spine[:16] + np.array([0, offset * width]), 0.45)
