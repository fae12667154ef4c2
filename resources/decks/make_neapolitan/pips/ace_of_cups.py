"""The ace of cups: a great lidded urn with a face on its belly."""

import numpy as np

from resources.decks.kit.foliage import acanthus
from resources.decks.kit.geometry import along, band, box, oval, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW
from resources.decks.kit.metalwork import boss, gadroons, scroll_handle
from resources.decks.kit.ornaments import eye
from resources.decks.kit.plate import Plate

_HANDLE = "66,196 82,177 103,178 111,200 102,234 96,262 104,283 121,285 129,271 122,259 113,262 115,269"


def draw(plate: Plate) -> None:
    with plate.at(150, 4, 0.985):
        for _ in plate.both_sides():
            scroll_handle(plate, _HANDLE, 14)
        _foot(plate)
        _frieze(plate)
        gadroons(plate, "91,338 82,366 55,390 16,402", 11, 13, gap=2.4)
        _neck(plate)
        _band_of_ovals(plate)
        _lid(plate)
        _finial(plate)


def _foot(plate: Plate) -> None:
    plate.part(symmetric("0,408! 15,408! 19,425 33,440 52,449! 0,449!"), YELLOW, 90, gap=2, bend=0, tone=0.25)
    for _ in plate.both_sides():
        acanthus(plate, "10,412 19,433 44,447", 8, lobes=3)
    acanthus(plate, "0,410 0,449", 11, lobes=3)
    plate.part(box(-58, 448, 58, 455), RED, 90, bend=0)
    plate.part(box(-66, 455, 66, 475), RED, 90, bend=0, tone=0.14)
    plate.part(oval(0, 413, 20, 4.5), RED, 90, gap=2.2)
    plate.part(oval(0, 405, 26, 6), RED, 90, gap=2.2)


def _frieze(plate: Plate) -> None:
    belly = symmetric("0,262! 79,262! 89,286 94,314 91,342! 60,362! 0,364!")
    plate.part(belly, YELLOW, 0, gap=2.3, bend=-0.25, auto=0.5, tone=0.72)
    for _ in plate.both_sides():
        acanthus(plate, "16,338 46,336 70,326 84,304", 9.5, lobes=4)
        plate.part(band("24,330 48,324 64,308 62,291 50,289 46,299 53,303", 4, 9, 8, 5, 4), YELLOW, outline=1.1)
        plate.line("30,328 48,323 63,308 61,292 52,289", 0.8)
        boss(plate, 53, 301, 5)
    with plate.at(0, 312, 1.12):
        _face(plate)


def _face(plate: Plate) -> None:
    for _ in plate.both_sides():
        for x, y in ((20, 13), (24, 3), (25, -8)):
            plate.part(oval(x, y, 7), YELLOW, outline=1.1)
            with plate.at(x, y):
                plate.line("-3,-4 3,-4 4.5,1 1,4 -1.5,1 1,-.5", 1)
    plate.part(symmetric("0,-25 14,-21 19.5,-8 19.5,7 13,20 0,26"), YELLOW, 65, gap=1.7, auto=0.4, tone=-0.05)
    for _ in plate.both_sides():
        eye(plate, 8.6, -3.5, 1.1, -0.1, white=YELLOW)
        plate.line("15.5,-8 10,-10.6 4.5,-9.4 2.4,-5 2.6,3|2.8,4 4.4,7 2.6,8.6", 1.05)
        plate.part("0,-21! 1,-29 12,-30 23,-23 27,-12 20,-7! 16,-14 8,-17", YELLOW, outline=1.1)
        plate.fan("2,-22 10,-20 17,-16 21,-10", "3,-26 12,-27 21,-21 24,-13", 3, 0.9)
    plate.line("-3,8 0,9.4 3,8|-3,21.5 0,21 3,21.5", 1.2)
    plate.part(symmetric("0,13! 2,12.3 6,14.4! 3,17.2 0,17.8"), RED, outline=0.5, cast=False)
    plate.line("-8,13.2 -4,14.6 0,15 4,14.6 8,13.2", 1.1)


def _neck(plate: Plate) -> None:
    neck = symmetric("0,160! 82,160! 72,182 68,206 71,232! 0,240!")
    plate.part(neck, RED, 90, bend=0, gap=2.6, tone=0.04, dark=[box(-90, 160, -58, 240)])
    for x in (-46, 0, 46):
        with plate.at(x, 186 - abs(x) / 11, angle=-x / 5.5, stretch=1 - abs(x) / 260):
            _swag(plate)
    for x in (-23, 23):
        boss(plate, x, 185, 4.4)


def _swag(plate: Plate) -> None:
    for x, y, _ in along("-22,1 -14,15 0,21 14,15 22,1", 11):
        plate.part(oval(x, y, 2 + y / 13), YELLOW, outline=0.8)


def _band_of_ovals(plate: Plate) -> None:
    plate.part(symmetric("0,232 40,230 71,223! 75,244 82,266! 44,274 0,277"), BLUE, 90, bend=0, tone=0.6, gap=2.2)
    for turn in np.linspace(-1.2, 1.2, 9):
        with plate.at(76 * np.sin(turn), 241 + 13.5 * np.cos(turn), angle=-11 * turn):
            plate.part(oval(0, 0, 9.8 * np.cos(turn) ** 0.8, 18), BLUE, 90, gap=2.1, tone=-0.12)
    for hoop in ("-72,223 -40,230 0,232 40,230 72,223", "-83,267 -44,275 0,278 44,275 83,267"):
        plate.part(band(hoop, 5, 5), YELLOW, outline=1)
        for x, y, _ in along(hoop, 27)[1:-1]:
            plate.dot(x, y, 1)


def _lid(plate: Plate) -> None:
    plate.part(symmetric("0,116 36,120 66,134 82,158! 44,168 0,170"), YELLOW, 100, gap=2.3, tone=0, bend=0.8)
    for _ in plate.both_sides():
        plate.fan("4,122 7,144 8,168", "32,122 58,138 72,160", 5, 1.3)
    plate.part(symmetric("0,164 44,162 84,152! 91,157 86,165! 44,175 0,177.5"), BLUE, 90, gap=2.4)
    plate.line("-86,158 -44,168 0,170.5 44,168 86,158", 1)


def _finial(plate: Plate) -> None:
    skirt = symmetric("0,96! 11,96! 19,110 33,118 42,124! 31,127! 26,132! 16,129! 9,135! 0,131!")
    plate.part(skirt, GREEN, 90, gap=2.2)
    plate.fan("-8,100 -16,116 -30,126", "8,100 16,116 30,126", 5, 1.4)
    plate.part(symmetric("0,24! 10,32 17,48 17,64 10,78 0,80"), RED, 90, gap=2.2)
    for y, columns in ((34, (-4, 4)), (42, (-8, 0, 8)), (50, (-12, -4, 4, 12)), (58, (-8, 0, 8)), (66, (-4, 4))):
        for x in columns:
            plate.line(f"{x - 4},{y + 4} {x},{y - 2}! {x + 4},{y + 4}", 1.3)
    for _ in plate.both_sides():
        plate.part("0,94! 4,74 16,62 31,56! 25,68 21,82 11,94!", GREEN, 60, gap=2.2)
        plate.line("7,92 14,74 26,61", 1.1)
    plate.part(symmetric("0,62! 8,73 9,84 5,94! 0,94!"), GREEN, 90, gap=2.2)
    plate.part(oval(0, 96, 17, 5), YELLOW, 90, gap=2)
