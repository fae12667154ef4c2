"""The two to the seven of cups."""

from resources.decks.kit.foliage import laurel
from resources.decks.kit.geometry import oval, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.metalwork import boss
from resources.decks.kit.plate import Plate

from ..pattern import OCHRE
from ..signs import cup
from .ribbons import streamer
from .turning import Turned

_RIB = symmetric("0,0 34,7 48,24 48,100! 0,100!")


def _two(plate: Plate) -> None:
    for y in (30, 262):
        with plate.at(0, y):
            _bowl_foot(plate)
            _bowl(plate)


def _bowl_foot(plate: Plate) -> None:
    plinth = Turned("66,186 69,192 68,199")
    plinth.body(plate, OCHRE)
    plinth.repeat(plate, oval(0, 52, 30, 24), 17, YELLOW, 0.8)
    Turned("54,173 63,179 66,187").body(plate, BLUE)
    Turned("50,171 55,174").body(plate, YELLOW)
    stem = Turned("12,116 17,140 30,159 51,171")
    stem.body(plate, GREEN)
    stem.repeat(plate, symmetric("0,10! 26,60 26,88 0,95"), 7, GREEN)
    plate.line("-6,130 -11,150 -24,168", 1.8, YELLOW)
    Turned("12,109 19,116 21,128").repeat(plate, symmetric("0,0! 48,0! 48,55 0,100!"), 5, YELLOW, 1.1)


def _bowl(plate: Plate) -> None:
    for _ in plate.both_sides():
        plate.part("72,57! 88,58! 88,64! 72,66!", YELLOW)
        boss(plate, 94, 61, 9.5)
    belly = Turned("79,60 69,82 44,101 13,112")
    belly.body(plate, RED, 0.3)
    Turned("56,36 72,45 80,58 77,70").body(plate, GREEN)
    belly.repeat(plate, _RIB, 13, RED, 1.1, shaded=True)
    plate.line("-50,51 -57,56 -60,63", 4, YELLOW)
    neck = Turned("66,18 58,29 58,39")
    neck.body(plate, OCHRE)
    neck.repeat(plate, "-50,70! 0,42 60,66! 0,92", 9, YELLOW, 0.8)
    plate.line("-11,31 10,49|11,31 -10,49", 5, BLUE)
    plate.part(oval(0, 17, 70, 17), RED, outline=1.5)
    plate.part(oval(0, 16, 60, 11.5), RED, 90, gap=2.1, bend=0, auto=0, tone=0.08, dark=[oval(-46, 16, 30, 18)])


def _three(plate: Plate) -> None:
    for x, y in ((-58, 98), (58, 250), (-58, 402)):
        cup(plate, x, y, 148)


def _four(plate: Plate) -> None:
    _pairs(plate, (94, 406), 138)
    with plate.at(0, 256):
        _rosette(plate)


def _rosette(plate: Plate) -> None:
    streamer(plate, "-5,-26 -16,-50 -8,-66 8,-66 16,-50 5,-26", (3, 4))
    for _ in plate.both_sides():
        laurel(plate, "18,-16 42,-36 62,-50", 3, 19)
        streamer(plate, "20,-12 44,-24 63,-10 60,14 42,18 24,8", (3, 4.5))
        streamer(plate, "6,22 18,44 36,38 52,44 66,58", (-1.5, 5), forked=True)
    plate.part(oval(0, 0, 31), WHITE, 45, gap=1.9, tone=-0.15, outline=1.4)
    for _ in plate.around(20):
        plate.dot(0, -27, 1.2, RED)
    plate.part(oval(0, 0, 23), BLUE, cast=False)
    for _ in plate.around(12):
        plate.part(symmetric("0,-21.5 4.2,-18 3,-10 0,0!"), WHITE, outline=0.9)
    boss(plate, 0, 0, 7, RED)


def _five(plate: Plate) -> None:
    _pairs(plate, (94, 406), 138)
    cup(plate, 0, 250, 138)


def _six(plate: Plate) -> None:
    _pairs(plate, (92, 250, 408), 134)


def _seven(plate: Plate) -> None:
    _pairs(plate, (80, 292, 420), 114, 76)
    cup(plate, 0, 178, 114)


def _pairs(plate: Plate, rows: tuple[int, ...], size: float, reach: float = 63) -> None:
    for y in rows:
        for x in (-reach, reach):
            cup(plate, x, y, size)


CARDS = {"2c": _two, "3c": _three, "4c": _four, "5c": _five, "6c": _six, "7c": _seven}
