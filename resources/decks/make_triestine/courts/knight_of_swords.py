"""The knight of swords: charging in profile, his sword swung over his helmet and his cloak flying."""

from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import sword
from .features import brows, eye_in_profile, hair, neck, skin, whisker
from .hands import fist
from .horse import DAPPLE, horse
from .inks import AUBURN, LIPS, MOSS, OCHRE
from .robes import bead, chevron, galloon, lozenge, panel, powdered, quatrefoil, striped, tooth


def draw(plate: Plate) -> None:
    _cloak(plate)
    striped(plate, "66,72! 92,72! 108,100 150,138! 124,176! 82,138 68,108", BLUE, (YELLOW,), 26, 15)
    powdered(
        plate, "140,130! 122,146 114,180 118,240! 212,240! 208,170 196,138 176,126!", RED, lozenge, YELLOW, 14, 0.8
    )
    galloon(plate, "142,136 132,176 134,238", 10, YELLOW, bead, BLUE)
    with plate.at(86, 42, angle=94, stretch=1.2):
        sword(plate, 0, -72, 174)
    with plate.at(86, 42, angle=88, flip=True):
        fist(plate, RED)
    with plate.at(160, 88, 1, -8, flip=True):
        _head(plate)
    with plate.at(84, 142, 0.86, flip=True):
        horse(plate, DAPPLE, RED, 38)
    galloon(plate, "49,200 72,224 112,223 152,212", 4, RED)
    powdered(
        plate,
        "178,152 198,142 218,160 238,200 236,228 214,236 176,232! 176,202! 197,198! 184,180",
        MOSS,
        quatrefoil,
        YELLOW,
        14,
        0.85,
    )
    with plate.at(152, 211, flip=True):
        fist(plate, YELLOW, RED)


def _cloak(plate: Plate) -> None:
    panel(plate, "178,130! 220,124 263,112! 263,240! 190,240!", OCHRE)
    galloon(plate, "184,136 222,130 262,119", 12, RED)
    galloon(plate, "190,152 226,147 262,137", 12, BLUE, chevron, WHITE, YELLOW)
    galloon(plate, "200,172 230,168 262,160", 11, RED, tooth, YELLOW)
    galloon(plate, "210,194 236,191 262,184", 10, BLUE, lozenge, YELLOW)


def _head(plate: Plate) -> None:
    neck(plate, -3, 16)
    galloon(plate, "-24,43 -13,51 -1,53.6 10,51.6 18,45", 9, BLUE, bead, YELLOW)
    skin(
        plate,
        "-20,-24 0,-30 20,-24 23,-13 25.4,-5.4 23.4,-1! 27.4,6 31.6,13 29,15.6 24.6,16.4! 25,20 26,22.4! 23,24.2!"
        " 25.2,26.4 23,29.6 24.6,35 21,39 12,39 0,34 -8,23 -20,4",
        "-22,-26! 26,-26! 26,-11! 6,-11 2,2 4,14 8,41! -22,41!|8,-5 15,-7 23,-4 21,3 18,6! 18,-2",
    )
    eye_in_profile(plate, 15, 0.4, 2.6, BLUE)
    brows(plate, "24,-3.4 16,-6.8 6,-7", 3)
    plate.line("22.6,9.4 20,12.6 21.6,15.6|10,5.4 14,6 18,4.6|19,11 15.6,14 13,18", 0.8)
    plate.line("23,15 25.4,13.8 28,14.4", 1.4)
    beard = "-2,2! 3,6 6,18 12,27 19,31 24,29.6! 28,36 31,46! 18,44 2,38 -7,24"
    hair(plate, beard, AUBURN, "1,10 9,28 22,34 28,43", "-3,16 2,33 14,41 26,44", 5, 0.5)
    plate.flat("18,24.4! 23,24.2! 24.8,26.6 21,27", LIPS)
    plate.line("15,25.4 19,24.2 24,24.2", 1.3)
    whisker(plate, "25.6,19.4 19,21 13,25 7,24", 5, AUBURN)
    locks = "5,-20! 1,-6 -2,8 -5,22 -14,31 -30,31 -43,22! -36,14 -32,0 -27,-20!"
    hair(plate, locks, AUBURN, "0,-14 -5,6 -12,25 -24,30", "-25,-14 -30,4 -33,16 -39,22", 8, 0.8)
    plate.part("-29,-18! -26,-36 -14,-48 0,-51 15,-46 25,-34 27,-18!", RED, outline=1.4)
    galloon(plate, "-1,-50 -1,-22", 6, YELLOW, bead, BLUE)
    plate.line("-12,-45 -19,-36 -21,-25|11,-45 17,-36 19,-25", 0.9)
    galloon(plate, "-31,-15 -2,-19 29,-17", 12, YELLOW, lozenge, BLUE)
