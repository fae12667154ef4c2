"""The knight of cups' horse: a Neapolitan courser, ram-nosed and high-crested, stepping out with its head bowed."""

import numpy as np

from resources.decks.kit.geometry import Points, band, oval
from resources.decks.kit.inks import RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..figure import horse
from ..figure.hair import Hair, locks

_COAT = horse.Coat("#c8cbd0", -0.05)
_MANE = Hair("#666a73", "#c6cad0")
_SMOKE = "#9b9fa7"
_DAPPLE = "#eeefee"
_DAPPLE_SPACING = 9.6


def draw(plate: Plate) -> None:
    locks(plate, "58,260 36,256 22,284 22,326 19,366|58,262 38,268 33,304 28,344 24,378", 15, _MANE, 3)
    locks(plate, "60,258 38,248 20,266 19,300 17,332|58,260 37,259 27,288 29,322 20,352", 11, _MANE, 3)
    _far_legs(plate)
    _body(plate)
    _mane(plate)
    with plate.at(257, 165, 0.96, 70):
        _head(plate)


def _far_legs(plate: Plate) -> None:
    hind = (
        "82,320! 77,350 60,371 53,386 51,400 51,416 53,426 56,431 60,435! 46,441! 44,436 38,431 38,422 39,408 37,394"
        " 34,384 33,373! 40,365 45,350 46,320!"
    )
    horse.far_leg(plate, hind, _COAT, 25, [(horse.stocking("26,378 66,384"), _SMOKE)])
    horse.hoof(plate, 53, 437, scale=0.95)
    fore = (
        "212,298! 234,308 252,320 263,326 268,335 265,345 260,362 257,375 257,384 251,391 245,396! 235,386! 240,382"
        " 240,375 245,370 248,358 250,344! 236,343 216,342 196,334!"
    )
    horse.far_leg(plate, fore, _COAT, 140, [(horse.stocking("222,354 278,340"), _SMOKE)])
    horse.hoof(plate, 240, 391, 62)


def _body(plate: Plate) -> None:
    outline = (
        "254,174! 240,204! 227,212 222,226 226,248 233,270 235,290 228,311 214,327 203,337!"
        " 203,356 201,378 203,389 206.6,398 204.6,408 206,424 209,435 213,443 219,450! 205,457! 201,450 194,446 193,438"
        " 192,424 189,410 184.6,402 184,390 176,371 168,351 164,338! 146,343 126,340 110,329!"
        " 108,342 99,358 88,374 84,386 86,398 93,416 99,428 104,435 110,441! 97,449! 92,443 85,440 83,432 77,416 69,402"
        " 63,393 58,382! 63,372 64,358 58,342 46,322 38,300 39,278 52,259 76,249 104,254 132,260"
        " 152,248 160,218 175,184 200,159 228,150 248,156"
    )
    muscles = (
        "98,296 108,314 109,332|52,296 62,322 72,340|80,346 74,364 70,380|180,286 168,310 166,338"
        "|222,284 212,308 198,320 182,322|184,332 188,354 194,378|218,212 212,236 218,264"
    )
    legs = (horse.stocking("176,388 220,378"), horse.stocking("56,384 104,372"))
    dapples = [*_dapples(68, 300, 30, 50), *_dapples(198, 296, 32, 52), *_dapples(204, 222, 22, 34)]
    markings = [*((leg, _SMOKE) for leg in legs), *((spot, _DAPPLE) for spot in dapples)]
    horse.body(plate, outline, _COAT, muscles, "110,322 164,326 162,346 124,342|222,206 240,204 228,232", markings)
    plate.line("194,408 197,424 200,440|190,392 195,399 202,397|73,398 82,416 90,434|66,380 70,388 78,390", 0.9)
    horse.hoof(plate, 212, 453)
    horse.hoof(plate, 103.4, 445, -4)


def _dapples(x: float, y: float, reach: float, depth: float) -> list[Points]:
    """Return a loose honeycomb of spots that dwindle towards the edge of an ellipse."""
    spots = []
    for row in range(-6, 7):
        for column in range(-4, 5):
            across = (column + row % 2 / 2) * _DAPPLE_SPACING + 1.4 * np.sin(row * 2.3 + column * 4.1)
            down = row * _DAPPLE_SPACING * 0.88 + 1.4 * np.cos(row * 3.7 + column * 1.9)
            if (distance := float(np.hypot(across / reach, down / depth))) < 1:
                radius = 4.7 - 2 * distance**2 + 0.5 * np.sin(row * 5.1 + column * 2.9)
                spots.append(oval(x + across, y + down, radius, radius * 0.85)[row % 4 :: 5])
    return spots


def _mane(plate: Plate) -> None:
    plate.part(band("158,226 174,184 200,159 228,150 256,160", 4, 11, 11, 11, 6), _MANE.ink, outline=1)
    withers = "164,204 156,226 160,246 154,264|174,184 166,206 172,228 166,252|187,170 177,190 184,212 177,238"
    crest = "201,160 188,176 195,198 188,222|215,154 200,168 206,188 199,210|231,152 213,160 216,180 209,198"
    locks(plate, f"{withers}|{crest}|246,156 229,158 225,172 219,188|258,163 243,158 234,166 230,180", 14, _MANE)


def _head(plate: Plate) -> None:
    horse.ear(plate, 5, -2, -32, _COAT, 0.85)
    outline = (
        "-2,2 14,-4 32,-5.6 52,-4.6 70,-0.6 85,6 93,14 95,22 91,27! 89,32 82,35 75,32! 62,33 50,37! 40,45 25,48 11,42"
        " 2,28"
    )
    hollows = "36,22 52,22 70,24 68,32 50,36 46,28|14,6 22,3 22,9 16,11"
    markings = [("8,-8! 80,-8! 74,8 50,12 34,4 14,4", WHITE), ("82,0! 104,10! 96,44! 70,40! 74,20", _SMOKE)]
    horse.head(plate, outline, _COAT, hollows, markings)
    plate.line("50,37 50,29 45,22|32,21 44,20 56,19|91,27 83,26.6 74,24", 1.15)
    horse.nostril(plate, 84, 14, 32)
    horse.eye(plate, 31, 9, -22)
    horse.bridle(
        plate,
        "8,42 8,26 8,19|2,10 12,22 42,27 72,26|12,21 13,8 14,-4|62,33 64,14 65,-2",
        YELLOW,
        ((12, 21), (73, 26)),
        RED,
    )
    horse.ear(plate, 4, 9, -56, _COAT, 0.9)
    locks(plate, "0,2 14,-5 28,-6 40,-7|0,3 14,-2 22,0 32,1", 8, _MANE)
