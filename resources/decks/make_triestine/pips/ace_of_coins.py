"""The ace of coins: a great ring between its motto and red and blue scrollwork."""

from resources.decks.kit.foliage import laurel_leaf
from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..finials import bead, collar
from ..frame import WAIST, both_ends, frame
from ..lettering import letter_along
from ..pattern import MIDDLE
from ..signs import coin
from .scrollwork import arc, frond, volute

_RING = 96
_MOTTO = 113


def ace_of_coins(plate: Plate) -> None:
    for _ in both_ends(plate):
        with plate.at(MIDDLE, 2, 0.985, stretch=0.95):
            _scrollwork(plate)
    with plate.at(MIDDLE, WAIST):
        for _ in plate.around(2):
            _ribbon(plate)
        letter_along(plate, "NON VAL SAPER CHI HA", arc(0, 0, _MOTTO, -57, 57), 15.5)
        letter_along(plate, "FORTUNA CONTRA", arc(0, 0, _MOTTO, 237, 123), 15.5)
        _ring(plate)
        # Printed packs leave the ring empty for a tax stamp; ours shows the suit.
        coin(plate, 0, 0, 140)
    frame(plate, "1")


def _scrollwork(plate: Plate) -> None:
    for _ in plate.both_sides():
        frond(plate, "56,119 84,126 104,143 116,168", 12, GREEN, 3)
        frond(plate, "62,116 91,112 107,92 109,60", -14, BLUE)
        frond(plate, "88,82 78,54 58,37 29,34", -16, BLUE)
        frond(plate, "3,100 10,70 24,50 48,49", 13, GREEN, 3)
        volute(plate, "2,96 22,111 58,116 88,102 94,76 76,57 50,61 41,82 55,96 71,89 68,77", 14, RED)
        volute(plate, "3,106 17,96 29,80 24,68 16,73", 9, BLUE, RED)
        frond(plate, "2,72 4,48 13,32 28,22", -11, RED, 3)
    plate.part(symmetric("0,18! 7.5,34 9,50 4,74 3,104! 0,104!"), YELLOW, 90, gap=2.2, tone=-0.15)
    plate.line("0,26 0,100", 1.4)
    collar(plate, 78, 9, BLUE)
    bead(plate, 0, 106, 8.5, YELLOW)


def _ribbon(plate: Plate) -> None:
    """Draw an arch over the ring, its ends folded back and forked."""
    for _ in plate.both_sides():
        plate.part("92,-58! 108,-64! 115,-46 114,-28 117,-12! 109,-20! 102,-10! 100,-30 98,-44", RED, 10, tone=-0.1)
    plate.part(band(arc(0, 0, _MOTTO, -61, 61), 27, 27), YELLOW, outline=1.4)
    for radius in (_MOTTO - 11, _MOTTO + 11):
        plate.line(arc(0, 0, radius, -61, 61), 0.6)


def _ring(plate: Plate) -> None:
    plate.part(oval(0, 0, _RING + 1.5), BLUE, outline=1.5)
    plate.part(oval(0, 0, _RING - 3), YELLOW, outline=1.2)
    for _ in plate.around(4):
        for step in range(5):
            with plate.at(angle=66 - step * 14.2):
                for spread in (-13, 26):
                    laurel_leaf(plate, 0, -83, spread, 19)
    for _ in plate.around(4):
        bead(plate, 0, -82, 7, RED)
    plate.part(oval(0, 0, 71), WHITE)
