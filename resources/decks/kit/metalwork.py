"""Goldsmith's parts that the suit signs share with the aces."""

import numpy as np

from .geometry import Shape, band, box, curve, oval, resample, ribbon, symmetric
from .inks import GREEN, GREY, RED, WHITE, YELLOW
from .ornaments import eye
from .plate import Plate


def sun_face(plate: Plate, radius: float) -> None:
    """Draw a calm, full face about the origin. Small ones lose their finest lines."""
    with plate.at(scale=radius / 30, weight=(radius / 30) ** 0.6):
        plate.part(oval(0, 0, 30), YELLOW, 60, outline=1.6, gap=1.7, tone=-0.16, auto=0.75)
        for _ in plate.both_sides():
            eye(plate, 12, -5.5, 1.45, -0.2, white=YELLOW)
            plate.line("22,-10 14,-15 7,-13.5 3.5,-9", 2.1)
            plate.line("3.8,-10 3,-3 4,3|4.2,2.5 6.4,6 4.2,8", 1.1)
            if radius > 18:
                plate.line("8,6.5 12,10 13.5,15|8,.5 13,1.6 18,-.5", 0.7)
        plate.line("-5,7 -2.5,7.4 0,9 2.5,7.4 5,7", 1.8)
        plate.part(symmetric("0,13.6! 2.6,12.6 8.5,15! 4,18.6 0,19.4"), RED, outline=0.6, cast=False)
        plate.line("-10.5,14.2 -5,15.4 0,15.8 5,15.4 10.5,14.2", 1.5)
        plate.line("-4.5,23 0,22 4.5,23", 1)


def gadroons(plate: Plate, profile: str, count: int, sag: float, gap: float = 2) -> None:
    """Draw a green bowl of `count` (odd) swelling ribs.

    `profile` is its right edge from rim to stem; the rim dips `sag`.
    """
    edge = resample(curve(profile), 9)
    radius, top = edge[0]
    seams = np.sin(np.linspace(-1, 1, count + 1) * 1.3) / np.sin(1.3)

    def seam(share: float) -> list[str]:
        dip = sag * np.sqrt(1 - min(share**2, 1))
        knots = [f"{x * share:.2f},{y + dip * (x / radius) ** 2:.2f}" for x, y in edge]
        return [knots[0] + "!", *knots[1:-1], knots[-1] + "!"]

    for index in sorted(range(count), key=lambda index: -abs(index - count // 2)):
        left, right = seams[index : index + 2]
        width, middle = (right - left) * radius, (left + right) / 2
        level = top + sag * np.sqrt(1 - middle**2)
        crest = [f"{middle * radius + side * width * 0.27:.2f},{level - width * 0.33:.2f}" for side in (-1, 1)]
        rib = " ".join([*crest, *seam(right), *seam(left)[::-1]])
        plate.part(rib, GREEN, 90 + middle * 35, outline=1.1, gap=gap, bend=0.2, tone=0.1 * middle - 0.04)


def scroll_handle(plate: Plate, spine: Shape, width: float) -> None:
    """Draw a reeded silver handle that thins into a curl with a bead in it."""
    points = curve(spine)
    widths = np.array([0.8, 1.1, 1, 0.7, 0.55]) * width
    plate.part(band(points, *widths), WHITE, outline=1.2)
    plate.flat(band(points, *widths * 0.42), GREY)
    reeds = ribbon(points, np.interp(np.linspace(0, 4, len(points)), range(5), widths * 0.42))
    plate.line(reeds[: len(points)], 0.5 + width / 16)
    if width > 8:
        plate.line(reeds[len(points) :], 0.7)
    boss(plate, points[-1, 0], points[-1, 1], width * 0.55, WHITE)


def cup_foot(plate: Plate) -> None:
    """Draw a leafy red stem on a plinth, from y = 22 down to y = 50."""
    plate.part(symmetric("0,22! 7,22! 4,30 7,37 13,41 19,43! 0,43!"), RED, 90, gap=1.9, bend=0)
    plate.line("0,33 0,43|-2,33 -4,39 -9,43|2,33 4,39 9,43", 1)
    plate.part(box(-21, 43, 21, 50), RED, 90, gap=2.1, bend=0, tone=0.1)
    plate.part(oval(0, 30.5, 8, 2.8), RED, 90, outline=1, gap=1.8)


def boss(plate: Plate, x: float, y: float, radius: float, fill: str = YELLOW) -> None:
    with plate.at(x, y, radius):
        plate.part(oval(0, 0, 10) / 10, fill, outline=0.9)
        plate.flat("-.45,.5! .15,.3 .42,-.45! .66,.1 .25,.64")


def guard(plate: Plate) -> None:
    """Draw a sword's fat lobed guard, 56 wide about the origin, the blade above it."""
    for _ in plate.both_sides():
        plate.part(oval(26, 0, 2.4), YELLOW, outline=0.9)
        plate.part("3,-6! 10,-11 19,-11 25,-5 25,5 19,11 10,11 3,6!", YELLOW, 60, gap=1.7, outline=1.4, tone=-0.1)
        plate.part("6,-4! 11,-8 18,-8 22,-3.6 22,3.6 18,8 11,8 6,4!", YELLOW, outline=0.7, cast=False)
        with plate.at(10, 0):
            for ray in range(-60, 61, 15):
                with plate.at(angle=ray):
                    plate.line(f"4,0 {12.4 - abs(ray) / 20},0", 1.05)
        plate.part(oval(9.5, 0, 5.4, 6.4), YELLOW, outline=1)
    plate.part(symmetric("0,-18! 3,-14 7,-12! 6,-9! 9.5,-4 9.5,4 6,9! 7,12! 0,13.5"), YELLOW, outline=1.2)
    plate.part(oval(0, 0, 5.6, 8.4), YELLOW, 90, outline=1.2, gap=1.5, tone=0.08)
    plate.line("0,-15.5 0,-9.5|-4,-11.5 -2,-9.5|4,-11.5 2,-9.5", 1.1)
