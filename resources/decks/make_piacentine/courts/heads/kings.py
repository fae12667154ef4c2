"""The kings' heads, all clean-shaven."""

from resources.decks.kit.costume import braid
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from . import features as face
from .hair import ASH, IRON, SILVER, UMBER, curls, locks
from .headgear import LEAF, LILY, RAY, TREFOIL, crown


def of_coins(plate: Plate) -> None:
    """Draw a profile off a Roman coin: eagle nose, thin lips and a heavy jowl."""
    face.neck(plate, 1.12)
    braid(plate, face.NECKLINE, 11, YELLOW, 9, RED)
    outline = (
        "-26,-30 2,-42 25,-32 32,-16 34.5,-7 33,-2 39,5 43,14 44,21 40,23 34,24! 34.6,28 35.6,31! 32.6,33! 34.6,35.6"
        " 32,40 35,46 32,53 23,55 13,58 -2,50 -14,32 -28,14"
    )
    shadow = "-30,-34 32,-34 30,-20 8,-16 0,0 0,24 8,44 26,55 8,62 -20,46 -34,16"
    face.skin(plate, outline, shadow, "2,10 12,18 13,32")
    face.side_eye(plate, 23, 2.8)
    face.brows(plate, "33,-6.5 24,-10.5 11,-7", 3.6)
    face.nostril(plate, 31, 20, 1.15)
    face.side_mouth(plate, 32.6, 33, 2.2, -1.6)
    face.lines(plate, "28,16 21,24 17,36|12,1 6,0|12,3 7,6|16,9 21,11 27,9|16,-16 24,-17 31,-15|10,44 16,51 24,54")
    locks(plate, "-34,-22 -44,4 -48,30 -38,52", "6,-26 -4,-4 -6,22 -8,46", 6, ASH)
    curls(plate, "-45,42 -35,51 -23,52 -11,47", ASH, 7.6)
    crown(plate, "-39,-18 -4,-24 33,-28", LEAF, 4, RED)


def of_cups(plate: Plate) -> None:
    """Draw a mild, white-haired old man with drooping eyes."""
    locks(plate, "30,-24 39,4 42,30 36,52", "22,-24 28,4 28,30 22,52", 3, SILVER, 2)
    face.neck(plate, 0.96)
    braid(plate, face.NECKLINE, 10, WHITE, 10)
    outline = "-30,-30 0,-42 26,-32 31,-11 29,-1 32,10 28,25 26,39 22,52 11,55 -5,49 -21,37 -31,12"
    shadow = "-34,-34 32,-34 30,-22 -8,-22 -19,-8 -20,12 -14,34 3,55 -14,54 -36,26"
    face.skin(plate, outline, shadow, "-20,13 -11,21 -10,36")
    face.eye(plate, -5, 8.8, 2.6, 2.8, slant=-8)
    face.eye(plate, 22, 6.2, 2.6, 2.6, slant=-8, flip=True)
    face.brows(plate, "6,-12 -5,-11.5 -18,-5|16,-12 24,-11 31,-6", 3.2)
    face.nose(plate, "16,-11 14,-1 18,9 23,21 21,26 15,26.4", 7.4, 23, 1.1)
    face.mouth(plate, 13, 36, 12, 9, 2.2, 1.2)
    face.lines(plate, "-12,8 -5,11.5 3,8|19,8 24,9.6 28,7|3,21 -3,28 -5,39|25,24 26,32|-15,4 -19,9|7,47 13,45.6 19,47")
    face.lines(plate, "-12,-17 2,-18.6 12,-17.6 26,-18")
    locks(plate, "-34,-22 -46,6 -54,32 -48,56", "-15,-26 -26,-4 -27,26 -26,56", 5, SILVER, 2)
    crown(plate, "-38,-23 -2,-29 35,-26", TREFOIL, 4, GREEN)


def of_swords(plate: Plate) -> None:
    """Draw a judge's face, full on: level brows, a set mouth and a cleft chin."""
    for _ in plate.both_sides():
        locks(plate, "32,-22 42,6 50,34 44,58", "22,-22 26,6 26,34 24,58", 4, IRON, 2)
    with plate.at(4, 0):
        face.neck(plate, 1.1)
        braid(plate, "-38,59 -20,73 10,74 30,59", 12, YELLOW, 8, RED)
    outline = "0,-42 25,-32 31,-6 31,10 28,32 20,45 10,55 0,55.6 -10,55 -20,45 -28,32 -31,10 -31,-6 -25,-32"
    shadow = "-32,-34 34,-34 38,14 28,46 6,57 18,40 23,18 25,-10 12,-20 -30,-20"
    face.skin(plate, outline, shadow, "28,11 19,19 17,34", "-28,11 -21,19 -19,32")
    for _ in plate.both_sides():
        face.eye(plate, -14, 8.6, 2.9, 0.3, slant=3)
        face.brows(plate, "4,-6.6 15,-10.5 27,-7.5", 4)
        face.lines(plate, "9,21 13,27 14.6,35|2,-9 2.4,-15")
        locks(plate, "26,-26 34,-6 37,18 36,40", "14,-28 28,-12 32,10 31,34", 2, IRON, 1, 9)
    face.front_nose(plate, 23, 7.4)
    face.mouth(plate, 0, 35, 11, 11, 2.7, -1)
    face.lines(plate, "0,47 0,54")
    crown(plate, "-36,-25 0,-28 36,-25", LILY, 3, RED)


def of_batons(plate: Plate) -> None:
    """Draw a soldier in his prime, in profile: a straight nose and a jutting chin."""
    face.neck(plate, 1.1)
    braid(plate, face.NECKLINE, 11, BLUE, 9, YELLOW)
    outline = (
        "-26,-30 2,-42 26,-32 32,-17 34,-7 34,-1 38,9 42.6,18 40,21.4 34,23! 34.6,26 36.6,29.4! 33.4,32! 36,35"
        " 33,40 37,47 34,54 24,55 8,49 -6,40 -13,24 -28,12"
    )
    face.skin(plate, outline, "-30,-34 32,-34 30,-21 8,-17 1,0 0,22 5,39 24,55 0,56 -20,40 -34,16")
    face.blush(plate, 14, 16, 7.6)
    face.side_eye(plate, 23, 3.8)
    face.brows(plate, "33,-8 24,-11.5 11,-9", 3.4)
    face.nostril(plate, 31.6, 19)
    face.side_mouth(plate, 33.6, 32, 3.2, 0.6)
    face.lines(plate, "28,17 24,22 22,27")
    locks(plate, "-34,-22 -44,2 -46,26 -44,48", "8,-28 -3,-8 -7,16 -14,44", 6, UMBER, 2.6)
    crown(plate, "-39,-19 -4,-25 33,-28", RAY, 5, BLUE)
