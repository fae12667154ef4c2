"""The knave of cups: a fair page with a tilted nose, who looks away from the cup he carries."""

from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import cup
from .features import brows, curl, eye_in_profile, hair, neck, skin
from .hands import raised_palm, raised_thumb
from .inks import FAIR, LIPS, MOSS, OCHRE, SKY
from .regalia import berretta
from .robes import bead, buckle, chevron, galloon, panel, quatrefoil, striped, tooth, tulip


def draw(plate: Plate) -> None:
    panel(plate, "176,126! 220,136 248,156 263,178! 263,240! 170,240!", OCHRE)
    tulip(plate, 226, 228, 8, RED, MOSS, 1.25)
    panel(plate, "128,124! 98,134 70,156 56,240! 130,240!", OCHRE)
    with plate.at(146, 0):
        striped(plate, "-42,202! 42,202! 46,240! -46,240!", YELLOW, (MOSS,), 0, 12)
        striped(plate, "-26,124! 30,124! 20,204! -20,204!", BLUE, (SKY,), 0, 10)
        panel(plate, "22,122! 70,135! 40,204! 10,204!", RED)
        panel(plate, "-18,122! -50,134! -38,204! -16,204!", RED)
        galloon(plate, "24,124 11,202", 7, YELLOW, bead, BLUE)
        galloon(plate, "-21,124 -16,202", 7, YELLOW, bead, BLUE)
        galloon(plate, "69,135 52,172 41,206 46,238", 10, YELLOW, chevron, MOSS)
        galloon(plate, "-49,134 -42,180 -44,238", 10, YELLOW, chevron, MOSS)
        galloon(plate, "-39,203 0,206 38,203", 10, RED, tooth, WHITE)
    with plate.at(148, 75, 1.05):
        _head(plate)
    buckle(plate, 146, 141)
    striped(plate, "38,178! 26,202 22,240! 92,240! 88,204 74,178!", RED, (YELLOW,), 90, 11)
    with plate.at(56, 170):
        raised_palm(plate)
        cup(plate, 0, -71, 94)
        raised_thumb(plate, BLUE)


def _head(plate: Plate) -> None:
    neck(plate, -2, 13)
    galloon(plate, "-21,45 -12,51 -1,53.4 9,51.4 17,45", 8, WHITE, bead, RED)
    skin(
        plate,
        "-20,-24 0,-30 19,-24 22.4,-13 23,-6 22.2,0 24.6,6 29.6,11.6 28.4,14.6 23.6,16! 23.8,18.6 25.4,21! 22.4,23!"
        " 24.2,25.4 21.4,28.6 22,33 18.6,36.8 11,36.4 0,31 -8,22 -20,4",
        "-22,-26! 26,-26! 26,-12! 6,-11 1,2 1,18 7,30 16,39! -22,39!",
        "2,9 10,8 17,12 13,18 5,18",
    )
    eye_in_profile(plate, 14, 0.4, 3.5, BLUE)
    brows(plate, "21,-7.4 14,-9.6 5.6,-6.4", 1.6)
    plate.flat("16.4,22.8! 25,20.4! 22.4,23! 23.8,25.8 20,26", LIPS)
    plate.line("14.6,21.8 18,23 23,23|22.4,14.4 24.4,13.2 26.8,13.6", 1.3)
    plate.line("22,9.6 19.8,12.4 21.2,15|14.4,20.2 13.6,22 14,23.6", 0.8)
    locks = "10,-20! 3,-8 -1,6 -1,20 -4,32 -16,39 -31,36 -37,24 -33,2 -27,-20!"
    hair(plate, locks, FAIR, "4,-16 -4,4 -4,20 -8,33", "-25,-16 -31,4 -34,22 -29,34", 9, 1.5)
    for x, y in ((-31, 33), (-20, 36), (-9, 33)):
        curl(plate, x, y, 6, FAIR)
    with plate.at(-2, 0, angle=-7, stretch=0.95):
        berretta(plate, BLUE, RED, quatrefoil)
