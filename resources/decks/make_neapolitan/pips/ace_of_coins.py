"""The ace of coins: a two-headed eagle with the coin on its breast and a wreathed ring in its claws."""

import numpy as np

from resources.decks.kit.foliage import laurel_leaf
from resources.decks.kit.geometry import Shape, band, curve, oval, resample, ribbon
from resources.decks.kit.inks import GREEN, PAPER, RED, WHITE, YELLOW
from resources.decks.kit.metalwork import boss
from resources.decks.kit.plate import Plate

from ..signs import coin

_WING_OUTER_EDGE = "114,90 129,122 130,170 118,220 97,260 74,290"
_WING_INNER_EDGE = "58,116 62,140 66,176 62,212 50,244 36,272"
# Bottom row first: (root and tip as shares of the wing's length, feathers, their width, ink).
_WING_ROWS = (
    (0.45, 1.0, 5, 14, GREEN),
    (0.44, 0.74, 5, 15, GREEN),
    (0.25, 0.58, 6, 14, RED),
    (0.15, 0.39, 6, 14, RED),
    (0.07, 0.25, 6, 13, RED),
    (0.01, 0.15, 6, 12, RED),
)


def draw(plate: Plate) -> None:
    with plate.at(150, 8, 0.97):
        for _ in plate.both_sides():
            _streamer(plate)
        _ring(plate)
        _tail(plate)
        for _ in plate.both_sides():
            _wing(plate)
            _leg(plate)
            _neck(plate)
            _head(plate)
        coin(plate, 0, 186, 152)


def _plume(plate: Plate, spine: Shape, width: float, fill: str, pointed: bool = False) -> None:
    """Draw a feather along a curve, shaded on one vane and open at the root."""
    shaft = resample(curve(spine), 48)
    share = np.linspace(0, 1, len(shaft))
    widths = width * (1 - share**2.6 if pointed else np.sqrt(1 - share**7))
    vanes = ribbon(shaft, widths)
    plate.part(vanes, fill, outline=0)
    plate.line(vanes, 1.25 if pointed else 1.8)
    plate.line(shaft[10:43], 0.8)
    if not pointed:
        plate.line(ribbon(shaft, widths * 0.62)[8:44], 1.2)


def _ring(plate: Plate) -> None:
    with plate.at(0, 380):
        plate.part(oval(0, 0, 95), YELLOW, outline=1.6, cast=False)
        plate.part(oval(0, 0, 72), PAPER, outline=1.4, cast=False)
        plate.part(oval(0, 0, 67.5), PAPER, outline=0.5, cast=False)
        for _ in plate.both_sides():
            for turn in range(144, 0, -11):
                with plate.at(angle=-turn):
                    laurel_leaf(plate, 0, 83.5, -32, 18)
                    laurel_leaf(plate, 0, 83.5, 20, 18)
        boss(plate, 0, 83.5, 6.5, RED)


def _streamer(plate: Plate) -> None:
    plate.part(band("84,322 110,340 119,370 107,402 108,432", 10, 12, 11, 9, 3), YELLOW, 0, gap=2.2, tone=0.25)
    plate.part(band("84,318 116,326 123,352 116,382 127,414 126,446", 10, 12, 7, 12, 3), YELLOW, 0, gap=2.2)
    for x, y in ((108, 435), (126, 449)):
        with plate.at(x, y):
            plate.part("-2,2! 2,2! 6,18! 0,19.5 -6,18!", RED, outline=1)
            plate.fan("-1,5 -3.4,18", "1,5 3.4,18", 3, 0.8)
            boss(plate, 0, 0, 4.2, RED)


def _tail(plate: Plate) -> None:
    for reach, length in ((42, 306), (28, 316), (14, 323)):
        for _ in plate.both_sides():
            _plume(plate, f"{reach * 0.4},250 {reach * 0.65},285 {reach},{length}", 17, GREEN)
    _plume(plate, "0,250 0,328", 17, GREEN)
    for x in (-27, 27, -14, 14, 0):
        _plume(plate, f"{x * 0.7},246 {x},{290 - abs(x) * 0.3}", 15, RED)


def _wing(plate: Plate) -> None:
    outer, inner = resample(curve(_WING_OUTER_EDGE), 101), resample(curve(_WING_INNER_EDGE), 101)
    plate.flat(np.vstack([outer[:88], inner[87::-1]]))
    for root, tip, count, width, fill in _WING_ROWS:
        for share in np.linspace(0, 1, count):
            track = outer * (1 - share) + inner * share
            # The outer feathers of a row are the longest.
            end = round(100 * (tip - (tip - root) * 0.22 * share))
            _plume(plate, track[round(root * 100) : end + 1], width, fill)
    shoulder = (
        "44,126! 64,112 78,96 94,81 113,78 128,90 135,116! 128,111 125,103! 119,108 112,101! 105,108 99,102!"
        " 94,111 87,110! 84,119 76,119! 72,128 60,136!"
    )
    plate.part(shoulder, RED, 60, gap=2.2, outline=1.5)
    plate.line("91,93 95,98 100,94|101,87 105,92 110,88|111,90 116,95 121,93|80,103 85,106 89,101", 1.3)


def _leg(plate: Plate) -> None:
    for toe, talon in (
        ("80,308 67,313 62,325", "62,321 61,331 66,338"),
        ("82,308 96,312 102,325", "102,321 104,331 99,339"),
        ("81,308 83,321 81,334", "81,330 81,341 75,347"),
    ):
        plate.flat(band(talon, 7, 5, 0.4))
        plate.part(band(toe, 10, 10, 7.5), RED, 0, gap=2.8, tone=0.15)
    plate.part("54,280! 68,274! 79,292 90,305 88,314 80,317 72,312 68,300", RED, 145, gap=2.6, tone=0.15)
    plate.part("26,244! 54,222! 72,246 75,272 66,290! 50,282 34,266", RED, 140, cross=True)
    for spine in ("52,262 60,280 62,298", "62,256 72,274 79,290", "56,258 66,278 71,297", "36,250 44,268 49,285"):
        _plume(plate, spine, 12, RED, pointed=True)
    for spine in ("54,226 69,250 79,272", "36,236 49,258 56,277", "46,230 60,254 67,275"):
        _plume(plate, spine, 13, RED, pointed=True)


def _neck(plate: Plate) -> None:
    plate.part("0,126! 2,96 12,68 28,45 48,32! 78,60! 65,71 57,88 62,128!", YELLOW, 25, gap=2.2, tone=0.05)
    nape = resample(curve("48,36 32,50 18,72 9,98 6,128"), 101)
    throat = resample(curve("72,56 59,67 51,84 51,104 58,130"), 101)
    for row, root in enumerate((63, 42, 21, 0)):
        for share in np.linspace(0, 1, 5) if row % 2 == 0 else np.linspace(0.1, 0.9, 4):
            _plume(plate, (nape * (1 - share) + throat * share)[root : root + 37], 12, YELLOW, pointed=True)


def _head(plate: Plate) -> None:
    for crest in ("56,44 38,47 24,58", "56,37 38,37 20,44", "64,31 44,30 30,28 20,21"):
        _plume(plate, crest, 10, YELLOW, pointed=True)
    plate.flat("72,52! 96,50! 94,64! 72,60!")
    plate.part(band("80,55 98,58 110,68 120,67", 3.5, 5, 4, 0.6), RED, outline=0.7)
    plate.part("74,53! 88,59 103,68! 90,68 72,64!", YELLOW, 20, gap=1.8, outline=1.2)
    skull = (
        "48,29! 62,24 78,25 91,31! 86,52! 76,55! 78,64! 68,66 57,70! 60,62! 48,63! 53,55! 42,52! 49,46! 42,40! 50,37!"
    )
    plate.part(skull, YELLOW, 15, gap=1.9, auto=0.6, tone=-0.08, dark=["64,36 84,38 84,46 68,47"])
    plate.part("89,30! 103,32 115,39 119,50 114,62! 110,53 100,51 88,52 73,55! 84,46", YELLOW, 0, gap=1.8, outline=1.4)
    plate.line("96,31 95,40 91,48|58,44 54,44 50,42|62,52 58,54 54,54", 0.9)
    plate.line("98,38 101,38 104,41", 2.2)
    plate.part("68,37! 75,36 83,41! 76,44.4 71,42.6", WHITE, outline=1)
    plate.dot(76, 39.8, 3)
    plate.line("61,35 72,34.5 81,38 88,42", 3.4)
    plate.line("86,32 76,29 66,29|70,32 62,31 54,33|70,49 64,49 58,47|72,60 67,62 62,62", 0.9)
