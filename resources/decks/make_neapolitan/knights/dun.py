"""The knight of coins' horse: a stout dun cob with a hogged mane and feathered feet, standing square."""

from resources.decks.kit.geometry import along, band
from resources.decks.kit.inks import RED, YELLOW
from resources.decks.kit.plate import Plate

from ..figure import horse
from ..figure.hair import FLAXEN, Hair, locks

_COAT = horse.Coat("#dfc08e", 0.04)
_POINTS = Hair("#7a624b", "#b99f7c")
_MEALY = "#f1e1c2"


def draw(plate: Plate) -> None:
    locks(plate, "54,258 32,266 22,310 22,360 18,406|54,260 38,280 36,330 38,372 34,416", 17, _POINTS, 3)
    locks(plate, "56,256 32,260 21,294 18,350|54,258 34,272 28,320 28,390", 12, _POINTS, 3)
    _far_legs(plate)
    _mane(plate)
    _body(plate)
    with plate.at(243, 174, 0.98, -12):
        _head(plate)


def _far_legs(plate: Plate) -> None:
    hind = (
        "134,330! 128,352 116,368 111,380 111,396 113,412 116,422 120,429 123,434! 105,439! 98,430 97,420 96,406"
        " 91,390 86,380 85,368! 88,356 84,330!"
    )
    horse.far_leg(plate, hind, _COAT, 25, [(horse.stocking("82,382 128,378"), _POINTS.ink)])
    _foot(plate, 114, 436, 1.05)
    fore = (
        "235,310! 235,340 230,368 229,382 231,391 228,402 227,416 229,428 233,436 236,442! 217,447! 210,438 210,428"
        " 211,416 210,402 207,392 208,381 203,360 198,330!"
    )
    horse.far_leg(plate, fore, _COAT, 25, [(horse.stocking("200,384 240,382"), _POINTS.ink)])
    _foot(plate, 226, 444, 1.1)


def _body(plate: Plate) -> None:
    outline = (
        "244,180! 240,220! 234,240 238,266 241,292 234,317 218,333 201,337!"
        " 200,356 195,378 194,388 196,397 193,408 192,424 194,436 198,445 202,452! 181,457! 174,448 174,436 175,424"
        " 174,408 171,398 172,387 167,368 162,350 160,342! 140,349 118,345 102,332!"
        " 98,346 86,362 77,376 74,390 73,410 75,423 79,431 83,438! 63,443! 56,434 56,424 56,410 53,394 49,383 47,371!"
        " 52,362 52,348 44,330 35,306 35,280 48,258 74,246 102,251 130,256 150,246 164,222 182,196 205,179 228,172"
    )
    muscles = (
        "90,296 101,314 101,334|48,292 56,320 66,340|72,346 64,362 59,376|172,284 162,312 162,342"
        "|200,270 208,292 203,318 200,338|228,284 224,310 214,330|166,326 180,320 198,326|216,228 210,250 216,274"
    )
    legs = (horse.stocking("164,388 206,386"), horse.stocking("42,384 88,382"))
    eel_stripe = band("38,272 49,258 74,246 102,251", 4, 10, 10)
    markings = [(shape, _POINTS.ink) for shape in (*legs, eel_stripe)]
    horse.body(
        plate, outline, _COAT, muscles, "104,326 160,330 160,349 120,346|220,226 240,220 232,252 222,250", markings
    )
    plate.line(
        "168,366 178,369 190,366|171,374 182,377 194,373|56,364 68,368 80,364|56,356 66,359 78,356", 1.6, _POINTS.ink
    )
    _foot(plate, 191, 454, 1.15)
    _foot(plate, 73, 440, 1.1)


def _foot(plate: Plate, x: float, y: float, scale: float) -> None:
    horse.hoof(plate, x, y, scale=scale)
    with plate.at(x, y, scale):
        heel = "-9,-26 -13,-14 -14,-5 -18,4|-6,-24 -10,-12 -10,-3 -14,6|-4,-22 -5,-11 -4,-3 -7,6"
        locks(plate, f"{heel}|-1,-19 3,-11 7,-5 9,1|-3,-19 0,-10 2,-3 1,4", 6, _POINTS)


def _mane(plate: Plate) -> None:
    crest = "152,240 163,216 181,191 205,174 230,168 246,172"
    plate.part(band(crest, 8, 22, 26, 26, 22, 8), FLAXEN.ink, outline=1)
    plate.flat(band("148,237 155,210 174,183 201,164 230,159 247,168", 2, 6, 7, 7, 6, 2), _POINTS.ink)
    for index, (x, y, heading) in enumerate(along(crest, 40)[4:-3]):
        with plate.at(x, y, angle=heading):
            plate.line(f"-1,8 0.6,0 0,{-11 - index % 3 * 0.8}", 0.9)


def _head(plate: Plate) -> None:
    """Draw the head, turned half towards us, hanging from the poll."""
    horse.ear(plate, 14, 5, 34, _COAT, 0.82)
    outline = (
        "-13,-1 4,-4 17,3 22,15 25.6,24 23,34 20,48 19,62 22,73 20,84 12,90 1,91 -7,87 -11,78 -12,66 -16,56! -25,47"
        " -29,31 -24,12"
    )
    hollows = "-26,42 -14,46 -6,40 -3,60 -11,66|-11,16 -3,15 -2,20 -10,21"
    markings = [("-16,72! -2,66 10,64 26,66! 26,98! -16,98!", _MEALY), ("9,18! 14,27! 10,38! 5,27!", _MEALY)]
    horse.head(plate, outline, _COAT, hollows, markings)
    plate.line("-16,56 -11,49 -10,40|1,36 4,48 3,62|-9,77 -4,84 6,86.6 17,85", 1.1)
    horse.nostril(plate, 2, 75, 62, 0.95)
    plate.flat("18,70! 19.6,75 16.6,80! 15.4,75")
    plate.flat("23.4,23! 25,27 22.4,32! 21.4,27")
    horse.eye(plate, -6, 29, 24)
    horse.bridle(
        plate, "-20,5 -21,36 -11,70|-21,14 2,13 21,14|-14,57 4,60 20,57", YELLOW, ((-20.6, 14), (-10, 72)), RED
    )
    horse.ear(plate, -13, 5, -16, _COAT, 0.86)
    locks(plate, "2,-4 13,4 18,17|-2,-4 0,6 -1,17|0,-5 6,6 9,19", 8, _POINTS)
