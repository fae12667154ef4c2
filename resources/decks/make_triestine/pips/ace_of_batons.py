"""The ace of batons: a fist holds a two-faced mace, wound with its motto and hung with tassels."""

from resources.decks.kit.geometry import along, band, box, oval, symmetric
from resources.decks.kit.inks import BLACK, BLUE, GREEN, RED, SKIN, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..finials import bead, collar, melon
from ..frame import frame
from ..lettering import letter_along
from ..pattern import MIDDLE, OCHRE
from .cockerel import cockerel
from .faces import soldier
from .lozenge import diamond
from .scrollwork import frond, volute

_TURNS = ((240, "MOLTE VOLTE", "LE GIUOCATE"), (318, "VAN FINIRE", "A BASTONATE"))


def ace_of_batons(plate: Plate) -> None:
    with plate.at(MIDDLE, 0):
        for _ in plate.both_sides():
            _tassels(plate)
        _scroll_behind(plate)
        _palm(plate)
        _shaft(plate)
        _head(plate)
        for y, first, second in _TURNS:
            _scroll_turn(plate, y, first, second)
        _fingers(plate)
        _sleeve(plate)
        plate.part("-116,481! -108,472 -78,468 -46,472 -32,481!", GREEN, 0, gap=2.4, bend=0.1)
        with plate.at(-72, 473, 0.86):
            cockerel(plate)
    frame(plate, "1")


def _tassels(plate: Plate) -> None:
    cord = "6,32 30,44 58,42 82,26"
    plate.part(band(cord, 4.4, 4.4), YELLOW, outline=1)
    for x, y, heading in along(cord, 16):
        with plate.at(x, y, angle=heading):
            plate.line("-1.2,2.2 1.2,-2.2", 0.9)
    plate.flat(band("82,26 86,50 90,100 93,180 94,256", 1.6, 1.6))
    bead(plate, 82, 25, 5, RED)
    for index, (x, y) in enumerate(((87, 56), (90, 106), (92, 156), (93.5, 206))):
        inner, outer = ((BLUE, RED), (RED, WHITE))[index % 2]
        with plate.at(x, y):
            for _ in plate.both_sides():
                plate.part("0,2! 8,7 10,22 15,35! 6,31 0,18!", outer, outline=1.1)
            plate.part(symmetric("0,2! 5.4,12 5,26 0,39!"), inner, outline=1.1)
            plate.line("0,8 0,32", 1)
            bead(plate, 0, 0, 4.6, YELLOW)
    with plate.at(94, 258):
        plate.part(symmetric("0,6! 6,6! 9,22 11,44! 0,46"), YELLOW, outline=1.1)
        plate.fan("-4,14 -6,28 -8,44", "4,14 6,28 8,44", 5, 1.1)
        bead(plate, 0, 3, 7.5, BLUE)
        collar(plate, 13, 8.5, RED, 4.5)


def _head(plate: Plate) -> None:
    for flip in plate.both_sides():
        with plate.at(8, 123, 1.02):
            soldier(plate, bearded=flip)
    plate.part(symmetric("0,36 18,41 29,54 30,70! 0,70!"), RED, 90, gap=2.4)
    for _ in plate.both_sides():
        plate.part(band("2,37 13,48 16,68", 4, 5), YELLOW, outline=0.9)
        plate.part("17,62! 38,56! 48,72! 35,94! 14,94!", BLUE, 70, gap=2.4)
        with plate.at(31, 75, angle=14):
            plate.part(diamond(6, 11), YELLOW, outline=1)
    plate.part(symmetric("0,55! 21,68! 15,94! 0,94!"), RED)
    plate.part(symmetric("0,62! 14,70.5! 10,88! 0,88!"), BLUE, outline=1)
    bead(plate, 0, 76, 5, WHITE)
    collar(plate, 95, 38, YELLOW, 8)
    for x in range(-30, 31, 6):
        plate.dot(x, 95, 1.3)
    bead(plate, 0, 29, 8.5, BLUE)
    plate.part(symmetric("0,165! 33,165! 20,184 17,202! 0,202!"), BLACK)
    for _ in plate.both_sides():
        frond(plate, "2,200 4,184 12,170", -10, RED, 2)
        volute(plate, "15,202 17,186 26,173 37,173 38,183 31,183", 8, YELLOW, RED)
    collar(plate, 166, 36, RED, 7)
    collar(plate, 202, 23, WHITE, 7)


def _shaft(plate: Plate) -> None:
    plate.part(box(-13, 370, 13, 446), GREEN, 90, gap=2.2)
    plate.part(symmetric("0,200! 20,200! 17,370! 0,370!"), RED, outline=1.5)
    plate.line("-15,200 -12.6,370|-8,200 -7,370|0,200 0,370|8,200 7,370", 1.2)
    plate.line("15.6,200 13,370", 3.4)
    for y in (284, 358):
        with plate.at(0, y):
            plate.part(diamond(11, 12), YELLOW, outline=1.1)
            plate.flat(diamond(5, 5.6))
    collar(plate, 373, 22, WHITE, 7)
    with plate.at(0, 441, 0.7, 180, stretch=1.35):
        melon(plate, RED, RED)


def _scroll_behind(plate: Plate) -> None:
    """Draw the reverse of the scroll, between its turns and at its forked ends."""
    for outline in (
        "-66,224! -64,210 -60,198 -75,180! -61,182! -58,166! -44,186 -41,206 -44,240! -66,260!",
        "66,210! 66,252! 40,272 -30,298 -66,338! -66,302! -40,272 30,244",
        "66,294! 66,330! 62,346 74,356 98,350! 88,362! 100,372! 66,374 44,360 40,330",
    ):
        plate.part(outline, OCHRE, 75, gap=2.2, tone=0.2, bend=0.1)


def _scroll_turn(plate: Plate, y: float, first: str, second: str) -> None:
    with plate.at(0, y):
        plate.part("-66,-18! -36,-15 20,-21 66,-30! 68,-8 66,14! 20,23 -36,29 -66,26! -68,4", OCHRE, outline=1.4)
        for text, drop in ((first, -9.6), (second, 9.6)):
            with plate.at(0, drop):
                letter_along(plate, text, "-61,5 -36,7 20,1 61,-7", 13.5)


def _palm(plate: Plate) -> None:
    heel = "62,390! 46,389 30,381 6,380 -12,384 -14,428 10,436 32,433 47,425 62,425!"
    plate.part(heel, SKIN, 60, auto=0, tone=-0.15, gap=1.9, dark=["12,400 22,404 30,422 60,416 62,428 14,440"])
    plate.line("22,404 29,415 42,418|50,396 51.6,406 50,417", 0.9)


def _fingers(plate: Plate) -> None:
    """Draw the fingers. Four come round the shaft from behind, and the thumb closes over the first."""
    for y, root, tip in ((428, -20, 6), (416.5, -25, 12), (404.4, -27, 15), (392, -25, 11)):
        with plate.at(0, y, angle=4):
            outline = f"{root},0 {root + 6},-6.4 -4,-6 {tip - 5},-5.4 {tip},0 {tip - 5},5.4 -4,6.4 {root + 6},6.4"
            plate.part(outline, SKIN, 80, auto=0.5, tone=-0.2, gap=1.8, outline=1.2)
            plate.line(f"{root + 12},-3.6 {root + 11},0 {root + 12},3.6", 0.8)
            plate.part(oval(tip - 5.6, -0.4, 3.6, 2.9), SKIN, outline=0.6, cast=False)
    thumb = "44,389 30,379.6 14,377 2,381 -7,389 -5,395 4,394 14,390 23,396 30,406"
    plate.flat(thumb, SKIN)
    plate.line(thumb, 1.8)
    plate.line("12,380 13.6,383 13,387", 0.8)
    plate.part("-4.6,388 1,384 4,388 -2,392", SKIN, outline=0.6, cast=False)


def _sleeve(plate: Plate) -> None:
    plate.part("88,384! 106,378 123,378! 123,441! 104,440 88,435!", RED, 10, gap=2.4)
    plate.line("98,396 110,392 122,394|98,412 110,412 122,415|98,428 110,432 121,433", 1.6)
    for y in range(430, 381, -8):
        plate.part(oval(58 - 3 + abs(y - 406) / 8, y + 1, 6, 4.6), WHITE, outline=0.9)
    plate.part("60,384! 92,377! 89,408 92,443! 60,432! 57,408", YELLOW, outline=1.4)
    plate.part("67,382.4! 84,379! 81,408 84,440! 67,434.4! 64,408", BLUE, outline=1.1)
    for y in range(392, 433, 8):
        plate.line(f"66,{y} 74,{y - 2} 82,{y - 8}", 2.4, WHITE)
