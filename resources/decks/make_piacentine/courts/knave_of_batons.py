"""The knave of batons: a page, hand on hip, shouldering his club."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid, buttons, jewel
from resources.decks.kit.geometry import band, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from .dress import clasp, drape, gems, scrollwork, wrist
from .heads import knaves


def draw(plate: Plate) -> None:
    _arms(plate)
    with plate.at(128, 0):
        _doublet(plate)
    with wrist(plate, 77, 212, 24):
        hands.resting(plate)
    with plate.at(128, 70, 0.64, -2):
        knaves.of_batons(plate)
    signs.baton(plate, 208, 131, 216, 9)
    with wrist(plate, 217, 207, 172, flip=True):
        hands.fist(plate)


def _arms(plate: Plate) -> None:
    akimbo = "52,148! 36,164 25,182 34,198 60,216! 73,198! 54,182! 76,166!"
    drape(plate, akimbo, RED, "32,182 44,180 54,182|40,196 48,188 54,182|50,160 48,170 54,180")
    bent = "204,142! 230,156 250,178 253,198 230,217! 224,194! 228,184! 196,166!"
    drape(plate, bent, RED, "248,186 238,184 228,184|242,202 236,192 228,185")
    with plate.at(128, 0):
        for _ in plate.both_sides():
            drape(plate, "38,116! 58,112 76,124 85,146 78,160 58,172! 42,160", GREEN)
            for slash in ("54,117 70,130 77,152", "49,122 61,140 68,160", "45,132 51,150 59,165"):
                plate.part(band(slash, 0.5, 5, 5, 0.5), YELLOW, outline=0.8, cast=False)
            braid(plate, "83,155 72,166 56,173", 6, YELLOW, 6)


def _doublet(plate: Plate) -> None:
    folds = "-26,218 -34,238 -37,256|26,218 34,238 37,256"
    drape(plate, symmetric("0,208! 32,208! 45,230 52,256! 0,256!"), RED, folds)
    drape(plate, symmetric("0,102! 20,104! 44,114 47,130 41,170 32,212! 0,218"), RED)
    plate.part(symmetric("0,108! 22,108! 14,160 5,212! 0,212!"), BLUE, 90, gap=2)
    for _ in plate.both_sides():
        buttons(plate, "39,126 33,166 25,200", 8, WHITE)
        scrollwork(plate, "26,107 19,160 8,212", 13)
        scrollwork(plate, "9,216 12,236 14,256", 11)
    for y, radius in ((133, 9), (151, 7.6), (167, 6)):
        jewel(plate, 0, y, radius)
    gems(plate, "-34,208 0,214 34,208", 11, YELLOW, BLUE)
    clasp(plate, 0, 214, 9.6, GREEN)
