"""The back: a wine-red damask with a gilt frame, scrolls and medallion, the same either way up."""

import numpy as np

from resources.decks.kit.geometry import Points, along, band, box, oval, symmetric
from resources.decks.kit.inks import GOLD, ROSE, WINE
from resources.decks.kit.plate import Plate

_DAMASK_PITCH = 28


def draw(plate: Plate) -> None:
    with plate.at(150, 250):
        plate.flat(_panel(137, 237, 9), WINE)
        _damask(plate)
        for _ in plate.around(2):
            _frame(plate)
            for _ in plate.both_sides():
                _corner_shell(plate)
                _scrolls(plate)
            with plate.at(0, -138, 1.25):
                _palmette(plate)
        _medallion(plate)


def _panel(half_width: float, half_height: float, radius: float) -> Points:
    corner = oval(0, 0, radius)
    return np.asarray(corner + np.copysign([half_width - radius, half_height - radius], corner))


def _damask(plate: Plate) -> None:
    """Draw damask red on red, so that it sinks to an even tone when the card is small."""
    for row in range(-7, 8):
        for column in range(-4, 4):
            with plate.at((column + 0.5) * _DAMASK_PITCH, row * _DAMASK_PITCH, _DAMASK_PITCH / 22):
                for _ in plate.around(4):
                    plate.flat("0,-11! 7,-7 11,0! 4,-4", ROSE)
                plate.flat("0,-2.4! 2.4,0! 0,2.4! -2.4,0!", ROSE)


def _frame(plate: Plate) -> None:
    """Draw the bottom and right sides."""
    for right, bottom in ((130, 230), (112, 210)):
        plate.flat(box(-right - 0.9, bottom - 0.9, right + 0.9, bottom + 0.9), GOLD)
        plate.flat(box(right - 0.9, -bottom, right + 0.9, bottom), GOLD)
    for x, y, heading in along("-121,220 121,220", 15)[:-1] + along("121,220 121,-220", 27)[:-1]:
        with plate.at(x, y, angle=heading):
            plate.flat("-5,0! 0,-3.6! 5,0! 0,3.6!", GOLD)
            plate.dot(8.6, 0, 1.3, GOLD)


def _corner_shell(plate: Plate) -> None:
    with plate.at(111, 209, 0.9):
        rim = "-44,0! -40.6,-16.8 -31,-31 -16.8,-40.6 0,-44!"
        plate.flat("0,0! " + rim, WINE)
        plate.flat(band(rim, 1.8, 1.8), GOLD)
        for turn in range(-81, 0, 18):
            with plate.at(angle=turn):
                plate.flat(symmetric("0,-39 3.6,-35 3,-26 0,-6!"), GOLD)


def _scrolls(plate: Plate) -> None:
    for stem in (
        "3,-62 9,-90 30,-114 56,-116 70,-98 63,-79 46,-76 38,-88 45,-98 53,-93",
        "2,-98 6,-120 18,-134 33,-136 38,-127 31,-123",
        "54,-34 74,-36 90,-48 90,-63 79,-67 73,-59 79,-54",
    ):
        plate.flat(band(stem, 1.5, 5, 4.5, 2.5, 2), GOLD)
        plate.dot(*along(stem, 2)[-1][:2], 4, GOLD)
    leaves = ((44, -118, 50), (58, -115, 78), (68, -104, 112), (16, -98, 100), (11, -88, 122), (66, -34, 125))
    for x, y, angle in leaves:
        with plate.at(x, y, 0.62, angle):
            _petal(plate)


def _palmette(plate: Plate) -> None:
    for _ in plate.both_sides():
        for angle, scale in ((52, 0.7), (25, 0.88)):
            with plate.at(scale=scale, angle=angle):
                _petal(plate)
    with plate.at(scale=1.15):
        _petal(plate)
    plate.dot(0, 0, 4, GOLD)


def _petal(plate: Plate) -> None:
    plate.flat(symmetric("0,-38! 5.4,-28 4.6,-18 0,-2!"), GOLD)
    plate.line("0,-32 0,-12", 1.1, WINE)


def _medallion(plate: Plate) -> None:
    for radius, ink in ((66, WINE), (63, GOLD), (61, WINE), (52, GOLD), (50.5, WINE)):
        plate.dot(0, 0, radius, ink)
    for _ in plate.around(40):
        plate.dot(0, 56.5, 2, GOLD)
    for _ in plate.around(12):
        with plate.at(scale=1.25):
            _petal(plate)
    for _ in plate.around(12, 15):
        plate.dot(0, -44, 2.2, GOLD)
    for radius, ink in ((15, WINE), (13, GOLD), (10, WINE), (5, GOLD)):
        plate.dot(0, 0, radius, ink)
