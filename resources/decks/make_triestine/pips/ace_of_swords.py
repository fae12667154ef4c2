"""The ace of swords: a sword in a red scabbard, through a crown, between two cockerels."""

from resources.decks.kit.foliage import laurel
from resources.decks.kit.geometry import along, band, box, oval, symmetric
from resources.decks.kit.inks import BLACK, BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..finials import bead, collar
from ..frame import frame
from ..lettering import letter
from ..pattern import MIDDLE, OCHRE
from .cockerel import cockerel
from .lozenge import diamond
from .scrollwork import corner_suns, frond, volute


def ace_of_swords(plate: Plate) -> None:
    corner_suns(plate)
    with plate.at(MIDDLE, 0):
        _steps(plate)
        _mantling(plate)
        plate.part(oval(0, 121, 77, 19), YELLOW)
        plate.part(oval(0, 124, 73, 16), RED, 90, gap=2.2, tone=0.3, bend=0.1)
        plate.part(oval(0, 170, 58, 10), RED, 90, gap=2, tone=0.25)
        _scabbard(plate)
        _crown(plate)
        _tablet(plate)
        _hilt(plate)
        for _ in plate.both_sides():
            with plate.at(-63, 467, 0.95):
                cockerel(plate)
    frame(plate, "1")


def _scabbard(plate: Plate) -> None:
    plate.part(symmetric("0,19! 12,37 19,62! 22,322! 0,322!"), YELLOW, outline=1.6)
    plate.part(symmetric("0,31! 8.6,44 13.6,64! 16.4,322! 0,322!"), RED, outline=1.1)
    plate.line("0,36 0,70", 1.6)
    for _ in plate.both_sides():
        plate.line("0,52 3,47 6,44|0,60 5,55 9,51|0,68 6,63 11,58", 1.8)
    for y in (91, 123, 189, 277, 305):
        with plate.at(0, y):
            plate.part(diamond(12.5, 14), BLACK, outline=0)
            plate.flat(diamond(6.5, 7.5), YELLOW)
            plate.dot(0, 0, 2, RED)
    collar(plate, 73, 21.5, BLUE)


def _crown(plate: Plate) -> None:
    for _ in plate.both_sides():
        for x, y, lean, size in ((72, 127, 30, 0.9), (40, 135, 13, 1)):
            with plate.at(x, y, size, lean):
                _fleuron(plate)
        for x, y, lean in ((58, 130, 22), (20, 136, 6)):
            with plate.at(x, y, angle=lean):
                plate.part(symmetric("0,-17! 2,-7 8,2! 0,2!"), YELLOW, outline=1.1)
                bead(plate, 0, -18, 3.6, WHITE)
    with plate.at(0, 138, 0.9):
        _fleuron(plate)
    plate.part(symmetric("0,136 42,133 79,122! 62,164! 34,170 0,172"), BLUE, 90, gap=2.4, bend=0.2, tone=-0.08)
    plate.part(band("-80,123 -42,134 0,137 42,134 80,123", 8, 8), YELLOW, outline=1.2)
    plate.part(band("-64,163 -34,169 0,171 34,169 64,163", 8, 8), YELLOW, outline=1.2)
    for path, count in (("-75,125 -42,134 0,137 42,134 75,125", 21), ("-59,164.4 -34,169 0,171 34,169 59,164.4", 17)):
        for stud in along(path, count):
            plate.dot(stud[0], stud[1], 1.4)
    for index, (across, down, heading) in enumerate(along("-58,147 -32,152 0,154 32,152 58,147", 7)):
        with plate.at(across, down, angle=heading):
            if index % 2:
                plate.part(diamond(7.5, 10), YELLOW, outline=1)
                plate.flat(diamond(4, 5.6), RED)
            else:
                bead(plate, 0, 0, 4.4, WHITE)


def _fleuron(plate: Plate) -> None:
    leaf = "0,-35! 6,-27 4,-18! 10,-22 15,-17 12,-10 5,-10! 7,-3 13,2! 0,2!"
    plate.part(symmetric(leaf), YELLOW, outline=1.2)
    plate.line("0,-29 0,0|0,-9 5,-15 11,-17|0,-9 -5,-15 -11,-17", 1.1)
    plate.part(oval(0, -12, 2.8), RED, outline=0.8)


def _mantling(plate: Plate) -> None:
    """Draw laurel above the tablet, and the sword's belt looped below it."""
    for _ in plate.both_sides():
        laurel(plate, "20,204 50,195 80,184 100,166", 5, 20)
        frond(plate, "24,258 52,268 84,266 112,274", -15, BLUE)
        belt = "18,300 44,302 72,296 78,283 62,280 56,296 68,313 88,317"
        plate.part(band(belt, 7, 7), RED, outline=1.2)
        plate.part(band("62,280 56,296 68,313 88,317", 7, 7), RED, outline=1.2)
        with plate.at(88, 317, angle=-72):
            plate.part(symmetric("0,0! 4,0! 8,22! 0,23"), YELLOW, outline=1.1)
            plate.fan("-2,5 -5,21", "2,5 5,21", 4, 0.9)
            bead(plate, 0, 0, 5, BLUE)


def _tablet(plate: Plate) -> None:
    outline = "0,198! 12,204 40,205 100,205! 103,213 112,217! 116,232 112,247! 103,251 100,259! 40,259 12,260 0,266!"
    plate.part(symmetric(outline), RED, outline=1.5)
    field = "0,209! 97,209! 101,216 109,220! 112,232 109,244! 101,248 97,255! 0,255!"
    plate.part(symmetric(field), OCHRE, outline=1)
    letter(plate, "IL GIUOCO DELLA SPADA", 0, 222, 14.5, widest=196)
    letter(plate, "A MOLTI NON AGGRADA", 0, 242.5, 14.5, widest=196)


def _hilt(plate: Plate) -> None:
    plate.part(symmetric("0,350! 10,350! 15,388 10,426! 0,426!"), BLUE, 90, gap=2.2, tone=-0.1)
    for y, half in ((364, 12), (377, 14), (390, 15), (403, 14), (416, 12)):
        plate.part(band(f"{-half},{y + 4} 0,{y + 1} {half},{y - 5}", 3.6, 3.6), YELLOW, outline=0.9)
    for _ in plate.both_sides():
        volute(plate, "4,334 24,338 44,340 57,333 54,322 45,324", 13, YELLOW, RED)
    plate.part(symmetric("0,316! 10,321 23,319! 23,338 14,352 0,360!"), YELLOW, outline=1.4)
    plate.part(symmetric("0,322! 9,325.6 18,325! 18,337 11,348 0,354!"), RED, outline=1)
    plate.flat(symmetric("0,325! 3,332 1.6,340! 5,334 10,333! 9,339 2,343! 2,346! 4,349! 0,351!"), WHITE)
    plate.part(oval(0, 446, 21, 20), YELLOW, outline=1.5)
    with plate.at(0, 446):
        plate.dot(0, 0, 15.5)
        for _ in plate.around(8):
            plate.flat(symmetric("0,-15! 3.8,-9 0,-1!"), RED)
        plate.part(oval(0, 0, 3.6), YELLOW, outline=0.8)
    collar(plate, 426, 15, RED)


def _steps(plate: Plate) -> None:
    plate.part(symmetric("0,462! 56,462 80,467 90,480! 0,480!"), GREEN, 0, gap=2.4, bend=0.1)
    plate.part(box(-40, 472, 40, 480), WHITE)
    plate.part(box(-29, 465, 29, 472), WHITE)
