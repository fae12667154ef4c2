"""The back, the same both ways up: the halberd of Trieste, twice, in a red oval on a blue trellis."""

import numpy as np

from resources.decks.kit.geometry import CARD_HEIGHT, along, box, oval, resample, ribbon, spline, symmetric
from resources.decks.kit.inks import BLUE, PAPER, RED, YELLOW
from resources.decks.kit.plate import Plate

from ..frame import WAIST, rounded_box
from ..pattern import MIDDLE, WIDTH
from .lozenge import diamond

_NAVY = "#143a66"
_FIELD = 30
_COLUMNS, _ROWS = 7, 11


def back(plate: Plate) -> None:
    plate.flat(rounded_box(11, 10), _NAVY)
    _border(plate)
    _trellis(plate)
    with plate.at(MIDDLE, WAIST):
        _medallion(plate)


def _border(plate: Plate) -> None:
    left, right, bottom = 19.5, WIDTH - 19.5, CARD_HEIGHT - 19.5
    sides = [(f"{x},{left} {x},{bottom}", 41) for x in (left, right)]
    ends = [(f"{left},{y} {right},{y}", 21) for y in (left, bottom)]
    for path, count in sides + ends:
        for index, (x, y, heading) in enumerate(along(path, count)):
            with plate.at(x, y, angle=heading):
                plate.flat(diamond(6.6, 3.8) if index % 2 else oval(0, 0, 2.6), PAPER if index % 2 else YELLOW)
    for inset, ink in ((_FIELD - 3, YELLOW), (_FIELD - 1.4, _NAVY)):
        plate.flat(box(inset, inset, WIDTH - inset, CARD_HEIGHT - inset), ink)


def _trellis(plate: Plate) -> None:
    """Draw blue lozenges with a white flower in each, and a dot in the dark between them."""
    across, down = (WIDTH - 2 * _FIELD) / _COLUMNS, (CARD_HEIGHT - 2 * _FIELD) / _ROWS
    for row in range(_ROWS):
        for column in range(_COLUMNS):
            with plate.at(_FIELD + across * (column + 0.5), _FIELD + down * (row + 0.5)):
                plate.flat(diamond(across / 2, down / 2), PAPER)
                plate.flat(diamond(across / 2 - 1.2, down / 2 - 1.6), BLUE)
                for index in plate.around(4):
                    plate.flat(symmetric(f"0,{-8.5 if index % 2 else -12}! 2.4,-5.4 0,-1.6!"), PAPER)
                if row and column:
                    with plate.at(-across / 2, -down / 2):
                        plate.flat(diamond(4.4, 6), YELLOW)
                        plate.dot(0, 0, 1.7, RED)


def _medallion(plate: Plate) -> None:
    for swell, ink in ((17, _NAVY), (14.5, YELLOW), (12.6, _NAVY), (2.4, YELLOW), (0, RED)):
        plate.flat(oval(0, 0, 60 + swell, 116 + swell), ink)
    pearls = oval(0, 0, 67.5, 123.5)
    for x, y in resample(np.vstack([pearls, pearls[:1]]), 61)[:-1]:
        plate.dot(x, y, 2.6, PAPER)
    for _ in plate.around(2):
        _halberd(plate)
    plate.dot(0, 0, 17.5, _NAVY)
    for index in plate.around(8):
        plate.flat(symmetric("0,-15.4! 4,-9.6 0,-2!"), PAPER if index % 2 else YELLOW)
    plate.dot(0, 0, 3, RED)


def _halberd(plate: Plate) -> None:
    """Draw a spear head between two hooks that curl outwards."""
    for _ in plate.both_sides():
        _evenly_outlined(plate, "2,-40! 6,-56 18,-72 33,-74 42,-62 40,-44! 35,-57 27,-62 18,-55 10,-38!", PAPER)
        plate.line("7,-42 13,-58 24,-68 35,-66", 0.9)
    _evenly_outlined(plate, symmetric("0,-109! 9.5,-80 5,-58 4,-38! 6,-14! 0,-14!"), PAPER)
    plate.line("0,-102 0,-42", 1.2)
    _evenly_outlined(plate, symmetric("0,-41! 12,-41! 15,-37.5 12,-34! 0,-34!"), YELLOW)


def _evenly_outlined(plate: Plate, shape: str, fill: str) -> None:
    """Draw a shape with an even outline.

    The kit's is heavier at lower right, which would show which way up a card lies.
    """
    edge = spline(shape)
    plate.flat(edge, fill)
    plate.flat(ribbon(np.vstack([edge, edge[:2]]), 1.2))
