"""The knave of batons: a freckled country lad with a big nose, his baton slanting over his shoulder."""

from resources.decks.kit.costume import ruff
from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import baton
from .features import brows, eye, hair, mouth, neck, skin
from .hands import fist
from .inks import AUBURN, MOSS, OCHRE, SKY
from .regalia import berretta
from .robes import bead, chevron, galloon, panel, rosette


def draw(plate: Plate) -> None:
    with plate.at(146, 0):
        panel(plate, "-20,122! -62,132 -106,156 -139,190! -139,240! 117,240! 117,178! 92,148 58,130 20,122!", OCHRE)
        panel(plate, "-20,122! -46,130! -34,240! 34,240! 46,130! 20,122!", YELLOW)
        galloon(plate, "0,136 0,238", 10, MOSS, bead, YELLOW, RED)
        for _ in plate.both_sides():
            plate.fan("16,146 14,200", "34,142 28,200", 4, 0.8)
            galloon(plate, "50,130 38,184 36,238", 13, BLUE, chevron, SKY)
    rosette(plate, 227, 170, 17, RED, YELLOW)
    plate.part("56,160! 45,167 45,180 56,186 68,180! 57,179 52,170", YELLOW, outline=1)
    with plate.at(148, 76, 1.05, flip=True):
        _head(plate)
    for sleeve in ("7,194! 46,192 76,198 96,206! 102,240! 7,240!", "263,192! 230,192 200,203! 198,240! 263,240!"):
        panel(plate, sleeve, RED)
    for x in (42, 239):
        rosette(plate, x, 213, 16, YELLOW, BLUE, 8)
    with plate.at(180, 211, angle=4, flip=True):
        fist(plate, BLUE)
    with plate.at(116, 204, angle=-29):
        with plate.at(stretch=1.25):
            baton(plate, 0, -54, 216)
        with plate.at(angle=6):
            fist(plate, BLUE)


def _head(plate: Plate) -> None:
    hair(plate, "10,-20! 26,-18 30,2 32,20 26,30 10,30!", AUBURN, "22,-14 24,10 21,28", "26,-14 29,10 28,26", 3, 1)
    neck(plate, -1, 15)
    ruff(plate, "-19,41 -10,48 0,50 10,48 18,41", "-34,47 -20,60 0,65 19,60 32,47", 9, WHITE, eyelets=True)
    skin(
        plate,
        "-22,-24 0,-30 19,-24 22,-12 22.4,-5 21,0.6 23.4,8 21.4,18 19.6,28 15.6,36 7,38.6 -5,36 -17,28 -22,15 -24,0",
        "-26,-26! 26,-26! 24,-12! 2,-13 -12,-9 -15,4 -13,20 -5,32 6,42! -26,42!"
        "|-10,-4 -4,-6 4,-5 6.4,0 5.6,9 1,13! 2.6,3 -1,-2",
        "-12,13 -6,9 -1,14 -6,20",
    )
    eye(plate, -5, 0.4, 12, opening=2.9, gaze=-0.8, iris=MOSS, tilt=-0.5)
    eye(plate, 15.4, 0.4, -9, opening=2.8, gaze=-1, iris=MOSS, tilt=-0.5)
    brows(plate, "2.6,-7.6 -4,-8.8 -13,-5|11,-8 16,-10 21.6,-7.4", 2.6, AUBURN)
    plate.line("10.8,-6 9.4,-0.4 12,6 16.8,12.6 16,17.4 9.4,19", 1.4)
    plate.line("3.4,12.4 0.6,15.6 2.4,18.4|-0.6,16 -4,20 -5,25|-9,4.8 -4,5.4 0,4", 0.85)
    plate.line("3.2,17.8 6,17 9.4,18.8", 1.7)
    for x, y in ((-10, 9), (-6, 8.4), (-8, 12), (-3, 10.6), (-11.6, 13), (18.6, 8), (20, 11.6), (8, 8)):
        plate.dot(x, y, 0.55, AUBURN)
    with plate.at(7, 25.6, angle=4):
        mouth(plate, 0, 0, 9, 7, fullness=0.9, smile=1.4)
    mop = "-6,-20! -14,-8 -18,4 -18,16 -15,29! -22,27! -23,35! -29,29! -35,32! -37,18 -34,0 -28,-20!"
    hair(plate, mop, AUBURN, "-12,-16 -20,2 -21,16 -19,27", "-27,-16 -32,2 -35,18 -33,29", 7, 1)
    with plate.at(-2, 0, angle=3):
        berretta(plate, RED, BLUE)
