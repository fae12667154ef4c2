"""The ace of swords: a sheathed sword with its studded belt winding round it."""

from resources.decks.kit.geometry import along, band, box, curve, oval, ribbon, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.metalwork import boss, guard
from resources.decks.kit.plate import Plate

_UPPER_BELT = "126,62 116,96 82,126 56,162 62,198 98,204 140,180 184,168"
_LOWER_BELT = "190,170 222,200 226,246 196,296 152,344 132,396 150,442 196,452 236,428 250,372 254,306"
_CORD = "68,204 44,240 36,286 54,320 90,322 128,298"
_BELT_WIDTH = 27


def draw(plate: Plate) -> None:
    _cord(plate)
    with plate.at(254, 308, angle=3):
        plate.part(symmetric("0,-28! 9,-19 14.5,-7 14.5,4! 0,4!"), YELLOW, 90, gap=2.2)
        boss(plate, 0, -9, 4, RED)
    _belt(plate, _UPPER_BELT, 13)
    _belt(plate, _LOWER_BELT, 21)
    _belt_tongue(plate)
    for x, y, angle in ((86, 123, 48), (172, 452, 8), (247, 392, 10)):
        with plate.at(x, y, angle=angle):
            _buckle(plate)
    with plate.at(68, 204, angle=30):
        plate.part(symmetric("0,-20! 10,-21! 11,0 13,12 8,22 0,24"), BLUE, 90, gap=2.2)
        plate.part(oval(0, 7, 6, 10), YELLOW, 90, gap=1.8)
    with plate.at(152, 250, angle=25):
        _scabbard(plate)
        _hilt(plate)


def _cord(plate: Plate) -> None:
    for x, y, heading in along(_CORD, 27):
        with plate.at(x, y, angle=heading):
            plate.part("-9,-6.5! -2,-7 5,0 9,6.5! 2,7 -5,0", YELLOW, outline=1.1)
            plate.line("-3,-4 2,2 5,6", 0.7)


def _belt(plate: Plate, path: str, studs: int) -> None:
    plate.part(band(path, _BELT_WIDTH, _BELT_WIDTH), GREEN, 40, gap=2.5, outline=1.5, tone=0.08)
    spine = curve(path)
    hems = ribbon(spine, _BELT_WIDTH - 8)
    plate.line(hems[: len(spine)], 0.9)
    plate.line(hems[len(spine) :], 0.9)
    for x, y, _ in along(path, studs)[1:-1]:
        boss(plate, x, y, 4.4)


def _belt_tongue(plate: Plate) -> None:
    """Draw the blue end piece, which the pattern shapes like a snake's head."""
    with plate.at(124, 66):
        plate.part("-14,8! -16,-4 -30,-16 -40,-36! -16,-40 6,-32 17,-14 15,12! 1,6", BLUE, 50, gap=2.3, outline=1.5)
        plate.part(band("-16,7 0,7 16,13", 6, 6), YELLOW, 90, gap=2, outline=1.1)
        plate.line("-33,-32 -14,-34 3,-27 11,-13 10,4", 1, WHITE)
        boss(plate, -8, -20, 6)


def _buckle(plate: Plate) -> None:
    plate.part(box(-20, -20, 20, 20), BLUE, 45, gap=2.3, outline=1.5, auto=0.6)
    plate.part(box(-15, -15, 15, 15), BLUE, outline=0.8, cast=False)
    for _ in plate.around(4):
        plate.line("7,7 15,15", 1.6)
        plate.dot(0, 17.5, 1.1, YELLOW)
    plate.part(oval(0, 0, 10.5), YELLOW, outline=1.1)
    boss(plate, 0, 0, 5.8, RED)


def _scabbard(plate: Plate) -> None:
    plate.part(symmetric("0,-100! 19,-100! 15,196! 0,196!"), RED, 90, gap=2.3, bend=0, outline=1.5, tone=-0.05)
    for y in (*range(-52, 34, 15), *range(98, 176, 15)):
        for _ in plate.both_sides():
            plate.part(f"0,{y + 8}! 3,{y - 2} 10,{y - 9}! 8,{y + 1}", YELLOW, outline=0.7, cast=False)
    with plate.at(0, 58):
        _buckle(plate)
    chape = symmetric("0,178! 7,191! 20,178! 18,198 13,214 7,222! 0,222!")
    plate.part(chape, BLUE, 90, gap=2.2, outline=1.4)
    plate.line("0,186 0,218|-7,192 -6,206 -3,218|7,192 6,206 3,218", 1.2)
    for x in (-11, 11):
        boss(plate, x, 223, 4.4)
    boss(plate, 0, 230, 9)


def _hilt(plate: Plate) -> None:
    plate.part(symmetric("0,-212! 7,-212! 14,-190 18,-162 14,-132! 0,-132!"), BLUE, 90, gap=2.2, outline=1.4)
    for y, reach in ((-198, 11), (-183, 15), (-168, 17), (-153, 17)):
        plate.part(band(f"{-reach - 0.5},{y + 6} 0,{y + 2} {reach - 1},{y - 6}", 3.2, 3.8, 3.2), WHITE, outline=0.7)
    boss(plate, 0, -233, 5)
    boss(plate, 0, -220, 10.5)
    plate.part(oval(0, -209, 10, 3), YELLOW)
    with plate.at(0, -110, 2.15, 180, weight=1.3):
        guard(plate)
        _jewels(plate)


def _jewels(plate: Plate) -> None:
    plate.part(oval(0, 0, 3.8, 6.4), RED, 90, gap=1.8, outline=0.8)
    plate.line("2,3.6 2.5,1.5 2.4,-.5", 1, WHITE)
    for _ in plate.both_sides():
        plate.part(oval(12, 0, 1.8, 3), BLUE, outline=0.6)
        for x, y, _ in along("10.5,-9.4 18.5,-9.5 23.5,-4.3 23.5,4.3 18.5,9.5 10.5,9.4", 15):
            plate.dot(x, y, 0.55)
