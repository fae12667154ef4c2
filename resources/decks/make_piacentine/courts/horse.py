"""The horses' heads, necks and manes. A head starts at the poll and is 110 long."""

from resources.decks.kit.costume import braid
from resources.decks.kit.geometry import along, band, oval
from resources.decks.kit.inks import WHITE, YELLOW
from resources.decks.kit.plate import Plate

from .dress import clasp
from .heads.hair import locks

TAN = "#e3b482"
DUN = "#dcc3a3"
MANE = "#77685c"


def hide(plate: Plate, outline: str, coat: str, muscles: str, hatch: float) -> None:
    """Draw a neck or a rump; `muscles` are strokes, separated by "|", with shade along them."""
    grooves = [band(muscle, 1, 10, 9, 2) for muscle in muscles.split("|")]
    plate.part(outline, coat, hatch, cross=True, gap=2, tone=0.1, auto=0.9, outline=1.4, dark=grooves)
    plate.line(muscles, 1.2)


def mane(plate: Plate, crest: str, count: int, length: float, sweep: float, flip: bool = False) -> None:
    """Draw locks falling from the crest, withers first; `sweep` turns them clockwise from the vertical."""
    plate.part(band(crest, 6, 11, 11, 8), MANE, outline=1.1)
    for index, (x, y, _) in enumerate(along(crest, count)):
        with plate.at(x, y, length / 40 * (0.86, 1.1, 0.96)[index % 3], sweep + (5, -6, 0, 8)[index % 4], flip):
            plate.part("6,-6! -5,0 -8,13 -4,27 -9,42! 3,32 6,18 10,6", MANE, outline=0)
            plate.line("6,-6 -5,0 -8,13 -4,27 -9,42|-9,42 3,32 6,18 10,4", 1.3)
            plate.line("4,-3 -3,4 -4,15 -1,30|7,0 2,7 1,18 1,28|8,3 4,12 3,22", 0.65)


def profile_head(plate: Plate, coat: str, bridle: str) -> None:
    """Draw a horse's head lying along the x axis, forehead up; the bit is at (85, 23)."""
    _ear(plate, 9, -3, -22, coat, 0.3)
    outline = (
        "-5,5 6,-5 22,-10 36,-10 52,-6.6 72,-3.6 90,-4 101,-1 108,7 110.6,16 107,23 100,24.6! 103,27.6 100,32.6 92,34"
        " 85,31.4 76,31 63,35 56,38! 46,46 30,49 14,43 3,31 -4,17"
    )
    hollows = [
        band("12,38 30,45 46,41 54,30", 4, 11, 9, 2),
        band("38,20 54,19 70,18", 2, 7, 2),
        band("58,33 70,28 84,28", 8, 6, 4),
        oval(102, 15, 9, 13),
        oval(22, -1, 5, 3),
        oval(35, 7, 9, 6),
    ]
    plate.part(outline, coat, 110, gap=1.7, tone=0, auto=0.7, outline=1.4, dark=hollows)
    plate.flat("24,-9! 36,-9.2 52,-5.8 72,-2.8 92,-3! 72,0.6 52,-1.6 36,-4", WHITE)
    plate.line("56,38 57,29 51,21|36,16 50,16 66,13|46,3 62,5 82,4|100,24.6 93,24.4 84,21|92,30 88,27", 1.1)
    plate.line("103,14 97,14 92,8 95,2.6 101,3", 1)
    plate.flat("95,6 98,4.6 102,7 103.6,12! 99,10.6")
    _eye(plate, 35, 5, 18)
    _ear(plate, 3, 9, -48, coat)
    locks(plate, "2,-5 14,-14 28,-15 40,-12", "4,0 14,-3 22,-2 30,-3", 3, MANE, 1, 7)
    for strap in ("10,20 16,34 21,46", "-3,15 20,21 52,24 82,23", "17,-8 14,6 12,19", "73,-3.6 71,14 73,31"):
        braid(plate, strap, 4.6, bridle, 6)
    clasp(plate, 12, 20, 6.4)
    _bit(plate, 85, 23)


def turned_head(plate: Plate, coat: str, bridle: str) -> None:
    """Draw a horse's head hanging down the y axis, turned half right; the bit is at (-11, 86)."""
    _ear(plate, 15, 6, 22, coat, 0.15)
    outline = (
        "-14,0 3,-4 17,3 23,17 27,29 23,40 20,58 19,76 22.6,88 21,100 13,108 1,109 -7,104 -12,94 -12.6,79 -17,65!"
        " -26,54 -30,36 -25,14"
    )
    hollows = [
        band("-24,34 -20,52 -11,64 -8,80", 6, 13, 9, 4),
        band("-2,42 0,58 0,74", 2, 6, 1),
        oval(6, 102, 15, 7),
        oval(-6, 21, 5, 3.4),
        oval(-7, 34, 8, 7),
    ]
    plate.part(outline, coat, 20, gap=1.7, tone=0, auto=0.7, outline=1.4, dark=hollows)
    plate.flat("10,18! 16,31 13.6,48 14,78 11,92! 8,76 7.4,50 3.6,31", WHITE)
    plate.line("-17,65 -11,56 -11,46|1,40 3,58 2,76|-10,93 -4,101 6,104 17,102|-3,96 -5,89 -1,84 4,85", 1.1)
    plate.flat("-1.6,88 3,88 5,93 3,98! 1,93")
    plate.flat("19,85 21,90 17.6,97! 16.6,90")
    plate.flat("24.6,28! 26,33 23,38! 22,32")
    _eye(plate, -7, 34, 32)
    _ear(plate, -13, 8, -10, coat)
    for strap in ("-21,8 -23,42 -12,83", "-23,17 1,16 22,17", "-14,70 3,75 19.6,71"):
        braid(plate, strap, 4.6, bridle, 6)
    locks(plate, "6,-4 17,4 20,16 21,28", "-3,-3 0,8 3,18 0,29", 3, MANE, 1, 8)
    clasp(plate, -22, 17, 6.4)
    _bit(plate, -11, 86)


def _ear(plate: Plate, x: float, y: float, angle: float, coat: str, tone: float = 0) -> None:
    with plate.at(x, y, angle=angle):
        plate.part("-5.6,2! -7,-9 -4,-20 1,-28! 5.6,-18 7,-8 4.6,2!", coat, 70, gap=1.7, tone=tone, outline=1.2)
        plate.flat("1,-22! 3.6,-11 1,-1! -1.8,-11")


def _eye(plate: Plate, x: float, y: float, angle: float) -> None:
    with plate.at(x, y, angle=angle):
        plate.part("-7.6,0! -2,-4 3.6,-3.4 7.6,1.6! 0,3.8", WHITE, outline=1.2, cast=False)
        plate.dot(0.8, -0.1, 4)
        plate.dot(-0.4, -1.4, 1, WHITE)
        plate.line("-9,-3 -1,-7.4 8,-3.6|-6,4.4 0,6.4 6,5", 0.9)


def _bit(plate: Plate, x: float, y: float) -> None:
    plate.part(oval(x, y, 5), YELLOW, outline=1)
    plate.dot(x, y, 2.4)
