"""The roses and greenery of the aces."""

import numpy as np

from resources.decks.kit.geometry import Points, along, band
from resources.decks.kit.inks import BLACK, GREEN, RED, YELLOW
from resources.decks.kit.plate import Plate

from ..pattern import FRESH_GREEN


def _scalloped(lobes: int, notch: float, radius: float) -> Points:
    """Return a ring of round petals as one outline, which prints in far fewer bytes than the petals one by one."""
    turn = np.linspace(0, 2 * np.pi, lobes * 16, endpoint=False)
    reach = notch + (radius - notch) * np.abs(np.sin(turn * lobes / 2)) ** 0.7
    return np.column_stack([reach * np.cos(turn), reach * np.sin(turn)])


def rose(plate: Plate, x: float, y: float, radius: float, angle: float = 0) -> None:
    with plate.at(x, y, radius / 20, angle, weight=(radius / 16) ** 0.5):
        plate.part(_scalloped(7, 16.4, 20.6), RED, outline=1.2)
        for _ in plate.around(5):
            plate.line("-9,-7 -7,-13.4 1,-14.6 8,-12 11,-8", 1.7)
        for _ in plate.around(3, 40):
            plate.line("-7,0 -6,-7 1,-9 7,-5", 1.9)
        plate.line("-3,3 -3,-3 3,-3 3,3 -.4,.4", 1.8)


def daisy(plate: Plate, x: float, y: float, radius: float) -> None:
    with plate.at(x, y, radius / 20):
        plate.flat(_scalloped(9, 14, 22))
        plate.flat(_scalloped(9, 4, 20), YELLOW)
        plate.dot(0, 0, 7.6)
        plate.dot(0, 0, 5.8, RED)


def pointed_leaf(plate: Plate, x: float, y: float, heading: float, length: float) -> None:
    """Draw a leaf folded along its rib, so that one half catches the light.

    The black beneath is its edge and its rib.
    """
    with plate.at(x, y, length / 20, heading):
        plate.flat("-1,0! 9,-5 21,0! 9,5")
        plate.flat("1,-.3! 9,-4.2 19,-.3!", FRESH_GREEN)
        plate.flat("1,.3! 9,4 19,.3!", GREEN)


def garland(plate: Plate, spine: str, joints: int) -> None:
    """Draw a rope of leaves about 44 thick, all pointing back towards its start."""
    plate.part(band(spine, 12, 24, 24, 24, 24, 20), BLACK, outline=0)
    for index, (x, y, heading) in enumerate(along(spine, joints)):
        # Uneven, but the same at every printing.
        sway = index * 7 % 5 * 5 - 10
        with plate.at(x, y, angle=heading + 180):
            for across, splay in ((-6, -34), (6, 34), (0, sway)):
                pointed_leaf(plate, -abs(across), across, splay + sway, 25 + (index + across) % 3 * 2)
