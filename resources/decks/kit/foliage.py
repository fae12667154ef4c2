"""Leaves and flowers."""

import numpy as np

from .geometry import Shape, along, curve, normals, oval, resample, symmetric
from .inks import GREEN, RED, YELLOW
from .plate import Plate

# One lobe's edge from its notch to its point: (lobe lengths along the rib, share of the width, corner mark).
_LOBE_EDGE = ((0.72, 0.55, "!"), (0.98, 0.84, ""), (1.4, 1.03, ""), (1.9, 1.1, "!"), (1.88, 0.8, ""))
_LOBE_CUT = ((-0.2, 0.12), (0.3, 0.31), (0.8, 0.6))
_LOBE_VEIN = ((0.2, 0.08), (0.95, 0.42), (1.55, 0.88))


def acanthus(plate: Plate, rib: Shape, half_width: float, fill: str = YELLOW, lobes: int = 6) -> None:
    """Draw a deeply lobed leaf along a curve from its stalk to its tip."""
    points = resample(curve(rib), 401)
    sideways = normals(points)
    lobe_length = 1 / (lobes + 1.9)

    def point(lobe: float, reach: float) -> str:
        share = min(max(lobe * lobe_length, 0), 1)
        index = round(share * 400)
        x, y = points[index] + sideways[index] * reach * half_width * np.sin(np.pi * (0.02 + 0.9 * share)) ** 0.8
        return f"{x:.2f},{y:.2f}"

    def edge(side: int) -> list[str]:
        lobed = [point(n + on, side * out) + corner for n in range(lobes) for on, out, corner in _LOBE_EDGE]
        return [*lobed, point(lobes + 0.72, side * 0.55) + "!", point(lobes + 1.25, side * 0.72)]

    outline = " ".join([point(0, 0) + "!", *edge(1), point(lobes + 1.9, 0) + "!", *edge(-1)[::-1]])
    plate.part(outline, fill, outline=1.05)
    plate.line(points[:380], 0.7 + half_width / 14)
    for side in (1, -1):
        for n in range(1, lobes + 1):
            plate.line(" ".join(point(n + on, side * out) for on, out in _LOBE_CUT), 0.6 + half_width / 30)
        for n in range(lobes):
            plate.line(" ".join(point(n + on, side * out) for on, out in _LOBE_VEIN), 0.5)
            for shift in (-0.22, 0.22) if half_width > 20 else ():
                plate.line(" ".join(point(n + on * 0.7 + shift, side * out * 0.6) for on, out in _LOBE_VEIN), 0.6)


def laurel_leaf(plate: Plate, x: float, y: float, heading: float, length: float, fill: str = GREEN) -> None:
    """Draw a smooth pointed leaf growing from (x, y) towards `heading` degrees."""
    with plate.at(x, y, length / 20, heading):
        plate.part("0,0! 5,-3.2 12,-3.5 20,0! 12,3.3 5,3", fill, outline=0.8)
        plate.line("1,0 9,-.3 17,0", 0.8)


def laurel(plate: Plate, stem: Shape, pairs: int, leaf_length: float, spread: float = 32) -> None:
    """Draw a branch of paired leaves with one more at its tip."""
    plate.line(stem, 1.8)
    joints = along(stem, pairs + 1)
    laurel_leaf(plate, *joints[-1], leaf_length * 0.9)
    for x, y, heading in joints[-2::-1]:
        for side in (-1, 1):
            laurel_leaf(plate, x, y, heading + side * spread, leaf_length)


def blossom(plate: Plate, x: float, y: float, radius: float, angle: float = 0) -> None:
    """Draw a five-petalled yellow flower with a red heart."""
    with plate.at(x, y, radius / 20, angle):
        for _ in plate.around(5):
            plate.part(symmetric("0,-21! 5,-18.5 8.5,-13 6,-6 0,0!"), YELLOW, outline=1)
            plate.fan("-1.5,-6 -3.6,-13", "1.5,-6 3.6,-13", 3, 0.7)
        plate.part(oval(0, 0, 6.5), RED, 45, outline=1, gap=1.8)
        for _ in plate.around(5, 36):
            plate.dot(0, -3.4, 0.9, YELLOW)
