"""The ace of batons: a lopped trunk wound with ivy, with a rose at its foot."""

from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import GREEN, GREY, RED, YELLOW
from resources.decks.kit.plate import Plate

from ..pattern import FRESH_GREEN, OCHRE
from ..signs import sawn_end
from .flowers import pointed_leaf, rose
from .timber import bark, knot, stub

_TRUNK = (
    "-8,50! 98,60! 93,84 80,104 73,128 60,152 58,178 47,204 46,234 33,262 32,290 26,316 27,350"
    " 21,382 30,414 56,440! -10,446 -84,438!"
    " -65,416 -57,390 -62,360 -59,326 -51,300 -55,268 -48,232 -37,204 -35,174 -25,146 -25,116 -14,84"
)
_STRIPPED = (
    "36,92! 52,96 50,122 32,150 20,186! 18,172! 6,216 -2,258 -6,296! -2,288! -6,340 -10,376 -20,414! -24,392! -38,410!"
    " -42,370 -36,330! -41,336! -32,286 -30,244 -20,200 -12,160! -6,180! 4,140 16,108"
)
_STUBS = (
    (-4, 184, -26, 94, 15), (62, 140, 52, 36, 9), (-26, 270, -46, 78, 15),
    (36, 216, 62, 34, 12), (-34, 350, -48, 66, 15), (12, 334, 47, 98, 14),
)  # fmt: skip
_VINES = (
    "-84,450 -96,392 -78,356 -48,326 -10,298 24,292 52,322 66,366 80,398 66,440",
    "-6,292 -14,254 -40,218 -54,192 -62,170 -80,160",
    "54,178 80,168 96,184 92,212 100,226 92,236 87,229",
)
_STONES = (
    (104, 454, 1.3, 8), (84, 460, 0.9, -12), (108, 474, 1.6, -6), (62, 464, 1.2, 10), (80, 477, 1.1, 0),
    (40, 476, 1.5, -8), (16, 479, 0.8, 12), (-104, 475, 1.4, 6), (-83, 480, 0.8, -10),
)  # fmt: skip
_IVY = (
    (-80, 160, -50, 1.1), (-14, 256, 30, 0.95), (-34, 314, -20, 0.9), (10, 292, 160, 0.85), (-96, 388, -20, 1.05),
    (60, 344, 60, 1.15), (66, 368, 250, 1), (78, 392, 70, 1.15), (80, 168, 35, 0.9), (-52, 196, -62, 0.75),
)  # fmt: skip


def draw(plate: Plate) -> None:
    _ground(plate)
    for branch in _STUBS:
        stub(plate, *branch)
    _trunk(plate)
    for vine in _VINES:
        plate.part(band(vine, 4.4, 3.6, 2.4), YELLOW, outline=0.9)
    for leaf in _IVY:
        _ivy_leaf(plate, *leaf)
    for x, y in ((-108, 456), (-84, 452), (-62, 458), (2, 456), (22, 450), (46, 446), (104, 436)):
        _tuft(plate, x, y, flip=x % 4 == 0)
    for heading in (170, 205, 130, 15, -25, 55):
        pointed_leaf(plate, -36, 440, heading, 44)
    rose(plate, -36, 440, 25)


def _trunk(plate: Plate) -> None:
    plate.part(_TRUNK, GREEN, 100, gap=2.4, bend=0.2, tone=0.24, outline=1.8, cross=True)
    bark(plate, "-6,78 -24,170 -46,270 -54,420", "84,88 48,180 24,280 16,420", 10, 4)
    heart = "30,104! 26,140 4,196 -12,260 -18,330 -26,396! -28,330 -22,256 -6,190 12,140"
    plate.part(_STRIPPED, RED, 100, gap=2.3, bend=0.1, cast=False, patches=[(heart, OCHRE)])
    plate.line("6,156 -8,200 -18,250|14,176 0,222 -8,270|-24,270 -28,310 -32,360|-14,310 -15,350 -20,388", 1.4)
    plate.line("-4,196 -14,246|-21,320 -23,356 -28,390|-14,178 -19,206 -26,236|-34,344 -37,370 -35,398", 1)
    plate.line("14,122 4,150 -2,176|-26,250 -25,274 -31,304|-10,270 -13,296 -11,330|44,112 38,134 26,154", 2.4)
    with plate.at(34, 122, angle=24):
        plate.part(oval(0, 0, 10, 21), GREEN, 90, gap=2, tone=0.2, outline=1.6)
        plate.line("-2,12 -5,0 0,-13 5,0 1,7", 1.6, FRESH_GREEN)
    knot(plate, 20, 244, 0.8, 14)
    sawn_end(plate, 45, 54, 54, 32, 6, OCHRE)
    with plate.at(45, 54, angle=6):
        plate.line("-48,2 -36,-17 -4,-27 26,-24|46,-10 44,12 16,27 -24,24|-34,0 -24,-14 2,-20|34,-8 30,11 6,20", 0.7)


def _ivy_leaf(plate: Plate, x: float, y: float, angle: float, scale: float) -> None:
    with plate.at(x, y, scale, angle):
        plate.part(symmetric("0,-29! 5,-21 6,-15! 17,-16! 13,-8 11,-5! 14,2! 6,3 0,0!"), FRESH_GREEN, 60, gap=1.9)
        plate.line("0,1 0,-25|0,-2 13,-13.6|0,-2 -13,-13.6|0,-1 10,0|0,-1 -10,0", 1)


def _ground(plate: Plate) -> None:
    plate.part("-125,406! -90,398 -30,404 50,400 96,390 125,396! 125,430! -125,430!", OCHRE, outline=1, cast=False)
    meadow = "-125,418! -70,412 30,416 90,408 125,412! 125,470! -125,470!"
    plate.part(meadow, GREEN, 0, auto=0.3, tone=0.2, bend=0, outline=1)
    plate.part("-125,456! -80,460 0,456 70,440 125,438! 125,488! -125,488!", OCHRE, 0, auto=0.4, bend=0, outline=1)
    for x, y, size, angle in _STONES:
        with plate.at(x, y, size, angle):
            plate.part("-8,2! -5,-4 2,-5! 7,-2 8,3! 0,4.4", GREY, 50, outline=1, gap=1.8)


def _tuft(plate: Plate, x: float, y: float, *, flip: bool) -> None:
    blades = (
        "-7,0! -10,-10 -18,-17! -9,-14 -4,-7! -5,-18 -9,-29! -2,-21 1,-9! 4,-20 12,-27! 8,-17 6,-6! 11,-12 19,-13!"
        " 11,-7 8,0!"
    )
    with plate.at(x, y, 0.88, flip=flip):
        plate.part(blades, FRESH_GREEN, outline=1)
        plate.line("-4,-8 -2,0|1,-10 1,0|6,-7 4,0", 0.9)
