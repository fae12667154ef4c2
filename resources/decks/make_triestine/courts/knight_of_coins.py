"""The knight of coins: a hook-nosed captain in profile, behind a plumed bay."""

from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import coin
from .features import brows, eye_in_profile, hair, neck, skin
from .hands import raised_palm, raised_thumb
from .horse import BAY, horse
from .inks import LIPS, MOSS, SABLE
from .regalia import berretta
from .robes import bead, chevron, galloon, lozenge, panel, powdered, quatrefoil, striped, tulip


def draw(plate: Plate) -> None:
    panel(plate, "122,124! 92,134 72,152 64,240! 214,240! 206,146 184,130 156,124!", BLUE)
    with plate.at(136, 0):
        striped(plate, "-44,204! 44,204! 48,240! -48,240!", YELLOW, (BLUE,), -24, 12)
        panel(plate, "-20,124! 20,124! 14,204! -14,204!", YELLOW)
        galloon(plate, "0,136 0,202", 11, BLUE, lozenge, WHITE)
        for _ in plate.both_sides():
            powdered(plate, "16,123! 46,132! 38,204! 11,204!", RED, quatrefoil, YELLOW, 14, 0.85)
            galloon(plate, "46,132 38,203", 5, YELLOW)
        galloon(plate, "-42,204 0,207 42,204", 8, BLUE, bead, WHITE, YELLOW)
    with plate.at(138, 75, 1.04):
        _head(plate)
    with plate.at(212, 126, 1, flip=True, stretch=0.94):
        horse(plate, BAY, RED, 60, (RED, YELLOW))
    panel(plate, "39,166! 25,194 20,240! 94,240! 90,198 75,166!", YELLOW)
    tulip(plate, 57, 231, 0, RED, MOSS, 0.9)
    with plate.at(57, 154):
        raised_palm(plate)
        coin(plate, 0, -64, 78)
        raised_thumb(plate, RED)


def _head(plate: Plate) -> None:
    neck(plate, -2, 15)
    galloon(plate, "-22,44 -12,51 0,53.6 10,51.6 18,45", 9, YELLOW, chevron, RED)
    skin(
        plate,
        "-20,-24 0,-30 20,-24 23,-13 24.6,-6 23.2,-1.6! 28,2.6 31.4,9 32.4,14.4 28.6,16 24.4,16.8! 24.6,20 25.8,22.4!"
        " 23,24.2! 25,26.4 22.8,29.6 25,34.6 22,39 13,39 1,33.6 -8,23 -20,4",
        "-22,-26! 26,-26! 26,-12! 6,-12 1,2 4,13 3,24 9,34 20,41! -22,41!|9,-4 15,-7 22,-5 21,3 18,6! 18,-2",
    )
    eye_in_profile(plate, 15, 0, 2.4)
    brows(plate, "23.4,-5 16,-7.6 6,-5.6", 2.6)
    plate.flat("16.6,24.4! 25.4,22! 23,24.2! 24.4,26.6 21,26.8", LIPS)
    plate.line("14.4,25.4 18,24.2 23.8,24.2|23,15.4 25.4,14 28.6,14.8", 1.4)
    plate.line("22.6,9.6 20,13 21.6,16|19,11.6 14.6,17 12,25|10,5.4 14,6 18,4.4|19,30.4 21,29.6 23,29.8", 0.8)
    bob = "8,-20! 3,-8 0,6 0,18 -2,29 -12,36 -27,35 -35,24 -33,2 -27,-20!"
    hair(plate, bob, SABLE, "3,-16 -3,4 -3,20 -8,32", "-25,-16 -31,4 -32,22 -26,33", 9)
    with plate.at(-2, 0, angle=-5, stretch=0.96):
        berretta(plate, BLUE, RED, lozenge)
