"""The back: a rose window and ears of wheat on blue tracery, inside the swallow-tailed battlements of Piacenza."""

from resources.decks.kit.geometry import along, band, box, spline, symmetric
from resources.decks.kit.inks import GOLD, PAPER, RED
from resources.decks.kit.plate import Plate

from ..pattern import MIDDLE

_NIGHT = "#1b3a5e"
_SLATE = "#3f6f9c"
_TILE = 26


def draw(plate: Plate) -> None:
    with plate.at(MIDDLE, 250):
        plate.flat(box(-125.5, -238, 125.5, 238), _NIGHT)
        _tracery(plate)
        for _ in plate.around(2):
            _battlements(plate)
        _cartouche(plate)
        for _ in plate.around(2):
            _sheaf(plate)
        _rose_window(plate)


def _tracery(plate: Plate) -> None:
    tiles = [((column + 0.5) * _TILE, (row + 0.5) * _TILE) for row in range(-8, 8) for column in range(-4, 4)]
    for x, y in tiles:
        with plate.at(x, y):
            for _ in plate.around(4):
                plate.flat("0,-13! 8,-8 13,0! 5,-5", _SLATE)
    for x, y in tiles:
        plate.dot(x, y, 1.9, PAPER)


def _battlements(plate: Plate) -> None:
    """Draw the bottom and right sides."""
    for right, bottom in ((121, 233.5), (105, 209)):
        plate.flat(box(-right - 0.9, bottom - 0.9, right + 0.9, bottom + 0.9), PAPER)
        plate.flat(box(right - 0.9, -bottom, right + 0.9, bottom), PAPER)
    for side, count, height in (("-97,209 97,209", 13, 1.5), ("105,200 105,-200", 25, 1)):
        for x, y, heading in along(side, count):
            with plate.at(x, y, height, heading, stretch=1 / height):
                plate.flat(symmetric("0,0! 5,0! 5,12.5! 2,10.6 0,7!"), PAPER)
    for x in (-113, 113):
        plate.dot(x, 221.5, 4, GOLD)


def _cartouche(plate: Plate) -> None:
    """Draw a long quatrefoil with corners between its lobes, as Gothic masons cut it."""
    upper = "0,-196! 14,-184 42,-168 54,-138 50,-112! 76,-112! 76,-58! 91,-32"
    lower = "91,32 76,58! 76,112! 50,112! 54,138 42,168 14,184 0,196!"
    outline = spline(symmetric(f"{upper} 96,0 {lower}"))
    for margin, ink in ((0, _NIGHT), (2, PAPER), (4.2, _NIGHT), (7.4, GOLD), (8.6, _NIGHT)):
        plate.flat(outline * (1 - margin / 96, 1 - margin / 150), ink)


def _sheaf(plate: Plate) -> None:
    _ear(plate, 0, -110, 0, 1.08)
    plate.flat(box(-1, -112, 1, -60), GOLD)
    for _ in plate.both_sides():
        plate.flat(band("2,-62 8,-80 18,-96", 2, 1.6), GOLD)
        _ear(plate, 18, -96, 17, 0.78)
        plate.line("4,-64 20,-80 40,-94 58,-90 59,-74 47,-72 46,-81", 4.4, PAPER)
        plate.dot(49, -81, 3.2, RED)


def _ear(plate: Plate, x: float, y: float, angle: float, scale: float) -> None:
    with plate.at(x, y, scale, angle):
        for up in range(0, -40, -9):
            for _ in plate.both_sides():
                plate.flat(f".6,{up}! 6,{up - 4} 8,{up - 13}! 2.4,{up - 8}", GOLD)
        plate.flat(symmetric("0,-58! 2.8,-50 0,-42!"), GOLD)


def _rose_window(plate: Plate) -> None:
    for radius, ink in ((66, _NIGHT), (64, PAPER), (62, _NIGHT), (54, PAPER)):
        plate.dot(0, 0, radius, ink)
    for _ in plate.around(36):
        plate.dot(0, 58, 2.1, GOLD)
    for index in plate.around(12):
        plate.flat(symmetric("0,-51! 6,-47 9,-39! 4,-20! 0,-20!"), _NIGHT)
        plate.flat(symmetric("0,-47.6! 4,-44.6 6,-39! 2.2,-23! 0,-23!"), RED if index % 2 else _SLATE)
    for _ in plate.around(12, 15):
        plate.dot(0, -48.4, 2.6, _NIGHT)
    plate.dot(0, 0, 17, _NIGHT)
    for _ in plate.around(4):
        plate.dot(0, -8, 6, GOLD)
    plate.dot(0, 0, 4.6, RED)
