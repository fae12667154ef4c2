"""The two to the seven of coins."""

from resources.decks.kit.plate import Plate

from ..signs import coin
from .emblem import emblem


def _two(plate: Plate) -> None:
    for y in (124, 376):
        coin(plate, 150, y, 172)


def _three(plate: Plate) -> None:
    for x, y in ((203, 101), (97, 250), (203, 399)):
        coin(plate, x, y, 134)


def _four(plate: Plate) -> None:
    _pairs(plate, (92, 408), 112, inset=82)
    emblem(plate, 150, 250)


def _five(plate: Plate) -> None:
    _pairs(plate, (84, 416), 100, inset=78)
    coin(plate, 150, 250, 164)


def _six(plate: Plate) -> None:
    _pairs(plate, (84, 250, 416), 98, inset=80)


def _seven(plate: Plate) -> None:
    _pairs(plate, (72, 284, 428), 86, inset=74)
    coin(plate, 150, 178, 86)


def _pairs(plate: Plate, rows: tuple[int, ...], size: float, inset: float) -> None:
    for y in rows:
        for x in (inset, 300 - inset):
            coin(plate, x, y, size)


CARDS = {"2d": _two, "3d": _three, "4d": _four, "5d": _five, "6d": _six, "7d": _seven}
