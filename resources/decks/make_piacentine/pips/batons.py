"""The two to the seven of batons."""

from resources.decks.kit.geometry import band, oval
from resources.decks.kit.inks import GREEN, RED, YELLOW
from resources.decks.kit.plate import Plate

from ..pattern import OCHRE
from ..signs import baton, sawn_end
from .ribbons import streamer
from .timber import bark, knot, stub

_LONG_LOG = (
    "-40,-192! 40,-198! 43,-166 36,-134 35,-96 29,-62 31,-20 26,20 28,66 23,110 25,156 22,210! 0,216 -23,208!"
    " -25,170 -23,130 -28,92 -26,44 -31,4 -29,-40 -35,-82 -35,-122 -43,-158"
)
_SLIM_LOG = (
    "-28,-212! 28,-217! 30,-190 24,-162 23,-130 18,-96 18,-56 14,-10 15,40 12,90 14,140 11,213! -11,211!"
    " -13,170 -11,124 -15,76 -13,30 -17,-20 -17,-66 -22,-104 -22,-144 -29,-180"
)


def _long_log(plate: Plate) -> None:
    """Draw a log 440 long about the origin."""
    split = "-8,-176! 10,-176! 5,-160 3,-136! -2,-158"
    plate.part(_LONG_LOG, GREEN, 91, gap=2.4, bend=0.2, tone=0.08, outline=1.6, patches=[(split, OCHRE)])
    bark(plate, "-32,-168 -24,-50 -20,60 -17,196", "32,-170 23,-50 19,60 16,196", 7, 5)
    plate.line("-28,-150 -22,-126 -21,-98|-18,-44 -19,-24 -15,0|-12,140 -10,164 -12,190", 3.4, YELLOW)
    knot(plate, -2, 46, 1)
    sawn_end(plate, 0, 208, 23, 12, 8)
    sawn_end(plate, 0, -195, 40, 27, -8, OCHRE)


def _two(plate: Plate) -> None:
    stubs = {
        -64: ((16, -22, 58, 34, 12), (12, 168, 48, 36, 11), (-16, 100, -42, 25, 8)),
        60: ((-20, -64, -55, 28, 13), (18, -36, 46, 34, 9), (-14, 78, -48, 32, 11), (12, 150, 55, 30, 12)),
    }
    for x, branches in stubs.items():
        with plate.at(x, 252):
            for branch in branches:
                stub(plate, *branch)
            _long_log(plate)


def _three(plate: Plate) -> None:
    for angle in (0, -20, 20):
        with plate.at(0, 262, angle=angle):
            _slim_log(plate)
    for _ in plate.both_sides():
        streamer(plate, "4,272 30,302 58,304 80,312 102,338", (-3, 6), forked=True)
        streamer(plate, "2,262 36,238 72,230 90,250 74,272 38,272 2,266", (-2, 6.5))
    plate.part(band("-24,264 0,267 24,264", 15, 15), RED, 90, gap=1.9, bend=0)
    plate.part(oval(0, 267, 9, 11), RED, 90, gap=1.9)


def _slim_log(plate: Plate) -> None:
    """Draw a log that is narrow at the origin, so that three can cross there and still be counted."""
    plate.part(_SLIM_LOG, GREEN, 91, gap=2.3, bend=0.2, tone=0.06, outline=1.9)
    bark(plate, "-21,-196 -14,-80 -9,20 -6,204", "21,-196 12,-80 8,20 5,204", 4, 5)
    plate.line("-12,-190 -7,-160 -9,-124|-6,-96 -7,-70 -4,-44|-3,96 -5,124 -3,156", 3.4, YELLOW)
    sawn_end(plate, 0, 212, 11, 7, 10)
    sawn_end(plate, 0, -215, 28, 21, -8, OCHRE)


def _four(plate: Plate) -> None:
    for y in (134, 366):
        for _ in plate.both_sides():
            baton(plate, 56, y, 212, 17)


def _five(plate: Plate) -> None:
    with plate.at(0, 250):
        for _ in plate.around(2):
            for _ in plate.both_sides():
                baton(plate, 58, 134, 188, 13)
    baton(plate, 0, 250, 216, -90)


def _six(plate: Plate) -> None:
    _threes(plate, 120, 214)


def _seven(plate: Plate) -> None:
    _threes(plate, 134, 190)
    baton(plate, 0, 250, 216, -90)


def _threes(plate: Plate, distance: float, size: float) -> None:
    with plate.at(0, 250):
        for _ in plate.around(2):
            for x, angle in ((-78, 0), (0, 180), (78, 0)):
                baton(plate, x, distance, size, angle, flip=x > 0)


CARDS = {"2b": _two, "3b": _three, "4b": _four, "5b": _five, "6b": _six, "7b": _seven}
