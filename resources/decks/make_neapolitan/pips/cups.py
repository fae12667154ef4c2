"""The two to the seven of cups."""

from resources.decks.kit.geometry import along, oval, symmetric
from resources.decks.kit.inks import YELLOW
from resources.decks.kit.metalwork import cup_foot, gadroons, scroll_handle
from resources.decks.kit.plate import Plate

from ..signs import cup, cup_mouth
from .emblem import emblem


def _two(plate: Plate) -> None:
    for y in (130, 370):
        with plate.at(150, y):
            _wide_bowl(plate)


def _wide_bowl(plate: Plate) -> None:
    for _ in plate.both_sides():
        scroll_handle(plate, "62,-38 76,-50 93,-47 97,-28 86,-4 83,14 93,24 104,17 102,7 96,9", 10)
    with plate.at(0, -22, 2.25):
        cup_foot(plate)
    neck = symmetric("0,-68! 74,-68! 65,-52 66,-36 75,-18! 70,0! 0,6!")
    plate.part(neck, YELLOW, 90, gap=2.4, bend=0, tone=0.02, dark=["-85,-66 -58,-56 -52,-30 -60,4 -85,4"])
    plate.line("-65,-44 -36,-33 0,-30 36,-33 65,-44|-67,-34 -36,-23.5 0,-20.5 36,-23.5 67,-34", 1.3)
    for x, y, _ in along("-62,-37.5 -36,-28.2 0,-25.2 36,-28.2 62,-37.5", 21):
        plate.dot(x, y, 1.6)
    gadroons(plate, "76,-18 73,2 50,24 12,36", 11, 13, gap=2.4)
    plate.part(oval(0, -68, 79, 22), YELLOW, outline=1.5)
    cup_mouth(plate, -69, 73, 17)


def _three(plate: Plate) -> None:
    for x, y in ((88, 104), (212, 250), (88, 396)):
        cup(plate, x, y, 148)


def _four(plate: Plate) -> None:
    _pairs(plate, (106, 394), 140, inset=80)
    emblem(plate, 150, 248)


def _five(plate: Plate) -> None:
    _pairs(plate, (94, 406), 128, inset=76)
    cup(plate, 150, 250, 128)


def _six(plate: Plate) -> None:
    _pairs(plate, (92, 250, 408), 122, inset=82)


def _seven(plate: Plate) -> None:
    _pairs(plate, (80, 284, 420), 104, inset=66)
    cup(plate, 150, 180, 104)


def _pairs(plate: Plate, rows: tuple[int, ...], size: float, inset: float) -> None:
    for y in rows:
        for x in (inset, 300 - inset):
            cup(plate, x, y, size)


CARDS = {"2c": _two, "3c": _three, "4c": _four, "5c": _five, "6c": _six, "7c": _seven}
