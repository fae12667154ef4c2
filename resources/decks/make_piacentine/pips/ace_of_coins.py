"""The ace of coins: the Polla, a crowned eagle with the coin on its breast."""

from resources.decks.kit.geometry import along, band, box, curve, oval, resample, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.metalwork import boss
from resources.decks.kit.plate import Plate

from ..pattern import OCHRE, RUSSET
from ..signs import coin
from .crown import crown


def draw(plate: Plate) -> None:
    _landscape(plate)
    _plinth(plate)
    plate.flat(box(-40, 300, 40, 388))
    for _ in plate.both_sides():
        _wing(plate)
        for x, angle, length in ((27, -12, 58), (14, -6, 66)):
            _feather(plate, x, 350, angle, length + 10, 9)
    _feather(plate, 0, 360, 0, 70, 9)
    for _ in plate.both_sides():
        _foot(plate)
        _thigh(plate)
    for y, columns in ((346, (0,)), (330, (-10, 10)), (312, (-19, 19, 0))):
        for x in columns:
            _feather(plate, x, y, x / 3, 38, 10)
    _neck(plate)
    _head(plate)
    crown(plate, -5, 56, 0.98, -7)
    coin(plate, 0, 244, 176)


def _feather(plate: Plate, x: float, y: float, angle: float, length: float, half: float, lit: str = RED) -> None:
    """Draw a pointed feather hanging from (x, y), `half` wide on each side and open at the root."""
    with plate.at(x, y, angle=angle):
        belly = max(length * 0.55, length - 34)
        vane = curve(f"{-half * 0.8},0 {-half},{belly} 0,{length}! {half},{belly} {half * 0.8},0")
        # The edge hides the corners of this coarser outline, which takes fewer bytes.
        plate.flat(resample(vane, 9), RUSSET)
        plate.flat(f"-.6,{length * 0.1}! {-half * 0.72},{belly} -.6,{length - 3}!", lit)
        plate.line(vane, 2)
        plate.flat(f"-.2,{length * 0.15}! 1.2,{belly}! -.2,{length * 0.9}!")
        for down in range(int(length * 0.5), int(belly + 12), 5) if length > 60 else ():
            plate.flat(f"0,{down}! {half * 0.88},{down + 5}! 0,{down + 1.5}!")


def _wing(plate: Plate) -> None:
    plate.flat("40,170! 84,160 96,110 96,70 120,70! 122,300! 60,330!", RUSSET)
    for x, y, angle, length in ((114, 262, 0, 126), (102, 262, 1, 112), (90, 268, 2, 94), (78, 280, 3, 70)):
        _feather(plate, x, y, angle, length, 9)
    for y, length in ((232, 76), (192, 64)):
        for x in (115, 101, 87):
            _feather(plate, x, y + (x - 87) / 4, 0, length, 8.4)
    for y, columns in ((174, (116, 102, 88)), (156, (110, 96, 82, 66)), (136, (116, 103, 91))):
        for x in columns:
            _feather(plate, x, y, 0, 36, 7.4)
    arm = "38,160! 62,156 79,142 85,118 83,98 76,78 79,58 94,45 112,46 122,60 122,84! 104,100 98,130 84,162 50,184!"
    plate.part(arm, RED, 50, gap=2.1, tone=0.1, outline=1.6, patches=[(oval(106, 64, 23, 24), RUSSET)])
    for y, coverts in ((118, (114, 101)), (101, (116, 104)), (84, (111, 98)), (68, (116, 104, 92))):
        for x in coverts:
            _feather(plate, x, y, 0, 32, 6.8)
    for x, y, angle in ((112, 54, -12), (89, 56, -4), (100, 52, -6)):
        _feather(plate, x, y, angle, 27, 6.4, OCHRE)
    plate.line("48,163 68,158 83,142 89,116 87,96", 2.6, OCHRE)


def _thigh(plate: Plate) -> None:
    plate.flat("14,310! 76,296! 72,350 58,388! 38,388! 22,356")
    for y, columns in ((372, (40, 58, 49)), (354, (33, 65, 44, 55)), (335, (28, 69, 38, 59, 48))):
        for x in columns:
            _feather(plate, x, y, (x - 48) / 2.5, 32, 6.6, OCHRE if 36 < x < 50 else RED)
    for x, y in ((68, 310), (30, 316), (56, 306), (43, 312), (73, 286)):
        _feather(plate, x, y, (x - 48) / 3, 42, 7.2)


def _foot(plate: Plate) -> None:
    for toe in ("50,424 66,428 78,438", "46,424 32,429 21,438", "48,422 51,434 50,444"):
        x, y, heading = along(toe, 2)[-1]
        with plate.at(x, y, angle=heading):
            plate.flat("-2,-3.4! 6,-2.6 12,4! 5,2 -2,3.4!")
        plate.part(band(toe, 10, 8, 9, 7), YELLOW, outline=1.3)
        for x, y, heading in along(toe, 6)[1:-1]:
            with plate.at(x, y, angle=heading):
                plate.line("0,-4 1.4,0 0,4", 0.9)
    plate.part("40,388! 57,388! 54,412 57,425 48,429 39,425 42,412", YELLOW, 90, gap=1.8, bend=0, outline=1.3)
    plate.fan("41,402 48,404 55,402", "41,421 48,424 55,421", 5, 1)


def _neck(plate: Plate) -> None:
    plate.flat("-28,70! 20,84! 26,118 48,168! -52,168! -34,118")
    for y, reach, count in ((140, 40, 8), (124, 32, 7), (108, 26, 6), (92, 22, 5), (76, 20, 5)):
        for index in sorted(range(count), key=lambda index: -abs(2 * index + 1 - count)):
            share = 2 * index / (count - 1) - 1
            _feather(plate, share * reach - 4, y, -share * 22, 36, 6.8, OCHRE if index == 1 else RED)


def _head(plate: Plate) -> None:
    ruff = "25,104! 19,99! 16,112! 9,101! 2,113! -2,100! -12,109! -13,96! -26,103! -24,90! -39,93! -32,80! -42,78!"
    plate.part(f"-31,56! -6,50 18,53 31,62! 30,88 {ruff}", RED, 115, gap=2, tone=0.04, outline=1.5)
    plate.line("-12,66 -22,71 -30,78|-8,78 -16,84 -22,91|0,86 -6,93 -10,101|9,91 6,97 4,104", 1.2)
    plate.part("14,85! 30,83 52,86! 45,93 30,95 20,92", YELLOW, 10, gap=1.7, tone=0.1)
    beak = "29,61! 43,61 57,68 64,82 59,100! 55,90 48,85! 44,86 30,83 12,87! 22,78 27,70"
    plate.part(beak, YELLOW, 20, gap=1.7, tone=-0.1, outline=1.5)
    plate.line("39,61.5 38,70 33,78|9,89 20,83.6 32,83 46,86", 1.4)
    plate.line("30,70 33,68 35.6,69", 2.4)
    plate.part("-3,69! 8,65 23,72! 16,78 6,77", YELLOW, outline=1.3, cast=False)
    plate.dot(12, 71.6, 4.3)
    plate.dot(10.6, 71.4, 1.1, WHITE)
    plate.line("-12,67 0,63.6 13,66 28,74", 4.2)
    plate.line("-3,75 6,81 17,81", 1)


def _landscape(plate: Plate) -> None:
    for top, bottom in ((378, 379), (382, 384), (386, 389), (390, 420)):
        plate.flat(box(-125, top, 125, bottom), YELLOW)
    hills = "-125,412! -108,400! -92,409 -78,405! -40,416 40,416 76,408 94,399! 110,408 125,404! 125,440! -125,440!"
    plate.part(hills, BLUE, outline=1, cast=False)
    plate.line("-108,402 -111,409 -119,414|94,401 90,409 81,414", 2, WHITE)
    meadow = "-125,424! -90,419 -40,425 40,424 90,419 125,424! 125,488! -125,488!"
    plate.part(meadow, GREEN, 0, auto=0, tone=0.2, bend=0, outline=1)


def _plinth(plate: Plate) -> None:
    plate.part(symmetric("0,440! 108,440! 110,449 119,451! 119,473! 110,475 108,484! 0,484!"), YELLOW, outline=1.5)
    panel = symmetric("0,448! 96,448! 105,454 107,462 105,470 96,476! 0,476!")
    plate.part(panel, BLUE, 0, gap=2.2, bend=0, tone=0.05, cast=False)
    for _ in plate.both_sides():
        plate.line("12,462 24,457 38,465 54,458 70,465 88,461", 2.2, YELLOW)
        for x, y in ((24, 466), (38, 457), (54, 467), (70, 457)):
            plate.dot(x, y, 2, YELLOW)
        plate.dot(113, 462, 2.2)
    plate.part(oval(0, 462, 9), YELLOW, outline=1)
    boss(plate, 0, 462, 5.6, RED)
