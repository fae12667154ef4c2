"""The king of cups: gaunt and clean-shaven like an old doge, in a blue tunic."""

from resources.decks.kit.geometry import along, symmetric
from resources.decks.kit.inks import BLACK, BLUE, GREY, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import cup
from .features import brows, eye, hair, mouth, neck, skin
from .hands import fist, raised_palm, raised_thumb
from .inks import MOSS, OCHRE, SKY
from .regalia import FLEURON, crown, sceptre
from .robes import bead, ermine, galloon, lozenge, panel, powdered, quatrefoil, rosette, striped, tooth


def draw(plate: Plate) -> None:
    panel(plate, "176,124! 216,136 246,162 263,194! 263,240! 170,240!", OCHRE)
    galloon(plate, "192,132 216,140 244,165 262,200", 10, MOSS, lozenge, YELLOW)
    panel(plate, "120,124! 88,136 62,160 50,240! 120,240!", OCHRE)
    with plate.at(144, 0):
        striped(plate, "-44,206! 44,206! 48,240! -48,240!", RED, (YELLOW,), 0, 11)
        powdered(plate, "-20,122! 20,122! 48,130! 42,208! -42,208! -48,131!", BLUE, quatrefoil, SKY, 15, 0.85)
        galloon(plate, "0,134 0,206", 9, RED, bead, WHITE, YELLOW)
        galloon(plate, "-42,207 0,210 42,207", 11, YELLOW, tooth, RED)
        for _ in plate.both_sides():
            panel(plate, "36,126! 56,132! 50,180 52,240! 37,240! 35,180", WHITE)
            for x, y, heading in along("45,143 42.6,184 44,224", 6):
                with plate.at(x, y, 1.6, heading):
                    ermine(plate, BLACK)
    with plate.at(144, 76, 1.05):
        _head(plate)
    panel(plate, "37,178! 24,202 19,240! 90,240! 86,204 73,178!", YELLOW)
    rosette(plate, 55, 220, 17, MOSS, RED, 8)
    with plate.at(55, 170):
        raised_palm(plate)
        cup(plate, 0, -71, 94)
        raised_thumb(plate, RED, BLUE)
    panel(plate, "227,202! 246,199 263,202! 263,240! 218,240!", YELLOW)
    with plate.at(203, 206, angle=12, flip=True):
        sceptre(plate, 166)
        fist(plate, RED, BLUE)


def _head(plate: Plate) -> None:
    for _ in plate.both_sides():
        mane = "8,-20! 27,-20! 30,2 32,22 37,38 28,44 8,42!"
        hair(plate, mane, GREY, "19,-14 19,14 16,41", "26,-14 28,16 33,39", 6, 0.5)
    neck(plate, 0, 13)
    plate.line("-7,41 -5,47 -3,52|7,42 5,47 3,52", 0.7)
    galloon(plate, "-22,45 -12,53 0,55.6 12,53 22,45", 8, YELLOW, lozenge, RED)
    skin(
        plate,
        symmetric("0,-30 18,-24 21.4,-10 21,-1 22,7 18.6,19 16,30 8,39.4 0,41"),
        "-26,-26! 26,-26! 26,42! 6,42! 12,30 12.6,18 18,9 17.6,-9 0,-12.6 -26,-11!|-21,9! -14,14 -13,27! -17,20"
        "|2.4,-5 10,-6.4 16,-3! 6,-2 4.4,4 6.4,15 3,18! 2.6,6|-3,-5 -10,-6.4 -17,-3! -5,-1",
    )
    for mirrored in plate.both_sides():
        eye(plate, -10, 0.8, 12, opening=2, gaze=0.5 if mirrored else -0.5, iris=MOSS, tilt=-0.6)
        brows(plate, "-3.4,-6.6 -11,-9.6 -19,-5", 1.9)
        plate.line("-5,4.6 -10,7 -15.6,5|-6.4,14.6 -10.4,21 -11.4,30|-19.6,9.6 -15,14 -14,22", 0.75)
        plate.line("-3.6,12.4 -5.6,16 -4.2,18.4", 1)
    plate.line("3,-5 2.2,1 3.4,6 3,13|-2.4,0 -2.8,6 -2.4,12|-1.2,-12 -1.4,-6.6|-4,37 0,37.8 4,37", 0.85)
    plate.line("-4.4,17.6 -2.4,18 0,20.4 2.4,18 4.4,17.6", 1.5)
    mouth(plate, 0, 27, 7.6, 7.6, fullness=0.6, smile=-0.8)
    with plate.at(stretch=0.96):
        crown(plate, FLEURON, 5, BLUE, RED, bead)
