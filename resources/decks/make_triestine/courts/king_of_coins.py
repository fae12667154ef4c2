"""The king of coins: old and broad, his forked white beard spread on a great round collar."""

from resources.decks.kit.geometry import oval, symmetric
from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import coin
from .features import brows, eye, hair, mouth, skin, whisker
from .hands import fist, raised_palm, raised_thumb
from .inks import FLESH, MOSS, OCHRE, SILVER
from .regalia import STRAWBERRY_LEAF, crown, sceptre
from .robes import bead, buckle, chevron, galloon, lozenge, panel, powdered, quatrefoil, tooth


def draw(plate: Plate) -> None:
    panel(plate, "180,122! 222,136 248,160 263,190! 263,240! 170,240!", OCHRE)
    galloon(plate, "198,131 222,140 246,162 262,194", 10, BLUE, tooth, YELLOW)
    panel(plate, "120,122! 86,136 66,160 60,240! 120,240!", OCHRE)
    with plate.at(148, 0):
        powdered(plate, "-50,150! 50,150! 46,240! -46,240!", BLUE, quatrefoil, YELLOW, 19)
        for _ in plate.both_sides():
            galloon(plate, "54,156 46,196 48,238", 11, YELLOW, chevron, RED)
        panel(plate, "-28,116! 28,116! 56,128! 36,160 0,170 -36,160 -56,128!", MOSS)
        galloon(plate, "-60,131 -42,164 0,180 42,164 60,131", 14, RED, bead, WHITE, YELLOW)
        galloon(plate, "-43,123 -30,150 0,162 30,150 43,123", 14, YELLOW, tooth)
        buckle(plate, 0, 196)
    with plate.at(148, 77, 1.05):
        _head(plate)
    powdered(plate, "39,166! 22,194 14,240! 94,240! 89,198 75,166!", RED, lozenge, YELLOW, 15, 0.9)
    with plate.at(57, 154):
        raised_palm(plate)
        coin(plate, 0, -64, 78)
        raised_thumb(plate, YELLOW, BLUE)
    powdered(plate, "224,200! 244,196 264,198! 264,240! 214,240!", RED, lozenge, YELLOW, 15, 0.9)
    with plate.at(199, 204, angle=13, flip=True):
        sceptre(plate, 168)
        fist(plate, YELLOW, BLUE)


def _head(plate: Plate) -> None:
    for _ in plate.both_sides():
        mane = "10,-20! 28,-20! 33,0 37,20 36,36 26,42 10,36!"
        hair(plate, mane, SILVER, "22,-14 24,10 22,38", "28,-14 33,12 33,37", 5, 1.3)
    skin(
        plate,
        symmetric("0,-30 20,-24 24,-8 24.6,8 22,24 12,36 0,39"),
        "-26,-26! 26,-26! 26,30! 17,20 19.6,6 19,-9 0,-12.6 -26,-11!|2.6,-5 6,-5 4.6,3 7.6,13 3.6,15! 3,6",
        "-20,11 -13,7 -8,12 -14,17|20,11 13,7 8,12 14,17",
    )
    for mirrored in plate.both_sides():
        eye(plate, -11, 0.4, 12, opening=2.5, gaze=0.9 if mirrored else -0.9, iris=BLUE, tilt=-0.8)
        brows(plate, "-3.6,-5.6 -11,-8.4 -21,-3.6", 3.6, SILVER)
        plate.line("-5.6,4 -11,6.2 -17,4.2|-18.6,1.6 -22,3.6|-7,11.6 -11,15 -14,19", 0.7)
        plate.line("-4.6,10 -7,14 -5,16.8", 1)
        fork = "0,23! 10,20 18,17 23.6,6! 26.6,20 24,38 17,54 8,67! 4,58 0,51!"
        hair(plate, fork, SILVER, "3,32 3,46 8,63", "23,16 22,36 11,60", 7, 0.9)
    plate.line("3.4,-3 3,4 4.4,10.4|-3.2,1 -3,6 -4,10", 0.9)
    plate.line("-5,16 -2.8,16.2 0,18 2.8,16.2 5,16", 1.6)
    plate.flat(oval(0, 27, 8, 5.6), FLESH)
    mouth(plate, 0, 25, 7, 7)
    for _ in plate.both_sides():
        whisker(plate, "0,19.6 7,21.4 14,26.6 22,26", 6, SILVER)
    crown(plate, STRAWBERRY_LEAF, 5, RED, BLUE, lozenge)
