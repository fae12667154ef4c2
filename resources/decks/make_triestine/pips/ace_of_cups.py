"""The ace of cups: a covered fountain, whose three faces are the ages of man."""

from resources.decks.kit.foliage import acanthus
from resources.decks.kit.geometry import along, band, oval, symmetric
from resources.decks.kit.inks import BLACK, BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..finials import bead, collar
from ..frame import frame
from ..lettering import letter
from ..pattern import MIDDLE, OCHRE
from .faces import elder, wine_god, youth
from .lozenge import diamond
from .scrollwork import corner_suns, frond, volute

_BASIN = 0.94
"""The basin is narrowed to keep clear of the index."""


def ace_of_cups(plate: Plate) -> None:
    corner_suns(plate)
    with plate.at(MIDDLE, 0):
        with plate.at(stretch=_BASIN):
            plate.part(symmetric("0,416! 62,416! 100,431! 62,450! 0,450!"), BLACK)
        _stem(plate)
        _heads(plate)
        _jets(plate)
        with plate.at(stretch=_BASIN):
            _basin(plate)
        _cover(plate)
        _bowl(plate)
    frame(plate, "1")


def _cover(plate: Plate) -> None:
    plate.part(symmetric("0,116! 40,116! 72,126 98,145 112,170! 94,181! 0,181!"), BLUE, 0, gap=2.6, tone=-0.05)
    for _ in plate.both_sides():
        acanthus(plate, "22,118 62,133 96,171", 13, YELLOW, 4)
        plate.line("14,122 28,132 37,148", 1.8, YELLOW)
        for x, y in ((41, 169), (36.5, 162), (44, 161), (32, 154), (39.5, 153), (47, 153)):
            bead(plate, x, y, 4.3, RED)
    acanthus(plate, "0,116 0,146 0,177", 17, YELLOW, 3)
    collar(plate, 116, 44, RED, 9)
    for x in range(-36, 37, 9):
        plate.dot(x, 116, 1.7, YELLOW)
    # The knob is a small cup, as on the other cards of the suit.
    plate.part(symmetric("0,76! 24,76! 48,66! 34,100! 18,111! 0,111!"), YELLOW, outline=1.4)
    for _ in plate.both_sides():
        plate.part("25,83! 42,75! 32,98! 20,106!", GREEN, outline=1)
        plate.fan("29,81 23,104", "38,77 29,100", 3, 1.1)
    plate.flat(symmetric("0,84! 20,84! 15.5,107! 0,107!"))
    for x, lean in ((-4, -32), (4, 32), (0, 0)):
        with plate.at(x, 106, angle=lean):
            plate.part(symmetric("0,-21! 4.4,-11 0,0!"), YELLOW, outline=0.8)
    plate.part(symmetric("0,52! 24,52! 50,66! 25,80! 0,80!"), WHITE, outline=1.4)
    plate.part(symmetric("0,55.5! 23,55.5! 43,66! 24,76.5! 0,76.5!"), RED, outline=1)
    plate.line("-22,75 22,57|22,75 -22,57|-42,66 42,66", 1.3)
    plate.part(symmetric("0,44! 4,44! 5,57 13,66! 0,70"), YELLOW, 90, gap=2)
    bead(plate, 0, 38, 10, BLUE)
    bead(plate, 0, 24.5, 4, YELLOW)


def _bowl(plate: Plate) -> None:
    """Draw the bowl. Its near side carries the motto."""
    plate.part(symmetric("0,178! 95,178! 115,165! 115,222! 95,238! 0,238!"), RED, outline=1.6)
    plate.part(symmetric("0,184! 93,184! 93,232! 0,232!"), OCHRE)
    letter(plate, "UNA COPPA DI BUON VIN", 0, 197.5, 14.5, widest=177)
    letter(plate, "FA CORAGGIO FA MORBIN", 0, 218.5, 14.5, widest=177)
    for _ in plate.both_sides():
        plate.part("97.5,183! 111.5,174! 111.5,219! 97.5,230!", YELLOW, outline=1.1)
        plate.fan("101,182 101,226", "108,177 108,221", 3, 1.2)


def _heads(plate: Plate) -> None:
    plate.flat(symmetric("0,236! 60,236! 50,312! 0,312!"))
    for flip, head in ((True, youth), (False, elder)):
        with plate.at(flip=flip), plate.at(49, 273, 1.14, -3):
            head(plate)
    with plate.at(0, 275, 1.17):
        wine_god(plate)


def _stem(plate: Plate) -> None:
    plate.part(symmetric("0,330! 27,330! 27,370 40,408 66,432! 0,440!"), GREEN, 0, gap=2.4)
    for _ in plate.both_sides():
        frond(plate, "11,338 14,380 26,414 50,436", 15, YELLOW, 5)
        volute(plate, "30,338 33,374 44,410 64,428 81,416 78,397 63,397 62,409", 13, RED)
    scallops = "0,316! 66,310! 69,322 60,331! 53,343 41,343! 32,353 20,349! 11,356 0,355"
    plate.part(symmetric(scallops), YELLOW, outline=1.3)
    for _ in plate.both_sides():
        for x, y in ((61, 322), (49, 335), (30, 344)):
            plate.part(oval(x, y, 3.4), BLUE, outline=0.9)
    plate.part(symmetric("0,304! 60,304! 46,326! 22,338! 0,338!"), RED, 90, gap=2.4)


def _jets(plate: Plate) -> None:
    """Draw water from the sides, and wine from the middle."""
    for _ in plate.both_sides():
        plate.part(band("77,292 96,302 106,334 101,384 84,438", 4, 9, 11, 11, 10), BLUE, outline=1.2)
        plate.line("86,295 98,307 104,334 103,360|106,350 102,386 93,416|97,388 91,410 84,430", 1.3, WHITE)
    splash = "0,298! 3.6,299! 5,330 6,390 9,422 17,432 27,429! 25,438! 36,440! 30,447! 0,447!"
    plate.part(symmetric(splash), OCHRE, outline=1.2)
    plate.line("-2,302 -2.6,340 -2.6,380|1,350 1,400 2,440|-3,396 -5,424 -13,440", 1.3, WHITE)
    plate.line("2.6,304 3.6,370 5,418 14,441", 1.2)


def _basin(plate: Plate) -> None:
    plate.part(symmetric("0,445! 58,445! 100,427! 96,456! 56,480! 0,480!"), YELLOW, outline=1.5)
    for _ in plate.both_sides():
        plate.part("61,450! 95,435! 92.5,453! 59.5,472.5!", BLUE, outline=1.1)
        for x, y, _heading in along("68,457 86,448", 3):
            plate.part(oval(x, y, 2.8, 4), WHITE, outline=0.8)
        plate.line("58,445 56,480", 1.3)
    plate.part(symmetric("0,451! 53,451! 52,474! 0,474!"), BLACK)
    for _ in plate.both_sides():
        acanthus(plate, "6,462.5 28,462.5 51,462.5", 9, RED, 3)
    with plate.at(0, 462.5):
        plate.part(diamond(10, 10), YELLOW, outline=1)
        plate.dot(0, 0, 3, BLUE)
