"""The knight of batons: a lean gallant with a sprig in his blue cap, behind a dun horse."""

from resources.decks.kit.foliage import laurel
from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import baton
from .features import brows, eye, hair, mouth, neck, skin, whisker
from .hands import fist
from .horse import DUN, horse
from .inks import MOSS, OCHRE, SABLE
from .regalia import berretta
from .robes import bead, galloon, lozenge, panel, powdered, quatrefoil, rosette, striped, tooth, twist


def draw(plate: Plate) -> None:
    panel(plate, "112,124! 70,134 34,158 7,196! 7,240! 196,240! 190,148 170,130 146,124!", OCHRE)
    powdered(plate, "112,124! 84,130! 76,170 84,208! 170,208! 170,130! 146,124!", YELLOW, quatrefoil, MOSS, 14, 0.9)
    galloon(plate, "158,132 128,168 100,204", 14, RED, lozenge, WHITE, BLUE)
    galloon(plate, "43,151 50,170 52,194", 10, MOSS, tooth, YELLOW)
    striped(plate, "70,208! 190,208! 190,240! 66,240!", BLUE, (YELLOW,), 0, 12)
    galloon(plate, "70,207 124,211 180,207", 10, RED, twist, WHITE)
    with plate.at(128, 76, 1.03):
        _head(plate)
    with plate.at(212, 126, 0.98):
        horse(plate, DUN, RED, 64, (MOSS, YELLOW))
    panel(plate, "7,196! 36,194 66,200! 78,240! 7,240!", RED)
    rosette(plate, 28, 215, 12, YELLOW, BLUE, 8)
    with plate.at(92, 202, angle=-20):
        with plate.at(stretch=1.25):
            baton(plate, 0, -52, 200)
        fist(plate, BLUE)


def _head(plate: Plate) -> None:
    hair(plate, "10,-20! 25,-18 28,4 30,24 24,36 8,36!", SABLE, "21,-14 23,10 18,34", "25,-14 27,12 26,32", 3, 1)
    neck(plate, -1, 13)
    galloon(plate, "-21,44 -12,52 0,54.5 11,52 19,44", 8, BLUE, bead, WHITE)
    skin(
        plate,
        "-22,-24 0,-30 18,-24 21,-12 21.8,-5 20.2,0.4 22,7 19.4,17 17,28 14,37 8,39.6 -2,36 -13,27 -20,15 -24,0",
        "-26,-26! 26,-26! 24,-12! 2,-13 -12,-9 -14,4 -7,15 -6,26 4,42! -26,42!"
        "|-10,-4 -4,-6 4,-5 6.6,0 6.4,10 2.6,13! 3.4,3 -1,-2",
    )
    eye(plate, -4.6, 0.4, 13, opening=2.5, gaze=1.4, tilt=0.9)
    eye(plate, 15, 0.4, -8.8, opening=2.5, gaze=1.6, tilt=0.7)
    brows(plate, "3.4,-5.4 -5,-9 -13,-6.4|10.6,-5.6 16,-8.6 21,-7.4", 2.2)
    plate.line("10.6,-5 9.4,-0.6 12.4,6 15.6,14.6 13,17 9,18", 1.3)
    plate.line("4.4,12 2.4,15 3.8,17.4|-12,9 -7.6,14 -6,21", 0.8)
    plate.line("4.6,16.8 6.8,16.2 9.2,17.8", 1.5)
    mouth(plate, 8, 25, 7, 5.4, fullness=0.8, smile=0.8)
    whisker(plate, "8,20.6 2,22 -4,22.4 -8,18.6", 3.2, SABLE)
    whisker(plate, "9,20.6 14,21.6 19,21.4 23,17.6", 3, SABLE)
    hair(plate, "8,31! 13,33 14,40 10,49! 4,41 3,34", SABLE, "6,33 6,40 9,46", "11,33 12,39 10,46", 3)
    locks = "-8,-20! -15,-8 -18,6 -17,22 -14,37 -23,42 -35,39 -37,24 -33,2 -28,-20!"
    hair(plate, locks, SABLE, "-13,-16 -21,4 -20,22 -18,38", "-27,-16 -31,4 -34,24 -32,38", 7, 1.4)
    with plate.at(-2, 0, angle=-3):
        laurel(plate, "26,-30 46,-39 66,-41", 3, 17)
        berretta(plate, RED, BLUE, lozenge)
