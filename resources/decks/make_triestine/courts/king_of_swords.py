"""The king of swords: young, square-jawed and stern, with a cross on his chest."""

from resources.decks.kit.geometry import oval, symmetric
from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import sword
from .features import brows, eye, hair, mouth, neck, skin
from .hands import fist
from .inks import MOSS, OCHRE, SABLE
from .regalia import CROWN_POINT, crown, sceptre
from .robes import bead, chevron, galloon, lozenge, panel, quatrefoil, tooth


def draw(plate: Plate) -> None:
    with plate.at(138, 0):
        for _ in plate.both_sides():
            panel(plate, "18,122! 56,132 92,158 124,200! 124,240! 0,240! 0,130!", RED)
            galloon(plate, "58,135 44,180 36,238", 11, MOSS, chevron, YELLOW, YELLOW)
            galloon(plate, "80,150 64,190 58,238", 5, YELLOW)
            galloon(plate, "88,157 73,194 68,238", 5, YELLOW)
        panel(plate, "-34,126! 34,126! 18,216! 24,240! -24,240! -18,216!", OCHRE)
        for _ in plate.both_sides():
            galloon(plate, "37,127 20,216", 9, YELLOW, tooth)
        plate.part(oval(0, 176, 18, 26), YELLOW)
        plate.part(oval(0, 176, 14.6, 22.4), BLUE, outline=0.9)
        cross = symmetric("0,157! 5,157! 2.2,170! 11.6,167! 11.6,177! 2.2,174! 5,195! 0,195!")
        plate.part(cross, WHITE, outline=0.8)
        galloon(plate, "-30,220 0,222 30,220", 11, BLUE, lozenge, YELLOW, YELLOW)
    with plate.at(138, 78, 1.05):
        _head(plate)
    panel(plate, "62,202! 84,194 102,204 108,240! 64,240!", BLUE)
    panel(plate, "224,204! 246,200 263,203! 263,240! 215,240!", BLUE)
    with plate.at(44, 212, flip=True):
        with plate.at(stretch=1.3):
            sword(plate, 0, -73, 172)
        fist(plate, YELLOW, RED)
    with plate.at(200, 206, angle=12, flip=True):
        sceptre(plate, 168, BLUE)
        fist(plate, YELLOW, RED)


def _head(plate: Plate) -> None:
    for _ in plate.both_sides():
        bob = "8,-20! 28,-20! 32,2 36,22 34,36 24,40 8,38!"
        hair(plate, bob, SABLE, "21,-14 23,14 18,37", "27,-14 33,18 29,37", 5)
    neck(plate, 0, 16)
    galloon(plate, "-25,45 -14,55 0,59 14,55 25,45", 9, BLUE, bead, WHITE, YELLOW)
    skin(
        plate,
        "0,-30 20,-24 23,-8 23,6 21.6,18 19,27 7,37.4 -3,39 -11,36.6 -19,26 -21,16 -22,6 -21.4,-8 -19,-24",
        "-26,-26! 26,-26! 26,42! 0,42! 13,28 14,18 18.6,8 18,-9 0,-12.6 -26,-11!"
        "|0,-4 8,-6 15,-3! 4,-1 2.2,4 4.4,13 0.6,16! 0,6",
    )
    eye(plate, -11.8, 0.4, 11.6, opening=2.8, gaze=-0.4, iris=BLUE, tilt=0.5)
    eye(plate, 8.8, 0.4, -13, opening=2.8, gaze=0.4, iris=BLUE, tilt=0.5)
    brows(plate, "-5,-5 -12,-7.6 -20,-6.2|1.6,-5 10,-7.8 19,-5.8", 2.6)
    plate.line("-5,-4 -4.4,2 -5.8,9 -7,13.4 -5.4,16|2,10.6 4,14 2.4,16.4", 1.1)
    plate.line("-6.4,15.4 -4.8,16 -2.6,17.6 0,16 2.4,15.8", 1.5)
    plate.line("-2.4,19 -2.4,21.6|-2.4,33.6 -2.4,38|18,11 14.6,16 13.6,22|-19,11 -16.6,16 -16,21", 0.75)
    mouth(plate, -2.2, 24.6, 7, 8.4, fullness=0.85, smile=-0.4)
    crown(plate, CROWN_POINT, 5, RED, BLUE, quatrefoil)
