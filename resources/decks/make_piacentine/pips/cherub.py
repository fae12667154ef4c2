"""The winged boy on the ace of swords, in the layers that the sword and the garland pass between."""

from resources.decks.kit.geometry import oval
from resources.decks.kit.inks import GREY, SKIN, WHITE
from resources.decks.kit.ornaments import feather
from resources.decks.kit.plate import Plate

from ..pattern import OCHRE

_BLUSH = "#f4bfa0"
_LIPS = "#e2735c"
_IRIS = "#5a3a22"
_CURLS = (
    (-27, 12, 0.8, 200), (28, 0, 0.7, 60), (-30, -1, 0.9, 230), (27, -13, 0.85, 30), (-28, -15, 1, 260),
    (20, -26, 1, 10), (-20, -27, 1, 300), (7, -33, 1, 340), (-7, -34, 1, 310), (-20, -12, 0.75, 170),
    (14, -21, 0.8, 100), (-11, -22, 0.85, 150), (2, -24, 0.9, 120),
)  # fmt: skip


def _flesh(plate: Plate, shape: str, hatch: float, *hollows: str) -> None:
    plate.part(shape, SKIN, hatch, gap=1.9, tone=-0.04, auto=0.66, outline=1.3, dark=hollows)


def wing(plate: Plate) -> None:
    for x, y, angle, length in ((-104, 240, 7, 76), (-96, 244, 4, 66), (-87, 248, 1, 55), (-77, 252, -2, 44)):
        feather(plate, x, y, angle, length, 6, GREY)
    for x, y, angle in ((-105, 236, 12), (-96, 240, 7), (-86, 243, 3), (-76, 246, 0), (-67, 250, -3)):
        feather(plate, x, y, angle, 33, 4.5, WHITE)
    edge = "-56,256! -76,238 -90,220 -102,216 -110,228 -112,246! -106,251 -101,246! -96,254 -90,249! -84,257 -78,253!"
    plate.part(edge + " -70,262 -58,266!", WHITE, 70, gap=1.9)
    plate.line("-104,229 -100,234 -96,229|-98,237 -94,243 -89,238|-86,243 -82,248 -77,244", 0.9)


def body(plate: Plate) -> None:
    """Draw the far arm and leg, then the trunk with the raised arm."""
    _flesh(plate, "2,236! 18,240 36,258 52,274 72,282 92,293! 86,306! 64,303 42,294 22,278 2,268!", 130)
    far_leg = (
        "-40,350! 4,366! -2,388 -18,406 -30,416 -28,428 -23,440 -27,446 -35,444 -42,431 -50,418 -47,409 -41,403"
        " -37,384 -30,370"
    )
    _flesh(plate, far_leg, 20, "-40,360 4,366 -10,396 -30,384")
    plate.line("-27,440 -28,445|-31,439 -32,444", 0.8)
    trunk = (
        "-38,214! -12,214! -10,229 6,234 15,246 12,264 8,282 12,302 12,324 0,346! -58,346! -66,322 -62,294 -65,268"
        " -70,246 -83,222 -95,196 -95,183 -82,164 -60,146 -44,134! -35,146! -51,161 -70,188! -62,206 -53,223 -44,228"
    )
    _flesh(plate, trunk, 15, "-40,218 -10,218 -12,234 -28,236")
    plate.line("-70,188 -76,192|-66,246 -59,241 -56,233|-40,238 -30,241 -25,244|-18,244 -10,240 0,241", 0.9)
    plate.line("-53,268 -45,270.6 -35,270|-12,270 -4,270.4 4,268|-22,278 -21,290|-52,300 -44,306 -34,308", 0.8)
    plate.line("-20,299 -17,302 -20,304", 1.4)


def near_leg(plate: Plate) -> None:
    leg = (
        "-58,330! -24,326 6,338 28,353 36,367 32,382 22,402 9,424 8,434 16,448 24,459 22,466 13,468 4,462 -5,449"
        " -15,440 -14,431 -9,422 -9,402 -4,388 4,378! -18,378 -44,372 -59,356"
    )
    _flesh(plate, leg, 35)
    plate.line("4,378 10,374 13,369|22,362 27,368 25,376|-8,424 -1,427 7,426|-5,432 -3,436 0,435", 0.9)
    plate.line("15,458 19,466|11,460 14,467|7,459 10,466|4,457 6,463", 0.8)


def hands(plate: Plate) -> None:
    """Draw the hands. One steadies the back of the blade and the other closes over the guard."""
    hand = (
        "-47,138! -42,128 -33,119 -22,114 -18,116 -20,119.6 -26,122! -15,120 -11,122.6 -14,126 -22,128! -11,127.4"
        " -8,130 -11,133.4 -20,134! -11,135 -9,138 -12,140.4 -22,141 -28,146 -37,149!"
    )
    plate.part(hand, SKIN, outline=1.2)
    plate.line("-46.4,139 -42,144 -37.6,148", 3, SKIN)  # Wipes out the seam at the wrist.
    plate.line("-25,121.6 -30,125|-21,128 -27,130|-19,134 -25,135.4", 0.9)
    fist = (
        "82,288! 93,290 102,297 107,308 106,316 102.6,317 100.6,312! 100,321 96.6,323 94,319! 92,324 88.4,324.6"
        " 86.6,320! 84,323 80.6,322 80.6,313 78,305!"
    )
    plate.part(fist, SKIN, outline=1.2)
    plate.line("100.6,313 98,304|94,320 93.6,313 92,306|86.6,321 87,314 86,308", 0.9)


def head(plate: Plate) -> None:
    """Draw the head tilted against the blade, with a sidelong look at the player."""
    with plate.at(-24, 195, 1.08, 9):
        plate.part(oval(-1, -10, 30, 28), OCHRE, 60, gap=1.8, tone=0.3)
        face = "-22,-14 -12,-27 8,-28 21,-18 24,-5 23.6,2 25.4,11 21,21.6 13,27 6,30.4 -2,29 -14,24 -22,12"
        cheeks = [(oval(-9, 13, 6.4, 5), _BLUSH), (oval(20, 12, 4, 4.6), _BLUSH)]
        plate.part(face, SKIN, outline=1.2, patches=cheeks)
        _features(plate)
        for x, y, scale, angle in _CURLS:
            with plate.at(x, y, scale, angle):
                plate.flat("-9,4! -8,-4 -1,-9 7,-6 9,2 4,8 -2,6", OCHRE)
                plate.line("-10,4 -8,-4 -1,-9 7,-6 9,2 4,8 -2,5 0,0 3,1", 1.4)
                plate.line("-6,4 -4,-3 1,-5.4 5.6,-2", 0.8)
        plate.part("-20,4! -24,2 -26.4,6 -24,12 -19.6,14!", SKIN, outline=1)
        plate.line("-22,6 -24,6 -22.4,10.4", 0.7)


def _features(plate: Plate) -> None:
    for x, width, flip in ((-6, 1, False), (15.4, 0.82, True)):
        with plate.at(x, 1, flip=flip, stretch=width):
            plate.flat("-5.6,.4! -2,-2.8 2.4,-2.8 5.4,1! 0,2.8", WHITE)
            glance = 0.8 if flip else -0.8
            plate.dot(glance, -0.2, 2.9, _IRIS)
            plate.dot(glance, -0.2, 1.5)
            plate.dot(glance - 0.9, -1, 0.6, WHITE)
            plate.line("-6.8,.8 -2,-2.9 2.4,-2.9 5.8,1.2", 1.5)
            plate.line("-5,1.6 0,3 4.8,1.8|-5.4,-2.8 0,-5 5,-2.4", 0.5)
            plate.line("-7.4,-6 -1,-9.2 5.6,-7.6", 1, _IRIS)
    plate.line("8,2 8.6,7 11,10.6 9.4,13|2.6,9.4 1.4,11.6 3,13", 0.8)
    plate.line("3.4,12.6 5,12.4 7,13.6 9.4,12.8", 1.1)
    plate.flat("0,18.6! 4.4,17.2 6.4,17.9! 8.2,17.2 12,18.4! 9,21.8 4,22", _LIPS)
    plate.line("-1.6,17.8 2,19.2 6.4,19.5 10,19 13.2,17.6", 1.1)
    plate.line("3,24.6 6,24.2 9,24.6", 0.6)
    plate.fan("-19,14 -16,19 -12,22", "-8,24.6 -5,26.4 -1,27.4", 4, 0.45)
