"""The four knaves' faces and hair, turned to the right. Their hats are drawn with their cards."""

from resources.decks.kit.plate import Plate

from ..figure.features import (
    BLUE_IRIS,
    FRESH,
    HAZEL_IRIS,
    OLIVE,
    PALE,
    RUDDY,
    Eye,
    brows,
    ear,
    eye,
    mouth,
    neck,
    nose,
    profile_eye,
    skin,
)
from ..figure.hair import AUBURN, CHESTNUT, GOLDEN, RAVEN, combed, curls, locks

_FRECKLES = "#c07a48"


def merry_boy(plate: Plate) -> None:
    """Draw a face that is round-cheeked, snub-nosed and freckled, laughing up at his coin."""
    curls(plate, "18,-13 21,-5 20.6,3 18,10", 5, 4.2, AUBURN)
    neck(plate, FRESH, 0.92)
    outline = (
        "-16,-20 0,-25 13,-21 16.8,-12 16.6,-5 16.6,-1.4 18.8,5 18,12 14.6,18 12,22.4 6.4,24.2 -3,21.6 -11,15.6 -16,4"
    )
    shadow = "-18,-22 17,-22 16,-14 0,-14 -9,-8 -10,4 -7,14 3,24.6 -10,24 -19,8"
    socket = "-6,-5 -1,-7.4 4.6,-6.6 6.4,-1 5.6,4! 3.6,-1 0,-4"
    skin(plate, outline, FRESH, shadow, socket, "-7,6 -3,2.6 2,5 0,10 -5,10.6|14,4 19,2 20,10 15,9")
    bright = Eye(4.4, 2.5, 1.4, HAZEL_IRIS, gaze=1.5, lift=0.8, crease=1.3)
    eye(plate, -1.2, -2.2, bright)
    eye(plate, 12.6, -2.4, bright, far=0.7)
    brows(plate, "3.6,-9 -2,-10.4 -7.6,-7.4|9.8,-9.2 13,-10.6 16.4,-8.8", 1.4, AUBURN.ink)
    nose(
        plate,
        FRESH,
        "8.6,-4.6 8.8,-0.4 11,2.6 12.8,4.8 11.6,7.2 8.8,7.8",
        "5,7.8 3.8,6.2 5.2,4.2",
        "5.8,7.3 7.2,6.6 8.8,7.4",
    )
    mouth(plate, FRESH, "0.4,11.2 4,12.4 8.4,12.9 11.4,12.4 13.8,11", 1.2, 1.9, teeth=2)
    plate.line("1.4,8.6 -0.6,10.4 -0.8,13|14,8.4 15,10 14.8,12|-4.6,0.9 -1.4,1.3 1.6,0.6", 0.55)
    for x, y in ((-4, 4), (-1.4, 3.4), (1, 4), (-2.6, 6), (0, 6.2), (-5.4, 6.4), (14.6, 3), (16.4, 4.6), (7, 2)):
        plate.dot(x, y, 0.42, _FRECKLES)
    plate.part("-8,-18! -12,-4 -12,10 -18,15 -25,6 -23,-16!", AUBURN.ink, outline=0.9)
    curls(plate, "-25,-8 -26.6,1 -24,10 -17,16", 5, 4.6, AUBURN)
    curls(plate, "-19,-8 -20.6,1 -17,9", 4, 4.4, AUBURN)
    ear(plate, FRESH, -13.6, 4, 0.8)
    curls(plate, "13,-16.4 3,-15.6 -7,-13.6 -13,-4.6", 7, 3.8, AUBURN)


def dreaming_page(plate: Plate) -> None:
    """Draw a full face: heart-shaped, heavy-lidded, in waves of gold, with a sidelong look at his cup."""
    plate.part("-18,-16 18,-16 21,4 17,20 -17,20 -21,4", CHESTNUT.ink, 90, gap=1.8, tone=0.4)
    with plate.at(2, 0):
        neck(plate, PALE, 0.9)
    outline = "0,-25 14,-20 16.4,-7 16,3 13.8,12.6 9,20.4 3.8,24.6 -3.8,24.6 -9,20.4 -13.8,12.6 -16,3 -16.4,-7 -14,-20"
    hollows = "1.8,-6 6,-8 12,-6 11,-3 3.6,-2 3.8,6! 1.8,3|-12,-4 -8,-7.4 -3,-6 -3.4,-2.4"
    cheeks = "-16,2 -10,3 -5.6,6 -9,11 -14,12|16,2 10,3 5.6,6 9,11 14,12"
    skin(plate, outline, PALE, "18,-14 13.6,-6 13.4,5 9.6,15 2,24.6 14,22 20,8", hollows, cheeks)
    languid = Eye(4.5, 1.6, 1.8, BLUE_IRIS, gaze=-1.5, lift=0.1, crease=2.2, slant=-3)
    eye(plate, -7.2, -1.8, languid)
    eye(plate, 7.2, -1.8, languid, far=1)
    brows(plate, "-2.8,-7.2 -7.6,-8.8 -13,-7|2.8,-7.2 7.6,-8.8 13,-6.8", 1.7, CHESTNUT.ink)
    plate.line("2.6,-6.6 1.7,-2 2.1,4.6|-2.4,5.2 -3.3,7 -2.4,8.2|2.6,5.2 3.4,7 2.4,8.2", 0.65)
    plate.line("-2.6,7.7 -1.3,7.9 0,8.8 1.3,7.9 2.6,7.7", 0.95)
    mouth(plate, PALE, "-5.6,13.6 -2.4,14 0,14.3 2.4,14 5.8,13", 1.5, 2.1, middle=0.5)
    for _ in plate.both_sides():
        waves = "0,-22! 2,-16.6 9,-13 14,-6 15.4,4 14,15 17,22 24,20 27,10 24,-6 18,-22!"
        combed(plate, waves, GOLDEN, "3,-19 13,-10 17,2 16,18", "17,-20 22,-8 25,6 24,17", 5, 1.4)
        locks(plate, "18,-19 23,-6 25,6 26,16|10,-20 19,-8 21,8 24,23|1,-21 11,-13 17,0 16,23", 6, GOLDEN, 2)
        curls(plate, "18,20 22,19.6 26,15", 3, 3.2, GOLDEN)


def brooding_youth(plate: Plate) -> None:
    """Draw a face that is lean and olive-skinned, with a long straight nose, a sulky lip and black hair to his
    shoulders."""
    combed(
        plate,
        "8,-18! 19,-13 20.6,4 22,18 25,31! 19,28! 15,33! -16,28! -10,0!",
        RAVEN,
        "13,14 16,30",
        "18.6,-6 19.6,14 23,28",
        3,
    )
    neck(plate, OLIVE, 0.84)
    outline = (
        "-15,-20 0,-25 12,-21 15.4,-13 16.2,-7.6 15,-3.6 16.4,2.4 14.2,10 12.6,18 11.6,24 7.4,27 1,25 -9,16.6 -15,2"
    )
    shadow = "-18,-22 17,-22 15,-14.6 0,-14 -7,-7 -8,3 -2.6,9 -2.6,17 4,27.6 -10,24 -19,8"
    hollows = "-7,-4 -3,-7.6 5,-7 7.4,-1 8,6 5,8! 4.4,1 -1,0.8|10,-6.6 16,-7 16,0 11,0"
    skin(plate, outline, OLIVE, shadow, hollows)
    level = Eye(4.7, 1.7, 1.6, gaze=1.7, lift=0.4, crease=1.3, slant=-2)
    eye(plate, -1, -3.2, level)
    eye(plate, 12.2, -3.2, level, far=0.62)
    brows(plate, "4.8,-7.8 -1.4,-8.2 -8,-6.4|9.4,-7.8 13,-8.4 16.2,-7.2", 2)
    nose(
        plate,
        OLIVE,
        "8.6,-7 8.8,-3 11.2,3 13.8,8.2 12.4,10 9,10.6",
        "5.6,10.2 4.4,8.6 5.8,6.4",
        "6.2,9.8 7.8,9.2 9.8,10.2",
    )
    mouth(plate, OLIVE, "2.4,16.8 5.4,15.8 8.4,15.9 10.4,15.5 12.4,16.2", 1.6, 2.5)
    plate.line("8.2,11.6 8.4,13.6|14.4,4.6 13,8 12.8,12", 0.45)
    tresses = "12,-20! 1,-16 -7,-9 -10,3 -11,16 -12,28 -16,38! -20,32! -26,38! -27,31! -32,32! -27,18 -25,2 -22,-18!"
    combed(plate, tresses, RAVEN, "0,-18 -10,-6 -13,14 -16,34", "-20,-15 -23,4 -25,20 -29,30", 6, 0.6)
    locks(plate, "8,-19 -3,-14 -9,-4 -9.6,9 -7,18|9,-19 15,-15 17.6,-8 17.6,0", 4.4, RAVEN)


def country_lad(plate: Plate) -> None:
    """Draw the face in profile: sunburnt and big-eared, with a turned-up nose, full lips and a shock of straw."""
    neck(plate, RUDDY, 1.04)
    outline = (
        "-16,-20 0,-25 12,-21 15.8,-14 17,-8 16.2,-3.8 18,0 21.6,3.2 22.8,5.4 21.2,7.6 17.8,8.6! 18,10.6 18.8,12.6"
        " 18.2,13.7 16.4,14.5! 17.8,15.4 17.6,16.8 16,18.6 17,22.4 14,25.4 6,24.6 -3,19.4 -8,10 -17,2"
    )
    hollows = "5,-4 9,-7.4 15,-6.6 14,-1 9,-0.6|0,-24 18,-24 16,-15 4,-11"
    skin(
        plate,
        outline,
        RUDDY,
        "-8,0 -2,4 0,15 10,25.6 -4,24 -10,12",
        hollows,
        "0,3 7,1.6 14,2.4 10,9 2,12|17,0 24,3 22,8 18.6,5",
    )
    profile_eye(plate, 10.2, -2.8, Eye(3.4, 2.4, 1.7, BLUE_IRIS))
    brows(plate, "16,-8.4 11,-9.6 4.6,-7", 1.8, CHESTNUT.ink)
    plate.flat("13,14.2! 18,12.6! 16.4,14.5! 17.4,15.6 16.8,16.8 15,16", RUDDY.lips)
    plate.line("11,13.2 13.6,14.4 17.4,14.6|16.8,7 18.4,6.1 20.4,6.3", 1.1)
    plate.line("16.6,3.2 14.6,5.2 15.8,7.6|12,11 10.4,12.8 10.8,15|13.4,19.4 15,18.8 16.4,19", 0.65)
    combed(
        plate,
        "12,-20! 3,-11 0,0! -5,0 -9,9 -14,15! -22,10 -23,-6 -18,-20!",
        GOLDEN,
        "4,-16 -3,-6 -9,5",
        "-17,-16 -21,-3 -19,9",
        5,
    )
    locks(plate, "-18,-8 -22,4 -29,10|-15,-6 -17,8 -24,17|-10,-6 -11,8 -16,19|2,-16 1,-6 2.6,4", 6, GOLDEN)
    locks(plate, "4,-20 6,-14 4,-8|8,-23 11,-17 9.6,-11|11,-24 16,-19 16.6,-12|13,-24 19,-21 22.6,-15.6", 5.4, GOLDEN)
    ear(plate, RUDDY, -4.4, 2.6, 1.12)
