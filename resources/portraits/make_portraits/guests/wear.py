"""Clothes, hats, glasses and earrings. Each is drawn in the ink that it is given."""

import numpy as np

from resources.decks.kit.geometry import along, band, oval, spline
from resources.decks.kit.inks import PAPER, YELLOW
from resources.decks.kit.plate import Plate

from ..dress import JET, LINEN, cloth, gold_ring, ring

_SHOULDERS = "22,294! 56,258 116,238! 128,256 154,262 184,252 199,230! 252,250 285,290! 150,340!"


def jersey(plate: Plate, ink: str) -> None:
    cloth(plate, _SHOULDERS, ink)
    plate.part(band("116,239 132,258 158,262 186,251 201,230", 9), LINEN, outline=2)


def polo_neck(plate: Plate, ink: str) -> None:
    cloth(plate, _SHOULDERS, ink)
    cloth(plate, "119,224! 150,236 196,206! 204,240! 160,266 114,252!", ink, 100)
    plate.fan("122,232 121,242 120,252", "194,216 197,228 199,240", 10, 1.2)


def open_shirt(plate: Plate, ink: str) -> None:
    cloth(plate, "22,294! 56,258 118,234! 148,280! 196,218! 252,248 285,290! 150,340!", ink)
    cloth(plate, "121,226! 146,274! 122,268! 108,276! 108,246", LINEN)
    cloth(plate, "195,208! 176,246 150,276! 178,266! 194,278! 207,226!", LINEN)


def suit(plate: Plate, ink: str) -> None:
    cloth(plate, "22,294! 56,258 116,234! 150,258 196,218! 250,244 284,286! 150,340!", ink)
    cloth(plate, "119,230! 146,256! 196,212! 202,226! 184,278 150,320! 116,274", LINEN)
    cloth(plate, "138,257! 156,255! 153,271! 161,310! 132,310! 141,271!", "#c98a1c")
    plate.line("156,255 172,270! 198,226|138,257 126,270! 118,240", 2)
    plate.line("204,224 222,258! 203,266! 209,278! 184,304|112,238 94,263! 107,270! 102,280! 116,300", 2.2)


def pearls(plate: Plate, ink: str) -> None:
    cloth(plate, "26,290! 58,256 112,240! 124,268 152,278 186,264 200,232! 248,250 282,288! 150,340!", ink)
    for x, y, _ in along("123,238 134,253 154,257 177,248 192,230", 10):
        plate.part(oval(x, y, 4.4), PAPER, outline=1.2, cast=False)


def beret(plate: Plate, ink: str) -> None:
    plate.line("158,42 160,32 165,25", 6, JET)
    cloth(plate, "94,92! 76,74 92,50 146,36 206,48 236,80 230,102 208,106! 156,86", ink, 20)
    plate.line("96,84 152,78 210,98", 1.8)


def trilby(plate: Plate, ink: str) -> None:
    ribbon = [(band("96,74 152,74 214,84", 14), JET)]
    cloth(plate, "99,84! 104,46 120,28 150,34 184,28 204,50 211,94! 152,90", ink, 80, ribbon)
    cloth(plate, "58,92! 96,80 156,82 212,90 246,108! 206,110 150,100 100,100", ink, 10)
    plate.line("132,36 146,46 150,60", 1.6)


def peaked_cap(plate: Plate, ink: str) -> None:
    cloth(plate, "94,90! 100,58 144,38 194,48 216,82 217,112! 160,92", ink, 30)
    cloth(plate, "48,106! 70,88 110,80 150,84 176,97! 132,98 90,102", LINEN, 10)
    plate.line("150,39 132,58 126,80|154,39 182,62 190,98", 1.4)


def hairband(plate: Plate, ink: str) -> None:
    plate.part(band("97,78 124,54 166,56 196,88 206,130", 7, 12, 13, 11, 7), ink, outline=1.8)


def round_glasses(plate: Plate, ink: str) -> None:
    for x, width in ((111, 16), (167, 20)):
        plate.flat(ring(x, 135, width, 19, 3), ink)
    plate.line("125,132 136,127 149,132|186,131 195,131 206,134", 3.4, ink)


def square_glasses(plate: Plate, ink: str) -> None:
    for left, right in ((93, 127), (146, 190)):
        rim = spline(f"{left},122! {right},122! {right - 1},144 {right - 8},151 {left + 8},151 {left + 1},144", True)
        plate.part(band(np.vstack([rim, rim[:1]]), 3.6), ink, outline=0, cast=False)
    plate.line("125,128 136,125 148,128|188,126 196,128 206,133", 4.4, ink)


def hoop(plate: Plate, ink: str) -> None:
    gold_ring(plate, 202, 180, 8, 11, 3.4, YELLOW)


def drop(plate: Plate, ink: str) -> None:
    plate.part(oval(202, 178, 5, 8), ink, outline=1.4)
