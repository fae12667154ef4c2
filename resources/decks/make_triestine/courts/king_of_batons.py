"""The king of batons: thickset and brown-bearded under a spiked crown, shouldering a great baton."""

from resources.decks.kit.geometry import oval
from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import baton
from .features import brows, eye, hair, mouth, skin, whisker
from .hands import fist
from .inks import CHESTNUT, FLESH, MOSS, OCHRE
from .regalia import SPIKE, crown, sceptre
from .robes import bead, chevron, galloon, lozenge, panel, rosette, striped, tooth


def draw(plate: Plate) -> None:
    with plate.at(144, 0):
        panel(plate, "-20,120! -62,130 -106,156 -137,192! -137,240! 119,240! 119,182! 92,148 58,128 20,120!", BLUE)
        striped(plate, "-46,140! 46,140! 42,240! -42,240!", OCHRE, (MOSS, YELLOW), 0, 14)
        for _ in plate.both_sides():
            galloon(plate, "52,146 45,190 46,238", 11, YELLOW, lozenge, RED)
            galloon(plate, "92,151 86,194 88,238", 11, RED, chevron, YELLOW, YELLOW)
        panel(plate, "-22,118! 22,118! 58,128! 36,156 0,166 -36,156 -58,128!", YELLOW)
        galloon(plate, "-58,130 -38,158 0,171 38,158 58,130", 12, MOSS, tooth, WHITE, YELLOW)
        galloon(plate, "-40,124 -26,145 0,154 26,145 40,124", 8, RED, bead, YELLOW)
    with plate.at(146, 79, 1.04, flip=True):
        _head(plate)
    for sleeve in ("7,202! 40,198 68,204! 80,240! 7,240!", "228,205! 246,201 263,204! 263,240! 220,240!"):
        panel(plate, sleeve, OCHRE)
    rosette(plate, 29, 217, 12, RED, YELLOW, 8)
    with plate.at(204, 208, angle=12, flip=True):
        sceptre(plate, 166)
        fist(plate, RED)
    with plate.at(94, 206, angle=-19):
        with plate.at(stretch=1.35):
            baton(plate, 0, -54, 204)
        fist(plate, RED)


def _head(plate: Plate) -> None:
    hair(plate, "10,-20! 27,-18 31,4 33,24 26,36 8,36!", CHESTNUT, "23,-14 25,10 22,34", "27,-14 30,12 29,32", 3, 1)
    plate.part("-26,30! 24,30! 22,52 0,60 -24,52", MOSS)
    skin(
        plate,
        "-23,-24 0,-30 20,-24 23,-12 23.6,-5 22.2,0.4 24,8 22,20 18,32 7,39 -6,36 -17,27 -22,15 -25,0",
        "-26,-26! 26,-26! 25,-12! 2,-12.6 -12,-9 -15,4 -10,16 4,42! -26,42!"
        "|-12,-3 -5,-6 3,-5 5.6,0 5,9 0.6,13! 2,3 -2,-2",
    )
    eye(plate, -6, 0.6, 12.6, opening=2.6, gaze=0.8)
    eye(plate, 15.6, 0.6, -10, opening=2.6, gaze=1)
    brows(plate, "2.4,-4.8 -6,-7.8 -15,-4.6|10,-4.8 16,-7.6 23,-5.6", 3.2)
    plate.line("9.8,-4 8.8,0 12,5 14.4,13.6 12.2,16.6 7.6,17.8|5.6,-10 5.8,-5", 1.2)
    plate.line("2.4,11 -0.2,14.4 1.6,17|-11,4.8 -6,6.2 -1,4.2|13.6,5 17,5.6 20,4.4|-1.4,13 -5,16 -7.6,20", 0.8)
    plate.line("2.4,16.4 5,15.8 7.8,17.6", 1.6)
    beard = "-19,2! -13,11 -5,18 6,20 17,19 23.4,11! 25,24 22,39 14,50 6,53 -6,48 -18,36 -24,18"
    hair(plate, beard, CHESTNUT, "-19,19 -14,35 2,50", "22,22 20,37 10,50", 12, 1)
    plate.flat(oval(6.4, 26.6, 7.6, 5), FLESH)
    mouth(plate, 6.4, 24.8, 7.4, 6, smile=-0.4)
    whisker(plate, "6.4,19.8 -1,21.6 -6,26 -9,32", 5.2, CHESTNUT)
    whisker(plate, "7,19.8 13,21.2 17,25 19,31", 4.6, CHESTNUT)
    locks = "-10,-20! -16,-8 -19,6 -20,20 -20,34 -28,40 -37,36 -38,22 -34,2 -29,-20!"
    hair(plate, locks, CHESTNUT, "-15,-16 -22,4 -23,22 -24,36", "-28,-16 -32,4 -35,22 -34,35", 6, 1.3)
    with plate.at(-2, 0):
        crown(plate, SPIKE, 7, MOSS, BLUE, tooth)
