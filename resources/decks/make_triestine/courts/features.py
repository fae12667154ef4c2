"""What faces are made of. In head units the eyes are at y = 0 and the chin near y = 37; turned heads face right."""

import numpy as np

from resources.decks.kit.clipping import overlap
from resources.decks.kit.geometry import Points, band, curve, oval, resample, spline
from resources.decks.kit.inks import BLACK, WHITE
from resources.decks.kit.plate import Plate

from .inks import BLUSH, CHESTNUT, FLESH, FLESH_IN_SHADE, LIPS


def skin(plate: Plate, outline: str, shadows: str, cheeks: str = "") -> None:
    """Draw flesh with one flat tone of shade. `shadows` and `cheeks` are shapes separated by "|"."""
    tints = ((cheeks, BLUSH), (shadows, FLESH_IN_SHADE))
    patches = [(shape, ink) for shapes, ink in tints for shape in shapes.split("|") if shape]
    plate.part(outline, FLESH, patches=patches)


def neck(plate: Plate, x: float = 0, half_width: float = 14) -> None:
    """Draw the neck from under the jaw down to a collar at y = 50."""
    with plate.at(x, 0, stretch=half_width / 14):
        skin(plate, "-14,14! 14,14! 13.4,36 16,50! 0,57 -16,50! -13.6,36", "-18,10! 18,10! 18,40! 2,44 -10,38 -18,28!")


def eye(
    plate: Plate,
    x: float,
    y: float,
    width: float,
    *,
    opening: float = 3,
    gaze: float = 0,
    iris: str = CHESTNUT,
    tilt: float = 0,
) -> None:
    """Draw an eye on the left of the nose; a negative `width` makes the other one. `tilt` lifts the outer corner."""
    side = np.sign(width)
    with plate.at(x, y, flip=width < 0, stretch=abs(width) / 13):
        lid = f"-6.5,{0.4 - tilt} -2.8,{-opening * 0.85} 2,{-opening} 6.5,1"
        white = f"-6.5,{0.4 - tilt}! -2.8,{-opening * 0.85} 2,{-opening} 6.5,1! 2.5,2.1 -2,2.2"
        plate.flat(white, WHITE)
        pupil = gaze * side, -0.6
        for radius, ink in ((3.15, BLACK), (2.55, iris), (1.55, BLACK)):
            plate.flat(overlap(oval(*pupil, radius), white), ink)
        plate.dot(pupil[0] - side, -1.1, 0.55, WHITE)
        plate.line(f"-8,{0.9 - tilt} {lid}", 1.7)
        plate.line(f"-6.4,{0.7 - tilt} -2,2.4 2.5,2.3 6.5,1.1", 0.6)
        plate.line(f"-6.8,{-2 - tilt} -2.6,{-opening * 0.6 - 3} 2.6,{-opening * 0.6 - 3.2} 6.4,-1.8", 0.65)


def eye_in_profile(plate: Plate, x: float, y: float, opening: float = 3, iris: str = CHESTNUT) -> None:
    with plate.at(x, y):
        white = f"-5.6,0.6! 0,{-opening * 0.8} 3.8,{-opening}! 4.3,0 3.4,2.4! -1,2"
        plate.flat(white, WHITE)
        for radius, ink in ((2.4, iris), (1.4, BLACK)):
            plate.flat(overlap(oval(2.5, -0.4, radius, radius * 1.4), white), ink)
        plate.line(f"-7.4,1 -4,-0.4 0,{-opening * 0.8} 5.6,{-opening + 0.3}", 1.8)
        plate.line(f"-5.4,0.9 -1,2.2 4,2.5|-5.4,-2 -0.6,{-opening - 1.8} 4.4,{-opening - 1.8}", 0.65)


def brows(plate: Plate, paths: str, width: float, ink: str = BLACK) -> None:
    """Draw the brows. Each path runs from the nose outwards."""
    for path in paths.split("|"):
        plate.part(band(path, width * 0.7, width, width * 0.8, 0.2), ink, outline=0 if ink == BLACK else 0.5)


def mouth(
    plate: Plate, x: float, y: float, left: float, right: float, *, fullness: float = 1, smile: float = 0
) -> None:
    """Draw closed lips reaching `left` and `right` of their middle."""
    upper, lower = -2.1 * fullness, 3.3 * fullness
    with plate.at(x, y):
        bow = f"-2,{upper} 0,{upper * 0.7}! 1.8,{upper}"
        plate.flat(f"{0.6 - left},{-smile / 2}! {bow} {right - 0.4},{-smile / 2}! 2.6,{lower} -3,{lower}", LIPS)
        plate.line(f"{-left - 1},{-smile} {-left / 2},0 0,0.5 {right / 2},0 {right + 0.8},{-smile}", 1.25)
        plate.line(f"-3.6,{lower + 2.2} 0,{lower + 1.7} 3.2,{lower + 2.2}", 0.9)


def hair(plate: Plate, outline: str, ink: str, first: str, last: str, strands: int, wave: float = 0) -> None:
    """Draw a mass of hair combed between two guide curves, rippling by `wave`."""
    plate.part(_rippled(spline(outline), wave), ink)
    start, end = resample(curve(first), 48), resample(curve(last), 48)
    for index, share in enumerate(np.linspace(0, 1, strands)):
        strand = _rippled(start * (1 - share) + end * share, wave)
        # Each strand breaks at a different height, which reads as a sheen.
        gap = 15 + index * 7 % 13
        plate.line(strand[: gap + 2], 0.9)
        plate.line(strand[gap:], 1.2 if index % 2 else 0.85)


def curl(plate: Plate, x: float, y: float, radius: float, ink: str) -> None:
    plate.part(oval(x, y, radius), ink, outline=1)
    turn = np.linspace(0, 3.2 * np.pi, 40)
    reach = np.linspace(radius * 0.9, radius * 0.1, 40)
    plate.line(np.column_stack([x + reach * np.cos(turn), y + reach * np.sin(turn)]), 0.9)


def whisker(plate: Plate, path: str, width: float, ink: str) -> None:
    """Draw one wing of a moustache, from under the nose to its tip."""
    plate.part(band(path, width * 0.55, width, width * 0.7, 0.3), ink, outline=0.8)
    plate.line(path, 0.6)


def _rippled(points: Points, wave: float) -> Points:
    x, y = points.T
    # Hair lies flat where it leaves the hat.
    freedom = ((y + 16) / 20).clip(0, 1)
    return np.column_stack([x + wave * freedom * np.sin(y * 0.33 + x * 0.08), y])
