"""The knaves' heads."""

from resources.decks.kit.costume import braid, jewel
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from . import features as face
from .hair import ASH, IRON, UMBER, curls, locks
from .headgear import felt, plume


def of_coins(plate: Plate) -> None:
    """Draw a snub-nosed, smiling youth with a sidelong eye on his money."""
    locks(plate, "30,-24 40,4 44,28 32,42", "22,-24 30,4 32,28 22,44", 2, UMBER)
    face.neck(plate, 0.92)
    braid(plate, face.NECKLINE, 8, WHITE, 9)
    outline = "-30,-30 0,-42 26,-32 31,-12 29.5,-1 32.5,12 30,27 24,41 19,50 9,52 -8,46 -23,34 -31,14"
    face.skin(plate, outline, "-34,-34 32,-34 30,-17 -6,-17 -18,-8 -19,14 -12,34 4,52 -14,52 -36,24")
    face.blush(plate, -7, 17, 8)
    face.eye(plate, -5, 9, 3.8, -3)
    face.eye(plate, 22, 6.4, 3.6, -3, flip=True)
    face.brows(plate, "6,-9.5 -4,-13 -17,-9|16,-9.5 23,-13 30,-10.5", 2.4)
    face.nose(plate, "16,-9 13.5,0 15.5,9 21,16 20,20 14.5,22", 7, 19)
    face.mouth(plate, 13, 31.5, 12, 9, 3.4, 2.4)
    face.lines(plate, "3,20 -1,24 -3,29|8,44 13,42.6 18,44")
    locks(plate, "-32,-24 -42,2 -50,28 -38,46", "-14,-26 -24,-4 -26,22 -21,42", 4, UMBER)
    curls(plate, "-46,37 -36,44 -26,43", UMBER)
    plume(plate, "4,-52 34,-56 62,-46 74,-22", 30, RED)
    plume(plate, "0,-48 16,-69 44,-76 72,-65", 28, YELLOW)
    felt(
        plate,
        "-36,-34! -38,-52 -18,-66 12,-67 32,-56 34,-36!",
        YELLOW,
        "-24,-40 -22,-54 -10,-64|0,-42 2,-64|20,-40 22,-52 16,-63",
    )
    felt(plate, "-38,-14! -45,-26 -42,-39! -8,-46 22,-45 40,-38! 40,-28 34,-20! 14,-25 -12,-23", BLUE)
    braid(plate, "-42,-38 -8,-45 22,-44 40,-37", 4, RED)
    jewel(plate, 14, -35, 10)


def of_cups(plate: Plate) -> None:
    """Draw a long, grave face with a straight nose and full lips."""
    locks(plate, "30,-24 40,6 46,34 40,56", "22,-24 28,6 30,34 24,56", 3, IRON, 2.2)
    face.neck(plate, 0.95)
    braid(plate, face.NECKLINE, 10, YELLOW, 9)
    outline = "-30,-30 0,-42 26,-32 31,-12 30,0 31,11 27,29 20,45 14,55 4,56 -10,48 -24,33 -31,12"
    face.skin(
        plate, outline, "-34,-34 32,-34 30,-16 -8,-18 -20,-8 -21,12 -13,34 0,55 -16,54 -36,24", "-22,16 -14,23 -9,32"
    )
    face.blush(plate, -10, 14, 6.5)
    face.eye(plate, -8.5, 9.2, 3.4, 0, slant=-3)
    face.eye(plate, 19.5, 7.4, 3.3, -0.6, slant=-3, flip=True)
    face.brows(plate, "2,-10 -8,-12.5 -20,-8|12,-10 20,-12.5 29,-9", 3)
    face.nose(plate, "12.5,-9 10,0 12.5,11 16,20 14.6,24 9.6,25.4", 2.4, 22.4)
    face.mouth(plate, 8.4, 35, 10, 8.6, 4.2)
    face.lines(plate, "3,48 8,46.6 13,48")
    locks(plate, "-34,-22 -46,6 -56,32 -50,56", "-12,-28 -26,-6 -28,24 -28,56", 5, IRON, 2.2)
    plume(plate, "-10,-52 -46,-70 -82,-58 -96,-18", 32, YELLOW)
    plume(plate, "2,-54 -28,-62 -56,-46 -64,-10", 30, BLUE)
    beret = "-35,-20! -40,-38 -24,-57 6,-66 36,-58 51,-40 46,-25 33,-19!"
    felt(plate, beret, RED, "-22,-32 -18,-46 -6,-58|8,-32 14,-46 12,-60|26,-28 36,-38 38,-50")
    braid(plate, "-36,-20 -12,-27 14,-27 34,-20", 8, YELLOW, 9)
    jewel(plate, -26, -36, 10, GREEN)


def of_swords(plate: Plate) -> None:
    """Draw a lean old campaigner: hooked nose, hollow cheeks and a moustache."""
    locks(plate, "28,-24 38,2 40,24 32,42", "22,-24 28,4 28,24 22,40", 2, ASH)
    face.neck(plate, 1.04)
    braid(plate, face.NECKLINE, 8, WHITE)
    outline = "-30,-30 0,-42 26,-32 32,-10 29,-1 32.5,9 27.5,24 26,40 22,54 11,57 -6,50 -24,37 -31,12"
    shadow = "-34,-34 32,-34 31,-14 -6,-15 -17,-8 -21,10 -15,34 2,56 -14,56 -36,28"
    face.skin(plate, outline, shadow, "-20,10 -10,19 -8,34")
    face.eye(plate, -4, 8.6, 2.5, -1.6, slant=2)
    face.eye(plate, 22.6, 6, 2.5, -2, slant=2, flip=True)
    face.brows(plate, "8,-6 -4,-11.5 -17,-8|16,-6.5 24,-11.5 32,-9", 4)
    face.nose(plate, "16,-6 15.5,-1 21,7 25,19 23,24 17,25", 8.6, 21.6, 1.15)
    face.mouth(plate, 14, 37, 10, 8, 2.8, -1)
    face.lines(plate, "-12,7 -5,10 3,7|-15,2 -20,5|-15,-1 -20,-1|10,-8 10,-15|5,19 -1,24 -4,31")
    face.moustache(plate, "15,29 5,32 -5,35 -14,29|17,29 26,32 34,33 40,27|14,44 14,53 16,65", ASH, 7.6)
    locks(plate, "-32,-20 -42,4 -48,28 -40,46", "-18,-22 -26,-2 -27,22 -26,44", 4, ASH, 1)
    plume(plate, "18,-44 44,-42 64,-28 66,-2", 28, BLUE)
    plume(plate, "4,-54 34,-70 68,-66 90,-42", 30, YELLOW)
    felt(plate, "-34,-30! -32,-54 -10,-68 18,-66 32,-52 34,-30!", GREEN, "-12,-46 -10,-58 0,-65")
    felt(
        plate, "-56,-14! -44,-34 -14,-47 20,-48 42,-40! 40,-27 32,-19! 6,-23 -26,-17 -42,-10", GREEN, "-30,-20 -26,-38"
    )
    braid(plate, "-56,-14 -44,-34 -14,-47 20,-48 42,-40", 5, RED)
    jewel(plate, 18, -36, 9)


def of_batons(plate: Plate) -> None:
    """Draw a round-cheeked, curly boy who looks straight at us."""
    with plate.at(4, 0):
        face.neck(plate, 0.95)
        braid(plate, "-33,57 -18,70 8,71 25,57", 9, RED, 7, WHITE)
    for _ in plate.both_sides():
        locks(plate, "34,-22 42,2 44,20 36,38", "26,-22 32,4 32,22 26,40", 3, ASH)
    outline = "0,-42 26,-32 32,-6 32,14 26,33 13,47 0,51 -13,47 -26,33 -32,14 -32,-6 -26,-32"
    face.skin(plate, outline, "-32,-34 34,-34 38,14 26,44 4,52 18,37 26,16 25,-10 10,-19 -30,-17")
    for mirrored in plate.both_sides():
        face.blush(plate, 17, 17, 7)
        face.eye(plate, -14, 8.8, 4, -1.2 if mirrored else 1.2)
        face.brows(plate, "6,-10.5 15,-14 26,-9.5", 2.3)
        curls(plate, "36,34 41,22 39,9 36,-3 33,-14", ASH, 7.6)
    face.front_nose(plate, 19, 6.8)
    face.mouth(plate, 0, 31, 10, 10, 3.8, 1.2)
    face.lines(plate, "-5,43 0,41.6 5,43")
    plume(plate, "-10,-48 -42,-70 -76,-62 -92,-30", 26, YELLOW)
    plume(plate, "-10,-44 -40,-56 -66,-40 -70,-4", 30, BLUE)
    bonnet = "-34,-28! -44,-42 -38,-56 -24,-59! -14,-68 2,-66! 18,-68 28,-58! 41,-54 44,-40 34,-28!"
    felt(plate, bonnet, RED, "-18,-34 -24,-46 -24,-59|0,-34 0,-50 2,-66|18,-34 25,-46 28,-58")
    braid(plate, "-36,-23 -16,-29 16,-29 36,-23", 12, YELLOW, 8, RED)
    jewel(plate, 0, -32, 10, BLUE)
