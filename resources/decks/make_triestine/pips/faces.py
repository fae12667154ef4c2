"""The carved heads on the aces. Each is about 65 high; the profiles look right from an ear near the origin."""

from resources.decks.kit.geometry import oval, symmetric
from resources.decks.kit.inks import BLACK, BLUE, GREEN, GREY, RED, SKIN, WHITE, YELLOW
from resources.decks.kit.ornaments import eye
from resources.decks.kit.plate import Plate

from ..pattern import OCHRE


def youth(plate: Plate) -> None:
    """Draw a head that is curly, and blowing with a full cheek."""
    brow = "-10,-33! 17,-33! 23,-24 25,-14 24.4,-8.5 27,-2 32,5 30.6,8.6 26,10! "
    mouth = "27,12.6 30,14.6! 25,18! 29.4,21! 25.4,24 25,29 20,33 8,32 -10,24!"
    _flesh(plate, brow + mouth, "-4,12 4,22 14,28 20,34 -8,30")
    plate.part("29.6,14.6! 29,16.6! 24,18! 28.6,19.6! 29,21.2! 25,21 22,18! 25.6,15", RED, outline=0.6)
    plate.line("9,6 8,14 13,22 19,23|25.4,2.6 22.6,5.6 24,8.6", 0.9)
    plate.line("25,8 27,7.2 29,7.8|11,-13 17,-15.4 23.6,-13.4", 1.5)
    _profile_eye(plate, 17.5, -7)
    _ear(plate, -1, 2)
    for x, y in ((-9, 22), (-11, 11), (-11, -1), (-7, -12), (3, -13), (-7, -24), (5, -23), (21, -29), (13, -28)):
        with plate.at(x, y, angle=x * 9 + y * 5):
            plate.part(oval(0, 0, 6.6), OCHRE, outline=1)
            plate.line("-6,1 -2,-4 3.4,-2.6 3,2.4 -1,2.4 -.6,-.8", 1.3)


def elder(plate: Plate) -> None:
    """Draw a head that is hook-nosed, with a grey beard."""
    brow = "-10,-33! 17,-33! 22,-25 24,-17 26,-12 24,-8! 29,-3 33,4 33,9.6! 26,9! "
    _flesh(plate, brow + "27,15 24,19! 24,30 -10,24!", "8,0 16,3 19,9 8,14")
    beard = "0,0! 6,10 15,15 21,19! 27,22! 29,30 25,41! 21,37! 16,43! 12,37! 5,39! 1,31 -8,24! -8,4"
    plate.part(beard, GREY, outline=1.1)
    plate.fan("-3,6 -3,18 4,33", "24,23 26,30 24,38", 8, 1)
    plate.flat("21,16! 28,15! 27,21! 22,20")
    plate.part("26,9.6! 29.6,15! 22,16.6 15,25! 14,18 19,12", WHITE, outline=1)
    plate.line("26,12 20,14.6 16,21|26.4,2 22.6,4.6 24,8.6|21,3 17,8 15,13", 0.9)
    plate.line("12,-21 17,-22 22,-20.6|12,-25 17,-26 21,-25|11,-1.6 15,0 19,-1.4|8,-8 11,-6.6 8,-4", 0.7)
    plate.part("10,-10! 16,-15.4 27,-14.6! 24,-11 17,-12", WHITE, outline=1)
    _profile_eye(plate, 17, -6.4)
    plate.part("-12,-34! 14,-34! 8,-24 7,-13 1,-5! -4,12 -12,24!", GREY, outline=1.1)
    plate.fan("9,-33 4,-22 3,-9", "-8,-33 -11,-10 -10,18", 6, 1)
    _ear(plate, -1, 1)


def soldier(plate: Plate, *, bearded: bool) -> None:
    """Draw a head that is frowning, with waxed moustaches."""
    brow = "-8,-33! 21,-33! 23.6,-22 26,-13 24.4,-8.4! "
    nose = "29,-2 34,7 31.6,9.6 26,10! " if bearded else "26.6,-2 33,4 32,8 26,9.6! "
    _flesh(
        plate,
        brow + nose + "27,16 24.6,18.6! 26.4,21 24,24.4 26,30 22,34.6 11,33! 10,40! -8,40!",
        "-2,14 4,26 12,33 10,41 -8,41",
    )
    plate.line("1,14 4,25 12,33|26,2 22.6,5 24,8.6|20,3 16,7 13,12|12,-22 17,-23 22,-21.6|12,-1.6 16,-.6 19,-2", 0.9)
    plate.part("20,18.6! 25,18! 26.4,21! 23,21.6", RED, outline=0.6)
    if bearded:
        plate.part("17,25! 24,24! 28,30 32,41! 22,38 15,33", BLACK)
        plate.line("21,27 24,33 29,38|18,29 21,34 25,37", 0.7, WHITE)
    plate.flat("26,10! 29,16.6! 21,17.6 13,19 7,15 7,8! 10,13.6 15,14 21,11")
    plate.line("10,-15 16,-15.4 25.6,-11", 2.8)
    plate.line("25,8 27.6,7 30,7.8", 1.4)
    _profile_eye(plate, 17.5, -7)
    plate.flat("-8,-33! 11,-33! 7,-22 8,-12 5,3! 1,-2! 1,14 4,26 1,38 -9,41!")
    plate.line("6,-31 3,-20 4,-8|1,-31 -2,-18 -2,-2|-5,-28 -6,0 -4,30|-2,4 -2,16 1,27 -2,36", 0.7, WHITE)


def wine_god(plate: Plate) -> None:
    """Draw a full face, gilded and crowned with vine leaves, his mouth open at y = 19."""
    beard = "0,0! 25,0! 28,14 24,20! 25,30 18,32! 16,42 9,41! 0,48!"
    plate.part(symmetric(beard), YELLOW, outline=1.2)
    for _ in plate.both_sides():
        plate.fan("24,6 25,16 21,28", "6,28 6,36 3,44", 6, 1.3)
        plate.part("21,-10! 31,-19! 30,-6 23,5!", YELLOW, outline=1.1)
        plate.line("28,-14 26,-6 23,-1", 1.2)
    head = symmetric("0,-34! 19,-34! 23,-18 22,-6 24,3 18,15 10,26 0,30")
    plate.part(head, YELLOW, 60, auto=0, tone=-0.15, gap=1.8, dark=["18,-30 25,-20 25,8 16,14 19,0"])
    plate.part(oval(0, 20, 7.4, 6.4), RED, outline=0.9)
    plate.flat(oval(0, 20, 5.4, 4.4))
    for _ in plate.both_sides():
        eye(plate, 10.6, -7.5, 1.3, -0.4)
        plate.line("21,-13 15,-18 8,-15.4 3,-11", 2.6)
        plate.line("3.4,-12 2.8,-4 4,2|4,1 7.4,5 4.6,7.6|8,2 12,6 17,6|6.6,-2.4 11,-1.4 17,-3.6", 1)
        plate.part("0,9.6! 8,9.4 15,15 17,25 22,27! 14,28 10,19 6,14.6 0,13.6!", YELLOW, outline=1.1)
        plate.line("3,11.6 10,14 14,23", 0.8)
    plate.line("-5,6.6 -2.6,7 0,8.6 2.6,7 5,6.6", 1.9)
    plate.line("-9,-21 0,-19.6 9,-21", 0.8)
    for _ in plate.both_sides():
        for x, y, lean in ((23, -26, 115), (12, -30, 140)):
            with plate.at(x, y, 0.9, lean):
                plate.part(symmetric("0,-11! 4,-8 3.4,-4! 8,-6.6 10,-2 6,.6! 8.6,4 4,7 0,4.6!"), GREEN, outline=0.9)
                plate.line("0,5 0,-8|0,4 6,-4|0,4 -6,-4", 0.7)
    for x, y in ((0, -25), (-3, -29), (3, -29), (-5, -33), (0, -33), (5, -33)):
        plate.part(oval(x, y, 2.9), BLUE, outline=0.8)


def _flesh(plate: Plate, outline: str, shadow: str) -> None:
    plate.part(outline, SKIN, 60, auto=0, tone=-0.15, gap=1.8, dark=[shadow])


def _profile_eye(plate: Plate, x: float, y: float) -> None:
    with plate.at(x, y):
        plate.flat("-5,.6! 0,-2 3.4,-2! 3,2! -1,2", WHITE)
        plate.flat(oval(1.7, 0, 1.5, 2.1))
        plate.line("-6,.8 0,-2 4.8,-1.8", 1.6)
        plate.line("-5,1 -1,2.3 3.4,2.2|-5,-2 0,-4.2 4,-3.8", 0.65)


def _ear(plate: Plate, x: float, y: float) -> None:
    with plate.at(x, y):
        plate.part("3,-5 -1,-8 -5,-4 -3.6,3 0,8 3,6", SKIN, outline=0.9)
        plate.line("1.4,-4 -2,-4.6 -2,0 1,3.6", 1)
