"""The knight of batons' horse: a rangy bay with a plaited mane and a bound tail, reaching out at the trot."""

from resources.decks.kit.costume import braid
from resources.decks.kit.geometry import along
from resources.decks.kit.inks import GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..figure import horse
from ..figure.hair import RAVEN, locks

_COAT = horse.Coat("#b06c42", 0)
_SINEW = "#9c8a80"
_POINTS = "#574843"


def draw(plate: Plate) -> None:
    locks(plate, "38,252 24,266 20,300 18,338|38,254 30,274 30,310 26,348|38,252 26,268 23,302 20,344", 13, RAVEN, 2.4)
    braid(plate, "60,262 48,251 34,254", 11, RED)
    plate.line("55,250 49,259|47,245 44,257|39,246 39,258", 2.2, YELLOW)
    _far_legs(plate)
    _body(plate)
    _plaits(plate)
    with plate.at(241, 167, 0.95, -20):
        _head(plate)


def _far_legs(plate: Plate) -> None:
    hind = (
        "130,322! 128,346 116,364 110,378 113,390 122,408 129,420 134,426 140,431! 128,439! 123,434 116,431 114,423"
        " 107,410 98,396 92,388 87,377! 91,366 90,350 80,324!"
    )
    points = horse.stocking("80,376 126,362")
    horse.far_leg(plate, hind, _COAT, 15, [(points, _POINTS), (horse.stocking("104,424 134,407", 40), WHITE)])
    horse.hoof(plate, 134, 435, -6, 0.95, horse.PALE_HORN)
    fore = (
        "210,298! 232,308 254,318 265,321 271,329 269,339 268,354 268,370 270,380 266,388 263,395! 251,389! 254,384"
        " 253,377 256.6,370 257,354 254,338! 238,338 214,339 196,334!"
    )
    horse.far_leg(plate, fore, _COAT, 150, [(horse.stocking("230,342 280,318"), _POINTS)])
    horse.hoof(plate, 257, 392, 52, 0.95)


def _body(plate: Plate) -> None:
    outline = (
        "244,172! 234,208! 222,222 222,246 229,270 231,290 223,311 206,331!"
        " 207,352 206,374 208,386 212,394 211,404 215,420 220,433 225,440 232,446! 219,454! 213,448 206,445 204,437"
        " 201,423 196,409 191,401 190,390 181,372 171,352 165,338! 144,341 120,335 100,324!"
        " 95,340 80,358 63,372 54,385 50,400 47,418 46,430 48,438 51,444! 37,448! 36,442 32,436 33,428 36,415 37,398"
        " 35,385 35,372! 43,364 49,350 46,330 38,306 39,280 52,260 76,251 104,257 130,260"
        " 152,248 166,222 184,192 206,170 228,161"
    )
    muscles = (
        "48,292 54,318 62,336|70,340 56,358 46,374|180,284 168,310 167,338|216,292 208,312 196,322 182,323"
        "|186,334 192,356 199,378|215,218 211,240 217,266|194,214 184,238 184,262"
    )
    legs = (horse.stocking("184,386 226,372"), horse.stocking("26,368 72,378"))
    markings = [*((leg, _POINTS) for leg in legs), (horse.stocking("24,420 58,423", 40), WHITE)]
    horse.body(plate, outline, _COAT, muscles, "102,320 164,326 162,344 120,338|216,214 234,208 224,236", markings)
    plate.line(
        "200,406 206,424 210,438|196,390 201,396 207,394|42,392 41.6,404 40,416|40,374 42,382 49,384", 0.9, _SINEW
    )
    horse.hoof(plate, 225.4, 450, -4)
    horse.hoof(plate, 44, 446, 8, 0.95, horse.PALE_HORN)


def _plaits(plate: Plate) -> None:
    """Draw one running plait along the crest, with a ribbon worked into it."""
    crest = "157,240 167,220 184,192 206,170 232,161"
    braid(plate, crest, 9, RAVEN.ink)
    for index, (x, y, heading) in enumerate(along(crest, 15)):
        with plate.at(x, y, angle=heading):
            locks(plate, "3,0 -1,8 -7,15", 7, RAVEN)
            plate.part("-7,4! -3,-4 7,-6! 3,2", RED if index % 3 == 1 else RAVEN.ink, outline=0.8, cast=False)
            plate.line("-4,1 -1,-2.4 4,-4", 0.9, RAVEN.sheen)


def _head(plate: Plate) -> None:
    """Draw the head, turned a little towards us, hanging from the poll."""
    horse.ear(plate, 10, 3, 36, _COAT, 1.05)
    outline = (
        "-11,-1 3,-3 14,4 18,15 20.6,25 18.6,35 16,52 15,69 17.6,80 16,90 9,96 0,96 -7,91 -9,82 -9,70 -13,57! -22,47"
        " -26,31 -21,12"
    )
    hollows = "-22,42 -12,46 -4,40 -2,64 -9,68|-9,16 -1,15 0,20 -8,21"
    blaze = "9,14! 15,25 12.6,42 12.6,68 14,84 10,93! 7.6,80 8,64 7.6,42 4,26"
    horse.head(plate, outline, _COAT, hollows, [("-14,76! 2,72 22,74! 22,100! -14,100!", "#74513f"), (blaze, WHITE)])
    plate.line("-13,57 -8,49 -8,40|1,38 3,52 2,68|-7,82 -3,89 5,92 14,91", 1.1)
    horse.nostril(plate, 2, 81, 66, 0.9)
    plate.flat("19,24! 20.6,28 18.4,33! 17.4,28")
    horse.eye(plate, -4.6, 29, 32, 1.05)
    horse.bridle(
        plate, "-17,4 -18,38 -9,74|-18,14 1,13 18,14|-11,63 3,66 16,63", YELLOW, ((-17.6, 14), (-8, 76)), GREEN
    )
    horse.ear(plate, -9, 5, 10, _COAT, 1.1)
    locks(plate, "1,-3 9,4 13,16|0,-3 3,6 3,18", 7, RAVEN)
