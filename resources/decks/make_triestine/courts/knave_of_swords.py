"""The knave of swords: a bareheaded, moustached soldier with a drawn sword and a furled banner."""

from resources.decks.kit.geometry import box, oval, symmetric
from resources.decks.kit.inks import BLACK, BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import sword
from .features import brows, eye, hair, mouth, neck, skin, whisker
from .hands import fist
from .inks import MOSS, OCHRE, SABLE, SKY
from .robes import bead, buckle, galloon, lozenge, panel, striped, tulip, twist


def draw(plate: Plate) -> None:
    panel(plate, "90,130! 48,150 7,190! 7,240! 263,240! 263,190! 224,150 180,130!", RED)
    with plate.at(135, 0):
        striped(plate, "-40,204! 40,204! 45,240! -45,240!", MOSS, (YELLOW,), 35, 11)
        panel(plate, "-24,116! 24,116! 48,126! 38,206! -38,206! -48,126!", MOSS)
        tulip(plate, 0, 190, 0, RED, YELLOW, 1)
        for _ in plate.both_sides():
            galloon(plate, "37,126 28,166 19,202", 13, RED, lozenge, WHITE, YELLOW)
        galloon(plate, "-41,203 0,206 41,203", 11, BLACK, bead, YELLOW)
        buckle(plate, 0, 206)
        for _ in plate.both_sides():
            striped(plate, "46,126! 64,134 76,156 78,184 70,240! 36,240! 34,206 38,166", OCHRE, (YELLOW,), 4, 12)
            galloon(plate, "40,160 58,164 77,158", 8, BLUE, bead, WHITE)
    with plate.at(135, 68, 1.1):
        _head(plate)
    with plate.at(38, 210):
        _banner(plate)
        with plate.at(flip=True):
            fist(plate, BLUE)
    with plate.at(227, 210):
        with plate.at(stretch=1.2):
            sword(plate, 0, -81, 196)
        fist(plate, BLUE)


def _banner(plate: Plate) -> None:
    plate.part(box(-3, -124, 3, 34), OCHRE)
    striped(plate, "-5,-112! 5,-112! 12,-80 13,-50 5,-24! -5,-24! -13,-50 -12,-80", BLUE, (WHITE,), 52, 13)
    plate.part("0,-150! 7,-130! 0,-118! -7,-130!", BLUE, patches=[(box(-8, -150, 0, -118), SKY)])
    plate.part(oval(0, -116, 6, 5), YELLOW)


def _head(plate: Plate) -> None:
    plate.part(symmetric("0,-39 19,-34 30,-16 32,10 26,44! 0,44!"), SABLE)
    neck(plate, 0, 16)
    galloon(plate, "-23,45 -13,53 0,56 13,53 23,45", 8, YELLOW, twist, RED)
    skin(
        plate,
        symmetric("0,-32 18,-26 22,-10 22.6,6 20.6,20 17.6,29 8,38 0,39"),
        "26,-30! 26,42! 5,42! 14,28 15,17 19,7 17,-12 4,-26!"
        "|2.4,-4 10,-6 17,-3! 6,-1 4.4,4 7,14 3,17! 2.6,6|-3,-4 -10,-6 -17,-3! -5,0",
    )
    for mirrored in plate.both_sides():
        eye(plate, -10.2, 0.6, 12.4, opening=2.6, gaze=-1.4 if mirrored else 1.4, tilt=0.7)
        brows(plate, "-2.8,-3.8 -11,-7.4 -19.6,-6", 3.2)
        plate.line("-1.4,-11 -1.6,-5.6|-6,4.6 -10,5.8 -15,4.4|-19.6,10 -16,15 -15.4,21", 0.75)
        plate.line("-4,10.4 -6.2,14 -4.6,16.6", 1)
    plate.line("2.8,-2 2.6,3 4,7 3.4,11|-2.6,2 -3.2,7 -2.8,10|-10,-15 0,-16.4 10,-15|-6,-19.6 0,-20.4 7,-19.4", 0.8)
    plate.line("-4.8,15.8 -2.6,16 0,18.2 2.6,16 4.8,15.8", 1.6)
    mouth(plate, 0, 25.4, 7, 7, smile=-0.6)
    plate.line("0,33.4 0,37.6", 0.9)
    for _ in plate.both_sides():
        whisker(plate, "0,20.4 7,21.4 13,26 20,27.6 25,23", 5.6, SABLE)
        locks = "0,-40! 18,-36.6 30,-22 35,2 37,24 41,40 33,48 22,45! 24,28 22.4,8 20,-10 12,-22 0,-27!"
        hair(plate, locks, SABLE, "2,-29 18,-18 25,8 26,44", "2,-38 25,-26 33,8 37,42", 6, 1)
