"""The two to the seven of coins."""

from resources.decks.kit.foliage import laurel
from resources.decks.kit.geometry import symmetric
from resources.decks.kit.inks import WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import coin
from .crown import crown
from .emblem import emblem
from .ribbons import streamer


def _two(plate: Plate) -> None:
    for y in (136, 364):
        coin(plate, 0, y, 204)


def _three(plate: Plate) -> None:
    for x, y in ((-42, 98), (42, 250), (-42, 402)):
        coin(plate, x, y, 140)


def _four(plate: Plate) -> None:
    _pairs(plate, (80, 420), 104)
    _arms(plate)


def _arms(plate: Plate) -> None:
    for _ in plate.both_sides():
        laurel(plate, "-12,334 32,318 66,286 76,238", 6, 25)
        streamer(plate, "0,329 14,340 30,336 48,346", (1, 4), forked=True)
    shield = symmetric("0,204! 20,207 40,200! 50,212! 45,236 48,268 36,298 14,312 0,322!")
    plate.part(shield, YELLOW, 60, gap=1.8, outline=1.5)
    with plate.at(0, 35, 0.86):
        plate.part(shield, WHITE, outline=1.1, cast=False)
    emblem(plate, 0, 258)
    crown(plate, 0, 198, 1)


def _five(plate: Plate) -> None:
    _pairs(plate, (76, 424), 102)
    coin(plate, 0, 250, 196)


def _six(plate: Plate) -> None:
    _pairs(plate, (80, 250, 420), 104)


def _seven(plate: Plate) -> None:
    coin(plate, 0, 74, 100)
    _pairs(plate, (186, 306, 426), 100)


def _pairs(plate: Plate, rows: tuple[int, ...], size: float) -> None:
    for y in rows:
        for x in (-60, 60):
            coin(plate, x, y, size)


CARDS = {"2d": _two, "3d": _three, "4d": _four, "5d": _five, "6d": _six, "7d": _seven}
