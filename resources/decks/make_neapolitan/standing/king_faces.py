"""The four kings' faces and hair, turned to the right. Their crowns are drawn with their cards."""

from resources.decks.kit.geometry import oval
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
from ..figure.hair import CHESTNUT, IRON, RAVEN, SNOWY, combed, curls, locks


def jovial_king(plate: Plate) -> None:
    """Draw a face that is pear-faced and bottle-nosed, his eyes creased by good living, in a short curled beard."""
    curls(plate, "18,-12 20.6,-6 21,0", 3, 3.8, CHESTNUT)
    neck(plate, RUDDY, 1.2)
    outline = "-16,-20 0,-25 13,-21 16.6,-12 17,-6 17.4,-2 20.6,4 21.4,12 18,23 6,29 -8,25 -16,15 -18,0"
    shadow = "-19,-22 17,-22 16,-15 0,-15 -10,-11 -12,0 -11,12 -20,12"
    socket = "-6,-5 -1,-8 4.6,-7 6,-1 4,3! 3,-2 0,-4"
    skin(plate, outline, RUDDY, shadow, socket, "-9,5 -4,1.4 1.6,4 -1,10 -7,10.6|15,2 21,0 22,10 16,9")
    twinkling = Eye(3.9, 1.9, 0.7, gaze=-0.5, lift=0.5, crease=1.2, slant=-5)
    eye(plate, -1.6, -3.6, twinkling)
    eye(plate, 12.8, -3.6, twinkling, far=0.76)
    brows(plate, "3.4,-9.2 -2,-11 -8,-7.6|9.8,-9.4 13.4,-11 17,-8.4", 2.1, CHESTNUT.ink)
    plate.line(
        "-6,-1 -2,-0.8 2,-1.2|11,-1.4 14,-1.2 16.6,-0.6|-7,-3.6 -10.4,-5|-7,-2.6 -10.6,-2|-6.8,-1.6 -9.4,0.8", 0.55
    )
    nose(plate, RUDDY, "8.4,-6 8.8,-2 11.4,1.2 14.2,4.4 13.6,8.2 9,9.6", "4,9 2,6.6 4.2,3.6", "4.6,8.6 6.4,7.9 8.4,9")
    plate.flat(oval(10.2, 5.2, 3, 2.8), RUDDY.blush)
    plate.line("2.6,4.4 -2,8 -4,12|15,5 17.4,8 18,11", 0.7)
    beard = "-17,-4! -13,0 -11,9 -5,15 0,20 7,22 14,20 18,14 21.4,9! 22,20 17,30 6,34 -8,30 -17,19"
    plate.part(beard, CHESTNUT.ink, outline=0.9)
    curls(plate, "-17,10 -14,22 -5,31 7,34 17,29 21.6,16", 12, 3.9, CHESTNUT)
    curls(plate, "-13.6,5 -10,16 -2,24.6 7,27.4 15,24.6 19,18", 11, 3.3, CHESTNUT)
    mouth(plate, RUDDY, "0.4,14 4,15.2 8,15.6 12,15.1 15,13.8", 0.8, 2.5)
    locks(plate, "8,11.2 2,12.4 -3,14.4 -9,12|8.6,11.2 13,12 17.6,13.6 22,11", 4.8, CHESTNUT)
    curls(plate, "-21,-12 -24,-3 -22.6,7", 4, 4.4, CHESTNUT)
    ear(plate, RUDDY, -17, 1)
    curls(plate, "-10,-14 -14,-11 -17,-8", 3, 3.6, CHESTNUT)


def aged_king(plate: Plate) -> None:
    """Draw a face that is gaunt and sorrowful, with a long hooked nose, sunken eyes and a forked white beard."""
    locks(plate, "16,-17 20,-4 20,10 24,24|15,-17 18,-4 17,10 20,26", 6, SNOWY, 1.2)
    outline = "-15,-20 0,-25 12,-21 15.4,-13 16.8,-7.6 15,-3 17,2.6 14.6,10 13,22 5,27 -8,20 -15,2"
    shadow = "-18,-22 17,-22 15,-16 0,-16 -8,-11 -9,1 -3,6 0,12 -4,22 -19,12"
    hollows = "-7.6,-3 -3,-8 5,-8.6 7,-2 8,6 4.6,8! 3.6,1 -2,2.4|10,-8 17,-7 16,1 11,1"
    skin(plate, outline, PALE, shadow, hollows)
    weary = Eye(4, 1.4, 1.5, BLUE_IRIS, gaze=1.2, lift=0.2, crease=1.6, slant=-10)
    eye(plate, -1.2, -2.8, weary)
    eye(plate, 12.4, -2.8, weary, far=0.64)
    plate.line("-5.6,0.6 -1.6,1.8 2.6,-0.2|-5,3 -1,3.8 2,2.2|12.6,0.4 14.4,0.8 15.8,0|-7,-1.4 -9.4,0.8", 0.5)
    plate.line("-6,-12.6 0,-13.4 6,-14.6 13,-13.4|6,-11.6 6.6,-7|8,-12 8,-9|4,7 0.6,10 -1.4,14", 0.55)
    nose(plate, PALE, "8.6,-7 9,-3.6 12.6,0.6 14.6,6 14,10.8 9.4,10.8", "5.4,10.2 4,8.4 5.6,6", "6,9.8 8,9.2 10.6,10.4")
    locks(plate, "4.8,-9.6 -1,-8 -5,-6.8 -9.6,-3.6|9.4,-9.6 13,-8.6 16,-7.4 19,-4.4", 3.2, SNOWY)
    combed(
        plate,
        "-8,-18! -11,-6 -11,8 -14,24 -25,27 -25,8 -21,-18!",
        SNOWY,
        "-10,-16 -13,0 -14,20",
        "-19,-16 -22,4 -23,22",
        4,
    )
    locks(
        plate,
        "-19,-16 -24,-2 -25,14 -32,26|-15,-16 -19,0 -19,16 -25,31|-10,-17 -13.6,-2 -14,14 -18,29",
        6.4,
        SNOWY,
        1.4,
    )
    beard = "-11,2! -7,11 0,15 7,13 13,13 15.6,8! 18,22 17,38 7,44 -4,38 -11,20"
    combed(plate, beard, SNOWY, "-10,8 -8,24 -2,37", "15.6,13 16.6,26 15,38", 8)
    locks(
        plate,
        "-7,16 -6,29 -1,40 -3,50|15,18 16,30 14,41 18,50|0,21 1,34 3,46 0,58|10,21 11,34 10,46 14,57|6,22 5,32 6.6,44",
        7,
        SNOWY,
        1.2,
    )
    plate.flat(oval(7.6, 17, 5.6, 3.8), PALE.shade)
    mouth(plate, PALE, "3,17.6 6,16.8 9,16.7 12.4,17.4", 0.6, 2)
    locks(plate, "8.6,12.4 2.6,14.4 -1.6,20 -2.6,30|9.4,12.4 13.6,14.4 16.4,20 17,28", 4.6, SNOWY)


def warrior_king(plate: Plate) -> None:
    """Draw the face in profile: a Roman nose under a beetling brow, black curls and a beard thrust forward."""
    neck(plate, OLIVE, 1.12)
    outline = (
        "-16,-20 0,-25 12,-21 15.4,-14 18.2,-8 16.8,-4.8! 20.6,-1.4 23,3.4 24.2,8 22,9.2 18,9.4! 18.6,13.4 17,15!"
        " 18.4,16.6 16.8,19 17.6,24 13,27 4,25 -5,20 -9,10 -17,2"
    )
    hollows = "4,-4 9,-8 16.6,-6 14.6,-1 9,0.4|0,-22 17,-22 15,-15 4,-13"
    skin(plate, outline, OLIVE, "-8,-4 0,-2 4,5 10,8 8,20 -10,16", hollows)
    profile_eye(plate, 10.8, -3.2, Eye(3.5, 1.6, 1.5, crease=0, slant=5, lift=0.2))
    brows(plate, "17.6,-6 11,-7.6 3.6,-7.4", 2.7)
    plate.line(
        "17,3.8 14.6,6.4 16,8.8|14.4,4.6 11,8 9.6,12|7,0 10,1 13,0.2|6,-3 3,-2|9,-12.6 12,-12.8 15.6,-11.6", 0.65
    )
    plate.line("16.8,8.2 18.8,7.3 21.4,8", 1.2)
    beard = "-3,-2! 1.6,0 3.6,9 9,15 13,18.6 17.4,19! 21,24 25.6,32! 16,33 4,29 -4,20"
    combed(plate, beard, RAVEN, "-2,6 0,20 10,29 18,31.6", "13,19.6 18.6,23 23,30", 6)
    plate.flat("13,15.2! 17,15! 18,16.6 16.4,17.8", OLIVE.lips)
    plate.line("11,16.2 14,15 17.6,15", 1.1)
    locks(plate, "19.4,11.4 14,12.4 10,15.6 8,21", 4.2, RAVEN)
    plate.part("8,-20! 2,-10 0,0! -8,8 -13,15 -20,10 -22,-4 -20,-18!", RAVEN.ink, outline=0.9)
    curls(plate, "-20,-12 -22,-2 -19.6,8 -13,14", 6, 4.2, RAVEN)
    curls(plate, "-13,-13 -15,-4 -11.6,6", 4, 4.2, RAVEN)
    curls(plate, "7,-16 1,-12.6 -1,-5", 4, 3.4, RAVEN)
    curls(plate, "-5,-14 -7,-10 -7,-6", 2, 3.8, RAVEN)
    ear(plate, OLIVE, -4.6, 2.4)


def stern_king(plate: Plate) -> None:
    """Draw a face that is square in the jaw and cleft in the chin, glaring over an enormous iron-grey moustache."""
    combed(plate, "10,-18! 19,-17 20,-8 17,1!", IRON, "17,-15 17,-3", "19,-15 18,-3", 2)
    neck(plate, FRESH, 1.22)
    outline = (
        "-17,-20 0,-25 13,-21 16.6,-13 17.8,-7.4 16.8,-3.4 18.4,2.6 17.8,11 17.4,19 14.6,25.6 10.6,27.8 7.4,27.2 3,28"
        " -6,25 -14,19 -17,8"
    )
    shadow = "-19,-22 18,-22 16,-15.6 0,-15.6 -9,-11 -10,2 -8,14 -3,23 4,29 -16,26 -20,8"
    hollows = "-7.6,-4 -3,-8 5,-6.6 6.4,-1 5,5! 3,0 -2,2|9.6,-6 17,-8 17,0 11,0"
    skin(plate, outline, FRESH, shadow, hollows, "-7,6 -3,3.4 1,5 -1,10 -5,10")
    glaring = Eye(4.2, 1.9, 1.8, HAZEL_IRIS, gaze=0.3, lift=0.4, crease=0, slant=3)
    eye(plate, -1.6, -3, glaring)
    eye(plate, 12.6, -3, glaring, far=0.76)
    plate.line(
        "-5.6,0.4 -1.6,1.8 2.6,0.2|11.6,0.6 14,1.4 16.4,0.2|5.6,-12 6.2,-7|8.2,-12 7.8,-7.4|-5,-13.4 0,-14 4,-13.4", 0.6
    )
    locks(plate, "4.8,-5.6 0,-7.4 -4.6,-8.8 -9.6,-7.4|9,-5.6 12.6,-7.4 16,-8.8 19.6,-8", 3.4, IRON)
    nose(plate, FRESH, "8.2,-5 9.4,-1.6 10.8,2 13,5.6 12.2,8.2 8.6,9.2", "3.6,8.6 2,6.6 4,4", "4.2,8.2 6,7.6 8.2,8.8")
    mouth(plate, FRESH, "2,17.8 5,16.8 8.4,16.6 13,17.6", 0.6, 1.9)
    plate.line("7.6,23 7.8,25 7.4,27.4|-3.6,18 -3,21.6 -0.6,25", 0.7)
    locks(plate, "7.8,12 1,14.6 -5,17.4 -12,16|8.2,12 14,14.4 19,16.6 24,15", 5, IRON)
    locks(plate, "8,11 1,12.2 -6,14 -13,9|8,11 14,12 20,13.4 25.6,8.6", 5.6, IRON)
    cropped = "-7,-18! -10.6,-10 -10.4,4! -14,3 -16,10 -20,11! -23,0 -21,-18!"
    combed(plate, cropped, IRON, "-9,-16 -12,-8 -12,2", "-20,-16 -21.6,-2 -19.6,9", 5)
    ear(plate, FRESH, -16.4, 2, 1)
