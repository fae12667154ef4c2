"""Curling stems and leaves, and the suns in the corners of two aces."""

import numpy as np

from resources.decks.kit.clipping import overlap
from resources.decks.kit.geometry import Points, Shape, band, curve, normals, oval, resample
from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.metalwork import sun_face
from resources.decks.kit.plate import Plate

from ..finials import bead
from ..frame import INSET, rounded_box
from ..pattern import WIDTH

_SUN_X, _SUN_Y = 30, 33


def arc(x: float, y: float, radius: float, start: float, end: float) -> Points:
    """Return an arc. Angles are in degrees, clockwise from the top."""
    turn = np.radians(np.linspace(start, end, 160))
    return np.column_stack([x + radius * np.sin(turn), y - radius * np.cos(turn)])


def volute(plate: Plate, spine: Shape, width: float, fill: str, eye: str = YELLOW) -> None:
    """Draw a stem that swells, then winds in to a bead."""
    points = curve(spine)
    plate.part(band(points, width * 0.35, width, width * 0.9, width * 0.6, width * 0.4), fill, outline=1.3)
    plate.line((points + normals(points) * width * 0.14)[len(points) // 10 : -len(points) // 6], 1.1)
    bead(plate, points[-1, 0], points[-1, 1], width * 0.48, eye)


def frond(plate: Plate, spine: Shape, width: float, fill: str, lobes: int = 4) -> None:
    """Draw half a leaf: smooth along its spine, lobed on its left (on its right if `width` is negative)."""
    points = resample(curve(spine), 201)
    outwards = normals(points)

    def point(lobe: float, reach: float) -> str:
        share = min(max(lobe / (lobes + 1.3), 0), 1)
        index = round(share * 200)
        x, y = points[index] + outwards[index] * reach * width * np.sin(np.pi * (0.08 + 0.84 * share)) ** 0.7
        return f"{x:.2f},{y:.2f}"

    lobe_edge = ((0.35, 0.5, "!"), (0.7, 0.82, ""), (1.2, 1.05, ""), (1.55, 1.05, "!"), (1.52, 0.76, ""))
    lobed = [point(n + on, out) + corner for n in range(lobes) for on, out, corner in lobe_edge]
    smooth = [point(float(lobe), -0.12) for lobe in np.linspace(lobes + 0.9, 0.3, 9)]
    tip = [point(lobes + 0.35, 0.5) + "!", point(lobes + 0.85, 0.6), point(lobes + 1.3, 0) + "!"]
    plate.part(" ".join([point(0, 0) + "!", *lobed, *tip, *smooth]), fill, outline=1.2)
    for n in range(lobes):
        plate.line(f"{point(n + 0.3, 0.06)} {point(n + 0.9, 0.24)} {point(n + 1.4, 0.54)}", 1.3)
        plate.line(f"{point(n + 0.3, 0.26)} {point(n + 0.8, 0.52)} {point(n + 1.3, 0.84)}", 0.7)


def corner_suns(plate: Plate) -> None:
    """Draw the corner suns. The index is printed on the left one, and the right one has a face."""
    inside = rounded_box(INSET, 11)
    turn = np.linspace(0, 2 * np.pi, 64, endpoint=False)
    reach = np.tile([55, 36, 47, 36], 16)
    rays = " ".join(
        f"{_SUN_X + r * np.cos(t):.2f},{_SUN_Y + r * np.sin(t):.2f}!" for r, t in zip(reach, turn, strict=True)
    )
    for x, flip in ((0, False), (WIDTH, True)):
        with plate.at(x, 0, flip=flip):
            plate.part(_within(rays, inside), YELLOW, outline=0.9)
            for radius, fill in ((32, BLUE), (26.5, RED), (21, YELLOW)):
                plate.part(_within(oval(_SUN_X, _SUN_Y, radius), inside), fill, outline=1)
            for bead_x, bead_y in arc(_SUN_X, _SUN_Y, 29.3, 52, 212)[::12]:
                plate.dot(bead_x, bead_y, 1.1, WHITE)
    with plate.at(WIDTH - _SUN_X, _SUN_Y):
        sun_face(plate, 17.5)


def _within(shape: Shape, boundary: Points) -> Points:
    """Cut a shape to a boundary, and space its points evenly again so that its outline keeps one width."""
    return resample(overlap(shape, boundary), 900)[:-1]
