"""The knave of coins: a round-cheeked youth in a red cap, who glances at the coin he holds up."""

from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import coin
from .features import brows, eye, hair, mouth, neck, skin
from .hands import raised_palm, raised_thumb
from .inks import CHESTNUT, MOSS, OCHRE
from .regalia import berretta
from .robes import bead, buckle, galloon, lozenge, panel, rosette, striped, tooth


def draw(plate: Plate) -> None:
    panel(plate, "180,126! 222,136 248,156 263,180! 263,240! 170,240!", OCHRE)
    galloon(plate, "205,136 224,142 246,159 262,183", 8, BLUE, tooth, YELLOW)
    rosette(plate, 225, 191, 25, YELLOW, RED, 12)
    galloon(plate, "196,226 230,226 262,222", 9, BLUE, tooth, YELLOW)
    panel(plate, "130,124! 98,134 76,150 66,240! 130,240!", OCHRE)
    with plate.at(150, 0):
        striped(plate, "-46,204! 46,204! 50,240! -50,240!", YELLOW, (BLUE, RED), 28, 13)
        panel(plate, "-24,124! 24,124! 24,208! -24,208!", MOSS)
        galloon(plate, "0,136 0,204", 11, YELLOW, bead, RED)
        for _ in plate.both_sides():
            panel(plate, "20,122! 56,132! 42,208! 15,208!", RED)
            galloon(plate, "27,126 19,206", 10, BLUE, lozenge, WHITE, YELLOW)
            galloon(plate, "55,132 42,206", 5, YELLOW)
        galloon(plate, "-46,207 0,210 46,207", 9, RED, bead, YELLOW)
        buckle(plate, 0, 210, BLUE)
    with plate.at(150, 76, 1.06, flip=True):
        _head(plate)
    panel(plate, "40,166! 26,194 20,240! 98,240! 92,198 76,166!", YELLOW)
    rosette(plate, 58, 210, 21, RED, BLUE, 8)
    with plate.at(58, 154):
        raised_palm(plate)
        coin(plate, 0, -64, 78)
        raised_thumb(plate, RED, BLUE)


def _head(plate: Plate) -> None:
    hair(plate, "10,-20! 26,-18 30,4 31,22 25,33 10,32!", CHESTNUT, "22,-14 24,10 19,31", "26,-14 29,12 26,30", 3)
    neck(plate, -1, 13)
    galloon(plate, "-21,44 -12,52 0,54.5 11,52 19,44", 8, WHITE, tooth, RED)
    skin(
        plate,
        "-22,-24 0,-30 19,-24 22,-12 21.4,-4 21,1 23,10 21.6,20 17,29 13,35 6,37 -4,34.6 -15,27 -21,15 -24,0",
        "-26,-26! 26,-26! 24,-12! 2,-13 -12,-9 -15,4 -12,20 -4,31 6,40! -26,40!"
        "|-10,-4 -4,-7 4,-6 6.4,0 5.6,9 2,12! 3,3 -1,-3",
        "-14,8 -7,8 0,12 -4,18 -11,17",
    )
    eye(plate, -5, 0.4, 13, opening=3.4, gaze=1.7)
    eye(plate, 15, 0.4, -9.4, opening=3.3, gaze=2)
    brows(plate, "2.4,-7 -4,-9.4 -13,-6.6|11,-7 16,-9.2 21,-7", 1.7)
    plate.line("10.8,-6 9,0 10.2,7 13.8,12.4 12.6,15.6 8.4,16.8", 1.3)
    plate.line("3.6,11.4 1.6,14.2 3,16.4|7,18.4 7,21|4,33 8,33.8 11,32.6", 0.8)
    plate.line("3.8,15.8 6,15.2 8.4,16.6", 1.5)
    mouth(plate, 7.2, 23.8, 7.4, 5.8, fullness=1.05, smile=1.3)
    bob = "-8,-20! -15,-8 -18,6 -17,20 -12,31 -19,38 -32,36 -38,24 -34,2 -28,-20!"
    hair(plate, bob, CHESTNUT, "-13,-16 -21,4 -20,22 -16,33", "-27,-16 -32,4 -35,24 -29,35", 7)
    with plate.at(-2, 0, angle=-3):
        berretta(plate, BLUE, RED)
