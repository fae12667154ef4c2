"""The knave of swords: a veteran in a great red cloak."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid, buttons
from resources.decks.kit.geometry import symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from .dress import clasp, drape, gems, scrollwork, wrist
from .heads import knaves


def draw(plate: Plate) -> None:
    _doublet(plate)
    _cloak(plate)
    with plate.at(140, 69, 0.64):
        knaves.of_swords(plate)
    drape(plate, "80,202! 88,190 96,172! 104,196 102,218 82,227!", GREEN, "98,204 92,204 86,202", depth=3)
    signs.sword(plate, 50, 130, 222, -2, breadth=0.92)
    with wrist(plate, 73, 214, 178, flip=True):
        hands.fist(plate)
    _belt_arm(plate)


def _belt_arm(plate: Plate) -> None:
    sleeve = "196,160! 234,170! 243,202 234,218 210,226! 204,202! 212,196!"
    drape(plate, sleeve, GREEN, "236,204 224,198 212,196|226,216 220,206 213,198", depth=4)
    with wrist(plate, 197, 216, 168, flip=True):
        hands.resting(plate)
    fall = "178,126! 206,121! 226,138 240,166 248,194! 228,184 208,186 188,200! 182,166"
    drape(plate, fall, RED, "188,138 194,164 196,190|200,134 212,158 216,182|214,136 228,160 234,184", 140)
    gems(plate, "188,199 208,186 228,184 248,193", 7, GREEN)


def _doublet(plate: Plate) -> None:
    drape(plate, "80,150! 200,150! 220,256! 60,256!", GREEN)
    drape(plate, "118,102! 158,102! 188,118! 182,170 174,216! 102,216! 94,170 90,118!", BLUE, "138,130 138,212")
    for side in ("104,128 110,170 116,210", "172,128 166,170 160,210"):
        braid(plate, side, 4, WHITE)
    for stripe in ("121,128 124,170 127,212", "155,128 152,170 149,212"):
        scrollwork(plate, stripe, 14)
    buttons(plate, "138,138 138,202", 8, RED)
    with plate.at(138, 216):
        plate.part(symmetric("0,0! 36,0! 46,18 50,40! 0,40!"), YELLOW, 90, gap=2)
        for _ in plate.both_sides():
            plate.fan("6,2 7,20 7,42", "32,2 40,20 44,42", 5, 1.5)
            scrollwork(plate, "14,2 18,20 20,42", 10, BLUE, YELLOW)
    gems(plate, "100,212 138,216 176,212", 12, YELLOW, RED)
    clasp(plate, 138, 216, 10, BLUE)


def _cloak(plate: Plate) -> None:
    left = "112,104! 86,114 62,128 42,160 26,204 20,256! 82,256! 88,214 96,170 102,128"
    drape(plate, left, RED, "84,128 72,164 70,204|92,146 84,180 80,204|44,170 34,212 32,256|66,228 64,242 66,256", 140)
    right = "164,104! 192,114 216,128 236,160 250,204 255,256! 192,256! 186,214 180,170 174,128"
    folds = "226,226 228,242 224,256|206,228 206,242 208,256|248,228 244,244 238,256"
    drape(plate, right, RED, folds, 140)
    gems(plate, "103,126 96,170 88,214 83,256", 7, GREEN)
    gems(plate, "173,126 180,170 186,214 192,256", 7, GREEN)
    drape(plate, "120,98! 98,104 72,120! 88,126 102,136! 110,116", RED, "108,108 98,116 88,122", depth=4)
    drape(plate, "156,98! 182,102 212,116! 194,124 174,136! 166,116", RED, "168,108 182,114 196,119", depth=4)
    braid(plate, "104,128 138,130 172,128", 6, YELLOW, 14)
    for x in (104, 172):
        clasp(plate, x, 129, 7.6, BLUE)
