"""The ace of swords: a cherub hugs a scimitar inside a garland of roses."""

from resources.decks.kit.geometry import along, band, oval, symmetric
from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.metalwork import boss
from resources.decks.kit.plate import Plate

from . import cherub
from .flowers import daisy, garland, rose

_ROSES = ((-94, 60, 15), (-22, 83, 18), (52, 112, 14), (94, 196, 16), (92, 224, 11), (-84, 392, 17), (-88, 444, 13))
_DAISIES = ((-92, 86, 10), (34, 94, 12), (88, 168, 12), (104, 178, 8), (-74, 416, 11), (-94, 366, 9), (-48, 322, 10))


def draw(plate: Plate) -> None:
    cherub.wing(plate)
    garland(plate, "56,296 86,258 96,200 80,142 44,106", 14)
    cherub.body(plate)
    _grip(plate)
    cherub.near_leg(plate)
    garland(plate, "-88,452 -82,410 -84,368 -62,330 -20,320 30,312", 15)
    cherub.head(plate)
    _blade(plate)
    garland(plate, "56,116 22,92 -22,82 -64,92 -90,80 -94,52", 12)
    _guard(plate)
    cherub.hands(plate)
    for x, y, radius in _DAISIES:
        daisy(plate, x, y, radius)
    for x, y, radius in _ROSES:
        rose(plate, x, y, radius, y)


def _blade(plate: Plate) -> None:
    blade = "32,320! 28,258 11,196 -20,138 -44,100 -66,72! -58,50 -60,18! -18,54 22,118 50,192 61,260 61,320!"
    plate.part(blade, BLUE, 68, gap=2.2, bend=0.1, tone=-0.06, outline=1.6)
    plate.line("38,314 34,256 17,192 -14,132 -52,72", 1.8)
    plate.line("56,314 55,258 44,193 16,120 -22,58 -55,27", 2.6, WHITE)
    for x, y, heading in along("46,300 42,246 28,192 6,144", 8):
        with plate.at(x, y, angle=heading):
            plate.line("-10,0 -4,-4 3,-3 3,2 -1,1|2,-3 7,3 12,0", 1.3, YELLOW)


def _grip(plate: Plate) -> None:
    with plate.at(48, 0):
        plate.part(symmetric("0,330! 9,330! 11.5,370 8,416! 0,416!"), RED, 90, gap=1.9, bend=0)
        for y in range(346, 410, 12):
            plate.part(band(f"-10,{y + 6} 0,{y + 3} 10,{y - 3}", 3.4, 3.4), YELLOW, outline=0.8, cast=False)
        boss(plate, 0, 452, 5.4, RED)
        plate.part(symmetric("0,414! 9,414! 13,425 20,435 15,444 0,448"), YELLOW, 90, gap=1.9, bend=0.2)
        for _ in plate.both_sides():
            plate.line("2,420 4,434 3,446|6,420 12,434 10,444", 1.1)
        plate.part(oval(0, 415, 12, 3.6), YELLOW)


def _guard(plate: Plate) -> None:
    with plate.at(47, 324, angle=-9):
        for _ in plate.around(2):
            quillon = "0,0 24,2 48,1 62,-7 62,-20 52,-22 49,-14"
            plate.part(band(quillon, 22, 13, 11, 8, 5), YELLOW, 0, gap=1.9, outline=1.4, tone=-0.05)
            plate.line("18,2 34,2.4 50,0 61,-8", 1)
            boss(plate, 51, -15, 4.8)
        plate.part(symmetric("0,-22! 7,-14 17,-11! 15,0 17,11! 7,14 0,21!"), YELLOW, 60, gap=1.8, outline=1.4)
        boss(plate, 0, 0, 8.4, RED)
