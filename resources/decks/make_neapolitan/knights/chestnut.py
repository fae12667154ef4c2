"""The knight of swords' horse: a flaxen chestnut Arab, dish-faced and fine-boned, prancing with head and tail high."""

from resources.decks.kit.inks import BLUE, RED, WHITE
from resources.decks.kit.plate import Plate

from ..figure import horse
from ..figure.hair import FLAXEN, locks

_COAT = horse.Coat("#d4894b", 0.02)
_MUZZLE = "#a87a62"


def draw(plate: Plate) -> None:
    locks(plate, "62,256 46,236 30,250 30,290 36,326|62,256 46,228 26,242 23,290 27,350", 14, FLAXEN, 3)
    locks(plate, "62,256 50,224 30,222 19,252 17,306|62,256 48,230 30,234 24,266 17,322", 11, FLAXEN, 3)
    _far_legs(plate)
    _body(plate)
    _mane(plate)
    with plate.at(229, 136, 1, 46):
        _head(plate)


def _far_legs(plate: Plate) -> None:
    hind = (
        "128,314! 126,338 114,358 106,373 107,387 115,408 121,421 124,429 127,436! 114,439! 112,433 106,429 103,420"
        " 96,400 89,387 83,376! 88,365 88,346 78,320!"
    )
    horse.far_leg(plate, hind, _COAT, 20, [])
    horse.hoof(plate, 120.6, 437.4, 12, 0.9)
    fore = (
        "214,282! 236,287 256,292 267,293 273,301 270,311 264,328 260,341 259,350 252,356 246,360! 238,349! 243,345"
        " 244,339 249,335 253,324 256,310! 242,313 224,319 204,320!"
    )
    horse.far_leg(plate, fore, _COAT, 125, [(horse.stocking("242,323 276,334", 50), WHITE)])
    horse.hoof(plate, 242, 354.6, 80, 0.9, horse.PALE_HORN)


def _body(plate: Plate) -> None:
    outline = (
        "232,146! 226,182! 216,192 216,212 223,238 232,261 234,282 226,303 212,319 202,329!"
        " 201,350 195,374 194,386 196,394 193,404 192,422 193,435 197,443 202,450! 189,456! 186,449 180,444 180,436"
        " 181.6,422 180.6,406 177,396 178.6,386 174,366 169,346 166,330! 146,334 124,328 106,316!"
        " 104,330 94,348 76,366 67,380 65,394 64,414 65,428 69,436 74,443! 61,449! 58,442 52,437 52,429 53.4,414"
        " 51.6,396 47,384 45,371! 52,362 56,348 52,330 43,308 41,284 47,264 60,252 82,248 106,252 130,256"
        " 154,246 164,212 173,178 190,150 212,136"
    )
    muscles = (
        "94,284 104,302 105,322|54,286 60,312 68,332|76,340 64,358 57,374|180,280 169,304 168,332"
        "|220,280 210,302 196,314 182,316|183,326 186,350 187,376|210,194 208,220 217,252"
    )
    socks = (horse.stocking("172,424 208,420"), horse.stocking("44,400 80,396"))
    markings = [(sock, WHITE) for sock in socks]
    horse.body(plate, outline, _COAT, muscles, "106,312 168,318 166,338 120,332|210,186 226,182 216,210", markings)
    plate.line("185,404 185.6,422 185,438|182,390 186,396 192,394|56,392 57.6,412 57,430|52,373 55,381 62,383", 0.9)
    horse.hoof(plate, 195.6, 453, 0, 0.92, horse.PALE_HORN)
    horse.hoof(plate, 67.6, 446, 0, 0.92, horse.PALE_HORN)


def _mane(plate: Plate) -> None:
    withers = "170,196 160,216 162,236 155,254|178,172 168,192 172,214 164,236|188,154 176,172 181,194 173,216"
    crest = "200,142 186,156 189,176 182,198|214,135 197,143 197,162 190,182|228,135 210,135 205,150 198,168"
    locks(plate, f"{withers}|{crest}", 13, FLAXEN)


def _head(plate: Plate) -> None:
    horse.ear(plate, 8, -2, -20, _COAT, 0.9)
    outline = (
        "-3,3 12,-5 28,-6.6 42,-2 56,4 70,6 80,6 87,12 89,20 85,26! 83,31 77,33.6 70,31! 58,31 48,35! 40,44 24,48"
        " 9,42 0,27"
    )
    hollows = "38,23 52,21 66,23 64,30 48,34 46,28|13,6 20,3 21,8 15,11"
    blaze = "16,-10! 96,0! 92,14! 80,9.6 68,11 54,9 40,3 26,1"
    horse.head(plate, outline, _COAT, hollows, [("74,0! 100,10! 90,40! 66,38! 70,20", _MUZZLE), (blaze, WHITE)])
    plate.line("48,35 48,28 43,22|31,22 42,20 54,19|85,26 77,25 70,23", 1.1)
    horse.nostril(plate, 79, 15, 18, 1.05)
    horse.eye(plate, 31, 10, -6, 1.18)
    horse.bridle(
        plate, "6,39 7,28 9,19|1,7 11,21 40,28 69,25|11,20 12,8 13,-5|58,31 60,16 62,5", BLUE, ((11, 20), (70, 25)), RED
    )
    with plate.at(6, 39, 1.2, -46):
        horse.tassels(plate, "-2,0 0,1 2,0", 2, RED)
    horse.ear(plate, 3, 7, -46, _COAT, 0.95)
    locks(plate, "2,0 12,-9 22,-11 32,-16|2,1 14,-3 24,-3 34,-7", 7.4, FLAXEN)
