"""The back: a wine-red damask with a gilt frame and medallion, the same either way up."""

from ..foliage import acanthus
from ..geometry import along, band, box, oval, symmetric
from ..inks import GOLD, ROSE, WINE
from ..plate import Plate

_DAMASK_PITCH = 22


def draw(plate: Plate) -> None:
    with plate.at(150, 250):
        plate.flat(_panel(136, 236, 9), WINE)
        _damask(plate)
        _frame(plate)
        for _ in plate.around(2):
            for _ in plate.both_sides():
                _corner_fan(plate)
            _spray(plate)
        _medallion(plate)


def _panel(half_width: float, half_height: float, radius: float) -> str:
    x, y, bulge = half_width, half_height, radius * 0.29
    top = f"0,{-y}! {x - radius},{-y}! {x - bulge},{bulge - y} {x},{radius - y}!"
    return symmetric(f"{top} {x},{y - radius}! {x - bulge},{y - bulge} {x - radius},{y}! 0,{y}!")


def _damask(plate: Plate) -> None:
    """Red on red, so that it sinks to an even tone when the card is small."""
    for row in range(-10, 10):
        for column in range(-5, 5):
            with plate.at((column + 0.5) * _DAMASK_PITCH, (row + 0.5) * _DAMASK_PITCH):
                for _ in plate.around(4):
                    plate.flat("0,-11! 7.2,-7.2 11,0! 3.8,-3.8", ROSE)
                plate.flat("0,-2.4! 2.4,0! 0,2.4! -2.4,0!", ROSE)


def _frame(plate: Plate) -> None:
    for _ in plate.around(2):
        for x, y, width in ((130, 230, 1.8), (112, 212, 1.8)):
            if x == 112:
                plate.flat(box(-112, 212, 112, 222), WINE)
            plate.flat(box(-x - width / 2, y - width / 2, x + width / 2, y + width / 2), GOLD)
            plate.flat(box(x - width / 2, -y, x + width / 2, y), GOLD)
    for _ in plate.around(2):
        for x, y, heading in along("-121,221 121,221", 15)[:-1] + along("121,221 121,-221", 27)[:-1]:
            with plate.at(x, y, angle=heading):
                plate.flat("-5.5,0! 0,-4! 5.5,0! 0,4!", GOLD)
                plate.dot(0, 0, 1.3, WINE)
                plate.dot(8.6, 0, 1.3, GOLD)


def _corner_fan(plate: Plate) -> None:
    with plate.at(111, 211):
        plate.flat("0,0! -44,0! -40.6,-16.8 -31,-31 -16.8,-40.6 0,-44!", WINE)
        plate.flat(band("-44,0 -40.6,-16.8 -31,-31 -16.8,-40.6 0,-44", 1.6, 1.6), GOLD)
        for turn in range(-81, 0, 18):
            with plate.at(angle=turn):
                plate.flat(symmetric("0,-39 4,-35 3.4,-26 0,-6!"), GOLD)


def _spray(plate: Plate) -> None:
    with plate.at(weight=0.7):
        for _ in plate.both_sides():
            acanthus(plate, "2,-62 22,-86 48,-90 64,-68", 11, GOLD, lobes=5)
            acanthus(plate, "0,-66 12,-104 30,-126 48,-124", 10, GOLD, lobes=5)
        acanthus(plate, "0,-62 0,-172", 14, GOLD, lobes=6)


def _medallion(plate: Plate) -> None:
    for radius, ink in ((66, WINE), (63, GOLD), (61, WINE), (52, GOLD), (50.5, WINE)):
        plate.dot(0, 0, radius, ink)
    for _ in plate.around(40):
        plate.dot(0, 56.5, 2, GOLD)
    for start, scale in ((15, 0.86), (0, 1)):
        for _ in plate.around(12, start):
            with plate.at(scale=scale):
                plate.flat(symmetric("0,-49! 8,-36 7,-24 0,-4!"), WINE)
                plate.flat(symmetric("0,-47! 6.4,-36 5.4,-24 0,-8!"), GOLD)
                plate.line("0,-41 0,-16", 1.3, WINE)
    for radius, ink in ((15, WINE), (13, GOLD), (10, WINE), (5, GOLD)):
        plate.flat(oval(0, 0, radius), ink)
