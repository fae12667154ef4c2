"""Hands pointing right, thumb uppermost. Draw them inside `at_wrist`."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from .geometry import Points, curve, normals, resample
from .inks import SKIN
from .limbs import Limb
from .plate import Plate


@contextmanager
def at_wrist(plate: Plate, arm: Limb, angle: float, flip: bool = False, scale: float = 1) -> Iterator[None]:
    """Draw about the wrist, with the fingers pointing at `angle` degrees; `flip` puts the thumb on the other side."""
    x, y = arm.point(2)
    with plate.at(x, y, scale, angle + (180 if flip else 0), flip):
        yield


def gripping_palm(plate: Plate) -> None:
    """Draw the heel of a hand closed on a shaft at x = 18; the shaft goes over this and under `gripping_fingers`."""
    _flesh(plate, "-3,-6! 4,-7 11,-11 22,-10 24,8 16,12 7,9.5 -3,6!", "0,4 9,3 14,-3 22,10 8,11")
    plate.line("4,2 8,1 11,-3", 0.7)


def gripping_fingers(plate: Plate) -> None:
    """Draw four fingertips coming round a shaft at x = 18, locked by the thumb."""
    for spine in ("24.5,9 20,10.4 16,9.8", "26.5,4 21,5.4 14.5,5", "27.5,-1.4 21,0 14,0", "27,-7 22,-5.6 16,-5"):
        _finger(plate, spine, 5.3)
    _finger(plate, "5,-4 10,-9.5 16,-11 22,-9", 6.2, rooted=True)


def fist(plate: Plate) -> None:
    """Draw the back of a hand closed on a shaft at x = 18."""
    _finger(plate, "6,-4 12,-10.5 20,-11.5", 6)
    _flesh(plate, "-3,-6! 4,-6.5 12,-9 20,-9.5 22,0 19,11 11,10 4,7 -3,6!", "-2,4 10,6 18,8 16,12 0,8")
    for spine in ("15,8.4 19,8.6 22,8.4", "17,3.6 21,3.6 24.4,3.8", "18,-1.4 22,-1.6 25.6,-1", "17,-6.6 22,-7 25,-6"):
        _finger(plate, spine, 5.8, rooted=True)
    plate.line("14,-7 15.6,-5.6 14.6,-4|15,-2.4 16.4,-1 15.2,0.4|14,2.4 15.4,3.8 14,5", 0.6)


def resting(plate: Plate) -> None:
    _finger(plate, "5,-3 13,-9 19,-11 23,-11", 5.6)
    _flesh(plate, "-3,-6! 5,-6 14,-7 21,-6.5 22,2 18,9.5 9,8 -3,6!", "-2,4 10,5 18,7 16,11 0,8")
    for spine in ("15,7 22,8.6 28,8", "17,3 26,4.4 32,3", "18,-1 27,0 34.5,-2", "17,-4.8 26,-4.6 33,-7"):
        _finger(plate, spine, 4.6, rooted=True)
    plate.line("6,-2 11,-2.6 15,-2.8|6,1 11,1 15,1.2", 0.5)


def open_palm(plate: Plate) -> None:
    _flesh(plate, "-3,-6! 4,-6.5 12,-8 21,-7 22,1 19,9 9,9 -3,6!", "-2,4 10,5 18,7 16,11 0,8")
    for spine in ("16,6.8 23,10 28,12", "18,3 26,5 33,6", "18,-1 27,-0.6 35,-1", "17,-5 26,-6.4 33,-8"):
        _finger(plate, spine, 4.6, rooted=True)
    _finger(plate, "4,-3 10,-9 14,-14 19,-16.5", 6, rooted=True)
    plate.line("4,1 10,-1 13,-6|17,-4 15,1 15,6", 0.7)


def holding_rim(plate: Plate) -> None:
    """Draw a hand cupping the edge of a disc that begins at x = 15, the fingers curled over its face."""
    _flesh(plate, "-3,-6! 4,-7 11,-10 14,-3! 17,2 17,11 8,10 -3,6!", "-2,4 8,6 14,9 12,12 0,8")
    for spine in ("11,9 18,13.5 23,15", "13,5.5 20,9 26,10", "13,1.6 20,4 26,4.6", "12,-2 18,-1 24,-1"):
        _finger(plate, spine, 4.8, rooted=True)
    _finger(plate, "4,-3.5 10,-9 16,-13 22,-13.5", 6, rooted=True)


def bearing(plate: Plate) -> None:
    """Draw a hand bent back from an upright forearm, carrying something that stands at y = -14."""
    _finger(plate, "12,-8 24,-10 31,-14", 4.6)
    _flesh(plate, "-8,5! -7,-4 -2,-11 10,-12 21,-11 21,-3 11,0 5,5!", "3,0 12,-3 22,-4 8,4")
    for spine in ("15,-9 23,-9 29,-12.5", "14,-6 22,-5.4 27,-8.6", "12,-3 18,-2.4 23,-4.6"):
        _finger(plate, spine, 4.4, rooted=True)
    _finger(plate, "-3,-6 -1,-12 4,-16.5 10,-17.5", 5.8, rooted=True)


def _flesh(plate: Plate, outline: str, shadow: str) -> None:
    plate.part(outline, SKIN, 60, auto=0, tone=-0.15, gap=1.7, outline=0.95, dark=[shadow])


def _finger(plate: Plate, spine: str, width: float, rooted: bool = False) -> None:
    """Draw a round-tipped finger; a `rooted` one has no line where it leaves the hand."""
    points = resample(curve(spine), 16)
    across = normals(points) * np.linspace(width, width * 0.82, 16)[:, None] / 2
    turn = np.linspace(0, np.pi, 9)[1:-1, None]

    def cap(end: int, side: int) -> Points:
        radius = across[end] * side
        return np.asarray(points[end] + radius * np.cos(turn) + radius[::-1] * (-1, 1) * np.sin(turn))

    edge = np.vstack([points + across, cap(-1, 1), (points - across)[::-1]])
    if rooted:
        plate.flat(edge, SKIN)
        plate.line(edge[2:-2], 1.05)
    else:
        plate.part(np.vstack([edge, cap(0, -1)]), SKIN, outline=0.75, cast=False)
