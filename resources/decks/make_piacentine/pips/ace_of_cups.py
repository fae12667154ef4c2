"""The ace of cups: a lidded urn on a six-sided foot."""

from resources.decks.kit.foliage import acanthus
from resources.decks.kit.geometry import along, band, box, oval, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.metalwork import boss
from resources.decks.kit.plate import Plate

from ..pattern import OCHRE
from .flowers import pointed_leaf
from .turning import Turned

_HANGING_LEAF = symmetric("0,0! 48,0! 48,60 0,100!")


def draw(plate: Plate) -> None:
    _foot(plate)
    _plinth(plate)
    _knop(plate)
    _bowl(plate)
    _lid(plate)
    _finial(plate)


def _foot(plate: Plate) -> None:
    for _ in plate.both_sides():
        plate.part("12,326! 28,324! 46,350 68,390 102,414! 58,430! 38,392 26,352", BLUE, 60, gap=2, tone=0.08)
        for index, (x, y, _heading) in enumerate(along("28,340 38,360 50,384", 5)):
            boss(plate, x, y, 3 + index * 0.55, RED)
        with plate.at(56, 392, angle=-36):
            plate.part(symmetric("0,0 6,4 7,14 13,24! 4,21! 0,29!"), RED, 90, gap=1.8, outline=1)
    plate.part(symmetric("0,324! 14,325! 27,352 39,392 59,430! 0,432!"), BLUE, outline=1.5)
    plate.part(symmetric("0,334 13,339 22,360 32,394 48,424! 0,425!"), RED, 90, gap=2.4, bend=0, tone=0.05)
    for _ in plate.both_sides():
        acanthus(plate, "3,346 16,372 22,400 40,421", 8, OCHRE, 4)
    acanthus(plate, "0,340 0,380 0,422", 14, lobes=5)


def _plinth(plate: Plate) -> None:
    for _ in plate.both_sides():
        for x, y in ((95, 452), (58, 469)):
            plate.part(oval(x, y, 11), RED, 45, gap=1.8)
            plate.line(f"{x - 6},{y + 1} {x - 5},{y - 3} {x - 2},{y - 5}", 1.8, WHITE)
        plate.part("58,430! 104,413! 104,441! 58,459!", OCHRE, 90, gap=2, bend=0, tone=0.1, auto=0.3)
        plate.part("0,430! 58,430! 58,459! 0,459!", OCHRE, outline=0)
        for x, y, rise in ((10, 454, 0), (29, 454, 0), (48, 454, 0), (67, 451, 3), (82, 445, 3), (96, 440, 3)):
            half = 9.4 - rise * 0.7
            plate.part(
                f"{x - half},{y + rise}! {x - half / 2},{y - 13} {x},{y - 19}! {x + half / 2},{y - 13} "
                f"{x + half},{y - rise}!",
                YELLOW,
                outline=0.9,
                cast=False,
            )
            plate.line(f"{x},{y - 12} {x},{y}", 2.4, RED)
    for y in (430, 457):
        plate.part(band(f"-107,{y - 17} -58,{y}! 58,{y}! 107,{y - 17}", 6, 6), YELLOW)


def _knop(plate: Plate) -> None:
    for x in (-25, 25, -16, 16, -5.5, 5.5):
        boss(plate, x, 326 - x * x / 130, 6, GREEN)
    collar = Turned("12,294 20,304 25,319")
    collar.body(plate, RED, 0.3)
    collar.repeat(plate, _HANGING_LEAF, 5, RED, 1.1)


def _bowl(plate: Plate) -> None:
    Turned("101,212 92,244 64,277 14,298").body(plate, YELLOW, -0.08)
    ribs = Turned("97,230 84,257 58,281 14,298")
    ribs.repeat(plate, symmetric("0,0 34,7 50,24 50,100! 0,100!"), 9, BLUE, 1.2)
    ribs.repeat(plate, symmetric("0,8 22,13 31,27 28,70 0,96!"), 9, GREEN, 1, shaded=True)
    frieze = Turned("105,184 104,200 101,216")
    frieze.body(plate, GREEN, 0.2)
    frieze.repeat(plate, symmetric("0,14 34,34 50,100! 0,100!"), 9, YELLOW)
    frieze.repeat(plate, symmetric("0,30! 13,48 9,66! 28,62 30,84 14,96! 0,96!"), 9, RED, 0.8)
    plate.part(frieze.wrap(box(-50, 90, 50, 112), span=180), OCHRE)
    plate.part(oval(0, 166, 110, 17), BLUE)
    wreath = Turned("111,167 115,177 108,188")
    wreath.body(plate, GREEN, 0.45)
    for _ in plate.both_sides():
        for depth in (26, 74):
            for x, y, heading in along(wreath.wrap(f"1,{depth}! 30,{depth}!", span=180)[:45], 6)[::-1]:
                pointed_leaf(plate, x, y, heading + (depth - 50) / 3 + 2, 24)
    for _ in plate.both_sides():
        plate.part(band("-10,184 10,204", 6, 6), YELLOW, outline=1)
    for rim in ("111,164 113,166 112,169", "109,186 109,189 106,191"):
        Turned(rim).body(plate, BLUE)


def _lid(plate: Plate) -> None:
    skirt = Turned("46,112 54,132 70,150 92,163")
    skirt.body(plate, BLUE)
    skirt.repeat(plate, symmetric("0,0! 44,0! 46,70 30,91 0,97"), 7, WHITE)
    skirt.repeat(plate, symmetric("0,0! 32,0! 33,68 21,85 0,89"), 7, YELLOW)
    skirt.repeat(plate, symmetric("0,14! 12,40 16,66 0,79"), 7, RED, 0.8)
    Turned("48,102 54,108 50,115").body(plate, RED)
    dome = Turned("16,60 33,70 43,86 47,102")
    dome.body(plate, BLUE)
    dome.repeat(plate, symmetric("0,0! 46,0! 46,62 28,80 0,85"), 7, YELLOW)
    dome.repeat(plate, symmetric("0,6! 20,30 21,60 0,72"), 7, GREEN, 0.8)


def _finial(plate: Plate) -> None:
    for heading in (168, 12, 140, 40, 90):
        pointed_leaf(plate, 0, 57, heading, 17 + abs(heading - 90) / 5)
    plate.part(symmetric("0,18! 9,25 13,37 9,48 0,51"), RED, 45, gap=2)
    for _ in plate.both_sides():
        plate.fan("-5,22 11,34", "-13,38 2,50", 4, 1)
    plate.part(symmetric("0,42! 6,48! 13,42! 15,47! 26,42! 18,53 7,59! 0,60"), YELLOW, 90, gap=1.8)
