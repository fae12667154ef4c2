"""Crowns, plumes and the felt of hats."""

import numpy as np

from resources.decks.kit.geometry import Points, along, band, curve, normals, oval, resample, symmetric
from resources.decks.kit.inks import GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

# The ornaments of a crown, standing on y = 0.
TREFOIL = "0,-36! 4.6,-29 2.6,-22! 8,-25 11,-20 8,-15 3,-16! 4,-8 11,-2! 11,3! 0,3!"
LILY = "0,-38! 4.4,-28 2,-17! 7,-24 12,-21 11,-14! 8,-17 3,-12! 4,-6 11,-2! 11,3! 0,3!"
RAY = "0,-35! 3,-19 6.4,-8 11,-2! 11,3! 0,3!"
LEAF = "0,-35! 3,-29! 6.6,-29! 5.6,-22! 10,-21! 7,-14 3.4,-10! 11,-3! 11,3! 0,3!"


def felt(plate: Plate, outline: str, ink: str, creases: str = "") -> None:
    troughs = [band(crease, 0, 6, 3) for crease in creases.split("|") if crease]
    plate.part(outline, ink, 60, gap=1.7, tone=0.02, dark=troughs)
    if creases:
        plate.line(creases, 1.1)


def plume(plate: Plate, spine: str, width: float, ink: str) -> None:
    """Draw an ostrich feather, fullest where it curls over."""
    quill = resample(curve(spine), 41)
    share = np.linspace(0, 1, len(quill))
    reach = normals(quill) * (width / 2 * np.sin(np.pi * (0.03 + 0.96 * share**1.6)) ** 0.55)[:, None]
    reach[1::2] *= 0.88
    sides = quill + reach, quill - reach
    upper, lower = ([_knot(point) + "!" * (n % 2) for n, point in enumerate(side[:-1])] for side in sides)
    plate.part(" ".join([*upper, _knot(quill[-1]), *lower[::-1]]), ink, outline=0.9)
    for side, step, weight in ((sides[0], 2, 0.65), (sides[1], 1, 0.6)):
        for n in range(7, len(quill) - 1, step):
            barb = quill[n - 6], quill[n - 3] * 0.5 + side[n - 3] * 0.5, side[n]
            plate.line(" ".join(map(_knot, barb)), weight)
    plate.line(quill[:-3], 1.1)


def crown(plate: Plate, circlet: str, ornament: str, count: int, cap: str) -> None:
    """Draw `count` ornaments with pearls between them, over a velvet cap. The `circlet` runs from left to right."""
    rim = curve(circlet)
    rise = 26 * np.sin(np.linspace(0, np.pi, len(rim))).clip(0) ** 0.4
    dome = np.vstack([rim, (rim - np.outer(rise, (0, 1)))[::-1]])
    plate.part(dome, cap, 60, gap=1.6, tone=0.12, outline=0.9)
    places = along(circlet, 2 * count + 1)
    for index in sorted(range(len(places)), key=lambda index: (index % 2, -abs(index - count))):
        x, y, _ = places[index]
        side = index / count - 1
        with plate.at(x - side * 2, y - 4, angle=side * 22, stretch=1 - 0.25 * side**2):
            if index % 2:
                plate.part(symmetric(ornament), YELLOW, 80, gap=1.5, outline=0.9, tone=-0.08)
                plate.line("0,-29 0,-6", 0.8)
                plate.part(oval(0, -5, 2.2), RED, outline=0.5, cast=False)
            else:
                plate.part("-4,3! 0,-22! 4,3!", YELLOW, outline=0.8)
                plate.part(oval(0, -23, 3), WHITE, outline=0.7)
    plate.part(band(circlet, 13, 13), YELLOW, 90, gap=1.5, outline=1, tone=-0.05)
    for offset in (-4.2, 4.2):
        plate.line(rim + np.array([0, offset]), 0.6)
    for index, (x, y, _) in enumerate(along(circlet, 15)[1::2]):
        plate.part(oval(x, y, 3.4, 2.6), GREEN if index % 2 else RED, outline=0.6, cast=False)


def _knot(point: Points) -> str:
    return f"{point[0]:.2f},{point[1]:.2f}"
