"""The four knights' faces and hair, turned to the right. Their hats are drawn with their cards."""

from resources.decks.kit.geometry import band, oval
from resources.decks.kit.inks import YELLOW
from resources.decks.kit.plate import Plate

from ..figure.features import (
    BLUE_IRIS,
    FRESH,
    HAZEL_IRIS,
    OLIVE,
    RUDDY,
    TAWNY,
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
from ..figure.hair import CHESTNUT, GINGER, RAVEN, SNOWY, combed, locks


def shrewd_merchant(plate: Plate) -> None:
    """Draw a face that is broad and weathered, with hooded eyes, a half smile and a trim white beard."""
    neck(plate, OLIVE, 1.1)
    outline = "-16,-20 0,-25 13,-21 16.6,-12 17.4,-7 16.8,-3 19.2,3 18,11 15,21 6,26 -7,22 -15,12 -17,0"
    shadow = "-19,-22 17,-22 16,-12.6 0,-13 -9,-9 -10,2 -7,12 -20,12"
    hollows = "-7,-3 -2,-7.6 5,-6.6 6.4,-1 5,5! 3,0 -2,1.4|10,-6 17,-7 17,0 11,0"
    skin(plate, outline, OLIVE, shadow, hollows, "-8,5 -3,2.6 1,5 -1,10 -6,10")
    hooded = Eye(4.3, 1.2, 1.3, gaze=0.2, lift=0.1, crease=1.9, slant=-6)
    eye(plate, -1.6, -2.6, hooded)
    eye(plate, 12.8, -2.6, hooded, far=0.72)
    brows(plate, "4,-7.6 -2,-10.4 -8.4,-7|9.6,-7.2 13,-8.2 17.4,-6.6", 2.1, RAVEN.ink)
    plate.line(
        "-5.4,0.6 -1.6,1.6 2.4,0.2|12,0.4 14.4,1 16.6,0.2|-7.4,-2 -10.4,-3|-7,-1 -9.8,1|3,5.4 -1,8.4 -2.6,12", 0.55
    )
    nose(
        plate, OLIVE, "8.6,-6 9.2,-2.4 12,1.8 14,6.4 12.6,9.2 8.8,10", "4.4,9.2 2.8,7.2 4.6,4.6", "5,8.8 7,8.2 9.4,9.5"
    )
    combed(plate, "-9,-16! -11,2 -15,10 -21,9 -23,0 -21,-16!", SNOWY, "-12,-12 -14,8", "-20,-10 -20,7", 3)
    beard = "-13,1! -9,10 -3,15 1,19.6 8,21.6 14,19 18.2,10! 18.4,20 14,29 8,35! -1,31 -10,23 -14,13"
    combed(plate, beard, SNOWY, "-12,8 -8,21 4,31", "17,16 15,25 10,32", 7, 0.5)
    plate.flat(oval(7.6, 16.4, 6.6, 4), OLIVE.light)
    mouth(plate, OLIVE, "1,14 4.6,15.4 8.4,15.7 13.4,15", 0.8, 2.2)
    locks(plate, "8.4,11.6 3,12.4 -1.6,14.4 -4,19|9,11.6 13,12.4 16,14.4 17.4,18.6", 3.6, SNOWY)
    ear(plate, OLIVE, -15, 2)


def gallant(plate: Plate) -> None:
    """Draw a face that is narrow and sharp-nosed, one eyebrow cocked, grinning under a waxed moustache."""
    locks(plate, "15,-18 19,-8 18.6,2 22,9", 6, CHESTNUT)
    neck(plate, FRESH, 0.88)
    outline = "-15,-20 0,-25 12,-21 15.4,-13 16,-7.4 15.2,-3.4 17,2.6 15.2,10 13.6,17 12.8,23 9,26.6 3,25 -8,16.6 -15,3"
    shadow = "-18,-22 17,-22 15,-16 0,-15.6 -8,-10 -9,2 -6,12 5,27 -10,24 -19,8"
    socket = "-6,-5 -1,-8.6 5,-7 7,-1 7,5 4.6,6! 4,-1 0,-4"
    skin(plate, outline, FRESH, shadow, socket, "-7,5 -3,2 1.6,4 -1,8.6 -5,9")
    roguish = Eye(4.4, 2, 1.1, HAZEL_IRIS, gaze=-0.8, crease=1.4, slant=4)
    eye(plate, -1, -3.4, roguish)
    eye(plate, 12, -3.4, roguish, far=0.66)
    brows(plate, "4,-8.6 -2,-12 -7.8,-8.6|9.2,-7.2 12.6,-8.2 16,-7.6", 1.7, CHESTNUT.ink)
    nose(
        plate,
        FRESH,
        "8.4,-6.4 8.8,-2.6 11.4,2.2 14.2,6.2 12.6,8 9,8.6",
        "5.6,8.2 4.4,6.6 5.8,4.6",
        "6.2,7.8 8,7.1 10.4,8",
    )
    mouth(plate, FRESH, "1.4,12.8 4.6,14.2 8.6,14.5 12.8,13.8", 1, 2)
    plate.line("3.4,6 -0.6,9.4 -1.4,14", 0.55)
    locks(plate, "8.6,10.8 3,11.4 -2.4,10.4 -4.6,5.6|9.2,10.8 14,11.2 19,10 21,5", 2.5, CHESTNUT)
    locks(plate, "8.4,20.6 8.6,23 9,26.4", 2.6, CHESTNUT)
    combed(
        plate,
        "12,-19! 0,-16 -8,-11 -10,2! -14,0 -15,11 -21,10 -23,0 -21,-18!",
        CHESTNUT,
        "0,-18 -10,-11 -12,-1",
        "-19,-16 -21,-2 -19,9",
        4,
    )
    locks(plate, "-20,-12 -23,0 -23,9 -29,12|-17,-10 -18,4 -17,13 -23,19", 6.4, CHESTNUT, 1.2)
    ear(plate, FRESH, -13.6, 2, 0.85)


def saracen(plate: Plate) -> None:
    """Draw a face that is high in the cheekbone and hawk-nosed, with narrowed eyes and a long black moustache."""
    neck(plate, TAWNY)
    outline = "-16,-20 0,-25 13,-21 16,-13 17.4,-7.6 16,-3.6 18.6,2 16,10 14.4,18 13,24 8,26.6 1,25 -11,17 -16,3"
    shadow = "-19,-22 17,-22 16,-13 0,-12.6 -9,-9 -10,2 -3,7 -3,17 3,27 -12,24 -20,8"
    hollows = "-7.6,-5 -3,-8 5,-6 7,-1 7.6,6 4.6,7! 4,0 -2,0.4|10,-6 17,-8 16,-1 11,0"
    skin(plate, outline, TAWNY, shadow, hollows)
    narrowed = Eye(4.8, 1.9, 1.5, gaze=1.5, lift=0.3, crease=1.2, slant=3)
    eye(plate, -1.2, -3, narrowed)
    eye(plate, 12.8, -3, narrowed, far=0.64)
    brows(plate, "5,-7.2 0,-8.8 -4.6,-9.2 -9,-6.8|9.4,-7.2 13,-8.8 17.6,-8.2", 2.3)
    nose(
        plate, TAWNY, "8.4,-6 9.4,-3.4 13,0.2 15,5 14.4,9.8! 9.4,9.8", "5,9.2 3.6,7.2 5.6,4.8", "5.6,8.8 7.8,8 10.6,9.4"
    )
    plate.line("6.6,-10.6 7,-6.6|4,5.6 0.6,8.4 -1,12|5,23 8,22 11,23", 0.55)
    mouth(plate, TAWNY, "2.6,15.6 6,15.7 9,15.8 13,15.4", 1, 2.4)
    locks(plate, "8.8,11.6 2,13 -3,17.6 -10,18.6|9.4,11.6 15,13 19,17.4 25,17", 4.2, RAVEN)
    combed(plate, "-9,-16! -10,5! -14,0 -15,11 -20,13 -23,4 -21,-16!", RAVEN, "-12,-12 -12,1", "-20,-10 -20,10", 3)
    ear(plate, TAWNY, -15, 1.6)
    plate.part(band("-14.6,6.4 -17.6,10.6 -14.4,14 -11.2,10.6 -13.6,6.6", 1.5, 1.5), YELLOW, outline=0.55, cast=False)


def old_soldier(plate: Plate) -> None:
    """Draw the face in profile: a broken nose, a scarred cheek and a lantern jaw that ends in a ginger tuft."""
    neck(plate, RUDDY, 1.06)
    outline = (
        "-16,-20 0,-25 12,-21 15,-14 17.6,-8 16,-4.6! 19.6,-1.8 20,1.4 23.2,4.6 23.4,7.8 20.6,9.4 17.4,9.4! 17.8,13.4"
        " 16.6,15! 19,16.4 17.8,19 20,23 17.6,27 8,26.4 -4,21 -8,10 -17,2"
    )
    hollows = "4,-4 9,-8 16,-6 14,-1 9,0.6|0,-22 17,-22 15,-14 4,-12"
    skin(plate, outline, RUDDY, "-8,0 -1,3 4,11 4,19 10,27 -4,24 -10,12", hollows)
    plate.flat(oval(20.4, 6, 2.2, 2), RUDDY.blush)
    profile_eye(plate, 10.2, -3, Eye(3.2, 1.5, 1.3, BLUE_IRIS, crease=0, slant=-4, lift=0.1))
    brows(plate, "17.4,-6.4 12,-7.6 7,-7.2 3,-5", 2.6, CHESTNUT.ink)
    plate.line("16.6,3.8 14.2,6.4 15.6,8.8|14,4.6 10.4,8 9,13|7,0 10,1.2 13,0.2|6,-2.6 2.6,-2|6,-1.6 3.4,0.6", 0.6)
    plate.line("7.6,2.4 5.8,7 5.6,12.6", 1, RUDDY.lips)
    plate.flat("13,15.4! 16.6,15! 18.6,16.4 17,17.8", RUDDY.lips)
    plate.line("10.6,16.6 13.6,15.2 17.4,15|16.4,8.4 18.2,7.5 20.6,8", 1.1)
    locks(plate, "11,23 16,29 23,32|15.6,20.4 19.6,25 27,28.6", 6, GINGER)
    locks(plate, "19,11.2 14,12.6 8.6,14.6 3,12.6", 4.4, GINGER)
    crop = "10,-20! 4,-13 1.6,-6 0.6,6! -4,-2 -8,8 -12,15 -20,13 -23,2 -20,-18!"
    combed(plate, crop, GINGER, "4,-17 -4,-8 -10,6 -13,13", "-17,-16 -21,0 -19,11", 5)
    locks(plate, "-19,-10 -22,4 -27,15|-14,-8 -16,8 -21,20", 6, GINGER, 1.2)
    ear(plate, RUDDY, -4.4, 2.4, 1)
