"""The knights' heads."""

from resources.decks.kit.costume import braid, jewel
from resources.decks.kit.inks import BLUE, GREEN, RED, SKIN, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from . import features as face
from .hair import IRON, UMBER, curls, locks
from .headgear import felt, plume


def of_coins(plate: Plate) -> None:
    """Draw a sharp-featured young man, turned almost to profile."""
    face.neck(plate, 0.95)
    braid(plate, face.NECKLINE, 11, GREEN, 8, YELLOW)
    outline = "-30,-30 0,-42 25,-32 31,-11 29,-1 31,10 29,26 26,39 25,50 16,54 -2,47 -19,34 -30,14"
    face.skin(plate, outline, "-34,-34 30,-34 28,-20 0,-19 -12,-8 -14,12 -7,33 10,53 -12,52 -36,24")
    face.blush(plate, 0, 16, 7)
    face.eye(plate, 2, 8.6, 3.6, 3.4)
    face.eye(plate, 25.4, 4.2, 3.2, 2.4, flip=True)
    face.brows(plate, "13,-9 3,-13 -10,-9.5|22,-9 27,-12 31,-11", 2.8)
    plate.flat("21,2! 26,10 33,19 30,22.6 23,24!", SKIN)
    face.nose(plate, "22,-8 20.6,0 26,10 33,19 30,22.6 23,24", 17, 20.6)
    face.mouth(plate, 21, 33, 11, 6.4, 3.2, 1)
    locks(plate, "-32,-24 -44,0 -48,26 -36,46", "-6,-28 -18,-6 -20,20 -14,40", 5, IRON, 1)
    plume(plate, "-16,-44 -46,-40 -74,-24 -84,4", 26, YELLOW)
    plume(plate, "-8,-50 -44,-68 -84,-60 -108,-30", 32, BLUE)
    felt(
        plate,
        "-37,-16! -40,-42 -30,-60 0,-66 26,-60 33,-44 33,-22! 0,-26",
        RED,
        "-16,-30 -18,-46 -12,-62|14,-30 16,-46 12,-62",
    )
    braid(plate, "-38,-17 -4,-26 33,-23", 9, YELLOW, 9)
    jewel(plate, -22, -40, 12, BLUE)


def of_cups(plate: Plate) -> None:
    """Draw a well-fed gentleman with sleepy eyes and a waxed moustache."""
    locks(plate, "30,-22 42,4 46,26 36,44", "22,-22 32,4 32,28 24,44", 2, UMBER)
    face.neck(plate, 1.08)
    braid(plate, face.NECKLINE, 8, WHITE)
    outline = "-30,-30 0,-42 26,-32 31,-12 30,-1 34,13 33,29 27,43 20,53 6,56 -12,51 -27,37 -32,14"
    face.skin(plate, outline, "-34,-34 32,-34 31,-14 -6,-15 -19,-6 -21,16 -15,37 4,56 -18,56 -38,28")
    face.blush(plate, -8, 17, 8.6)
    face.eye(plate, -5, 8.6, 2.2, 2.6, slant=-5)
    face.eye(plate, 22.4, 6.2, 2.2, 2.6, slant=-5, flip=True)
    face.brows(plate, "5,-11 -5,-13.5 -17,-8|16,-11 23,-13.5 30,-9.5", 3)
    face.nose(plate, "16,-10 14,0 17.4,9 22.6,17 21,22.6 15,24", 6.6, 20.4, 1.2)
    face.mouth(plate, 14, 35, 9, 8, 3.8, 0.6)
    face.moustache(plate, "13,28 5,30.6 -3,30 -8,24|16,28 23,30.4 30,29 34,23", UMBER, 5)
    face.lines(plate, "3,46 11,50 20,47|-11,8 -4,10 2,8")
    locks(plate, "-34,-20 -46,4 -52,26 -42,44", "-18,-22 -27,-2 -28,22 -26,42", 4, UMBER, 2)
    curls(plate, "-50,34 -41,44 -30,44 40,38", UMBER, 7.6)
    plume(plate, "6,-48 40,-56 66,-42 70,-10", 32, BLUE)
    plume(plate, "2,-52 -14,-70 -42,-72 -64,-50", 24, RED)
    felt(
        plate,
        "-42,-26! -50,-44 -32,-61 0,-65 24,-56 30,-36!",
        YELLOW,
        "-30,-34 -34,-46 -26,-58|-12,-38 -14,-50 -6,-62|8,-40 10,-58",
    )
    felt(plate, "-54,-18 -42,-32 -8,-42 26,-45 44,-36 42,-22 12,-23 -20,-17 -44,-10", RED, "-46,-19 -10,-29 36,-31")


def of_swords(plate: Plate) -> None:
    """Draw a scowling, square-jawed fighter with a broken nose."""
    locks(plate, "30,-22 42,-2 48,18 42,36", "22,-22 30,4 32,24 26,42", 3, IRON, 2.6)
    face.neck(plate, 1.1)
    braid(plate, face.NECKLINE, 10, YELLOW, 9, RED)
    outline = "-30,-30 0,-42 27,-32 32,-9 30,0 32.5,10 30,26 27,41 21,53 6,55 -10,50 -27,39 -32,12"
    shadow = "-34,-34 32,-34 30,-19 -8,-19 -20,-8 -22,12 -18,36 0,55 -20,56 -38,32"
    face.skin(plate, outline, shadow, "-22,12 -12,20 -9,34")
    face.eye(plate, -7, 8.8, 2.9, 2.6, slant=7)
    face.eye(plate, 21, 7, 2.9, 2.6, slant=7, flip=True)
    face.brows(plate, "6,-4.6 -7,-10.5 -20,-9|13,-5 22,-10.5 31,-10", 4.4)
    face.nose(plate, "13.6,-5 13,0 17,6 17.6,12 20.6,19 18.4,23 13,24", 4.4, 20.6, 1.2)
    face.mouth(plate, 11, 34, 12, 10, 2.6, -1.6)
    face.lines(plate, "8,-7 7.6,-14|11,-7 12,-14|1,20 -3,26 -5,33|12,46 12.4,53|24,21 26,28")
    locks(plate, "-34,-22 -46,-2 -54,18 -48,38", "-18,-26 -27,-4 -30,18 -30,40", 4, IRON, 2.6)
    plume(plate, "10,-46 38,-50 60,-38 66,-14", 26, YELLOW)
    plume(plate, "2,-48 22,-70 50,-72 68,-54", 28, BLUE)
    plume(plate, "-4,-48 -36,-62 -66,-48 -76,-14", 32, YELLOW)
    felt(
        plate,
        "-35,-18! -44,-34 -32,-52 0,-58 30,-53 43,-36 34,-20! 0,-25",
        RED,
        "-18,-26 -24,-40 -20,-52|20,-26 26,-40 22,-52",
    )
    braid(plate, "-36,-19 0,-25 34,-21", 6, YELLOW)
    jewel(plate, 1, -40, 10, GREEN)


def of_batons(plate: Plate) -> None:
    """Draw a man seen from behind, showing a blunt, whiskered profile over his shoulder."""
    face.neck(plate, 1.1)
    outline = (
        "-24,-30 4,-42 27,-32 34,-16 36,-7 34,-1 38,8 44,16 43,21 36,23! 37,27 38,30! 35,33! 37,36 34,41 36,48 32,55"
        " 20,54 2,44 -10,28 -26,14"
    )
    face.skin(plate, outline, "-30,-34 34,-34 33,-19 14,-15 8,4 11,30 24,55 -6,54 -32,20")
    face.blush(plate, 20, 16, 6.6)
    face.side_eye(plate, 26, 3.2)
    face.brows(plate, "35,-7 27,-10.5 16,-8", 4)
    face.nostril(plate, 33, 19)
    face.side_mouth(plate, 35, 33, 3)
    face.moustache(plate, "38,26 30,29 23,35 19,45", IRON, 8)
    locks(plate, "-38,-14 -46,10 -46,34 -34,54", "10,-24 5,2 5,26 -4,52", 7, IRON)
    curls(plate, "-42,47 -31,54 -18,56 -6,52", IRON)
    plume(plate, "-14,-50 -40,-66 -68,-65 -88,-52", 22, BLUE)
    plume(plate, "-14,-44 -52,-50 -86,-38 -100,-8", 34, RED)
    felt(plate, "-42,0! -50,-26 -38,-54 -8,-66 22,-58 36,-38 36,-20! -4,-16", BLUE)
    for gore in ("-10,-64 -30,-40 -30,-6", "-8,-65 -6,-40 -4,-16", "-6,-64 16,-46 21,-20"):
        braid(plate, gore, 7, YELLOW, 6)
    braid(plate, "-44,0 -22,-10 6,-18 37,-21", 10, YELLOW, 9, RED)
