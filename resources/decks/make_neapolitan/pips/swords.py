"""The two to the seven of swords."""

from resources.decks.kit.foliage import blossom, laurel
from resources.decks.kit.geometry import symmetric
from resources.decks.kit.inks import RED, YELLOW
from resources.decks.kit.metalwork import boss
from resources.decks.kit.plate import Plate

from ..signs import sword
from .country_scene import country_scene


def _two(plate: Plate) -> None:
    with plate.at(150, 250):
        for _ in plate.both_sides():
            _ribbon(plate, "36,-4! 52,-6 72,4 85,22! 82,42! 68,26 50,18 38,16!", reverse=True)
        sword(plate, -60, 0, 440, breadth=1.55)
        sword(plate, 60, 0, 440, 180, breadth=1.55)
        _ribbon(plate, symmetric("0,62 40,56 70,41 85,21! 86,38 74,61 42,79 0,86"))
        for _ in plate.both_sides():
            _ribbon(plate, "38,16! 34,0 41,-20 60,-33 80,-39 94,-56! 94,-34! 108,-22! 86,-15 64,-10 47,0")
            plate.line("44,-10 60,-21 84,-28", 0.8)


def _three(plate: Plate) -> None:
    with plate.at(150, 250):
        for _ in plate.both_sides():
            _ribbon(plate, "50,-68! 70,-80 100,-80 126,-92! 119,-72! 130,-54! 104,-58 76,-58 52,-46!", reverse=True)
            _ribbon(plate, "102,-4! 100,18! 80,14 58,2! 60,-20! 82,-8", reverse=True)
        sword(plate, 0, 0, 444, breadth=1.5)
        for _ in plate.both_sides():
            _ribbon(plate, "0,34! 16,8 38,-14 62,-24! 68,-4! 46,8 26,30 8,56! 0,56!")
        for x in (-78, 78):
            sword(plate, x, -6, 432, 180, breadth=1.5)
        for _ in plate.both_sides():
            _ribbon(plate, "51,-68! 60,-55 82,-42 100,-26 105,-5 100,18! 94,-3 78,-18 58,-31 48,-48")
        plate.part(symmetric("0,28! 7,39 17,46! 7,53 0,64!"), YELLOW, 45, gap=2)
        boss(plate, 0, 46, 5.5, RED)


def _ribbon(plate: Plate, shape: str, reverse: bool = False) -> None:
    """Draw one stretch of red ribbon; its reverse is in shade."""
    plate.part(shape, RED, 80, gap=2.3, bend=0.2, auto=0.6, tone=0.4 if reverse else 0)


def _four(plate: Plate) -> None:
    with plate.at(150, 250):
        for x, y, angle in ((-60, -128, 155), (60, -128, -155), (-60, 128, 25), (60, 128, -25)):
            sword(plate, x, y, 204, angle, breadth=1.3)
        for _ in plate.around(2):
            laurel(plate, "8,-3 34,-11 62,-9 84,4", 5, 21, 36)
        for x, y, radius in ((-56, 4, 16), (56, -4, 16), (0, 0, 20)):
            blossom(plate, x, y, radius, x)


def _five(plate: Plate) -> None:
    with plate.at(150, 250):
        for _ in plate.around(2):
            with plate.at(0, -46):
                country_scene(plate)
        for x in (-98, 98):
            sword(plate, x, -124, 196, breadth=1.15)
            sword(plate, x, 124, 196, 180, breadth=1.15)
        sword(plate, 0, 0, 196, -90, breadth=1.15)


def _six(plate: Plate) -> None:
    for x in (62, 150, 238):
        sword(plate, x, 130, 204, 180, breadth=1.28)
        sword(plate, x, 370, 204, breadth=1.28)


def _seven(plate: Plate) -> None:
    for x in (60, 150, 240):
        sword(plate, x, 121, 194, breadth=1.18)
        sword(plate, x, 379, 194, 180, breadth=1.18)
    sword(plate, 142, 250, 204, -90, breadth=1.18)


CARDS = {"2s": _two, "3s": _three, "4s": _four, "5s": _five, "6s": _six, "7s": _seven}
