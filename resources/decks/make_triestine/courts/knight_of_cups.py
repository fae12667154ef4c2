"""The knight of cups: a plump, cheerful drinker in a pleated hat, behind a sorrel horse."""

from resources.decks.kit.geometry import along, symmetric
from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..signs import cup
from .features import brows, curl, eye, mouth, neck, skin
from .hands import raised_palm, raised_thumb
from .horse import SORREL, horse
from .inks import AUBURN, MOSS, OCHRE
from .robes import bead, chevron, galloon, lozenge, panel, striped, tooth, twist


def draw(plate: Plate) -> None:
    panel(plate, "124,126! 100,134 80,152 70,240! 232,240! 216,154 192,134 162,126!", BLUE)
    with plate.at(143, 0):
        panel(plate, "-22,124! -44,132! -40,240! 42,240! 44,132! 22,124!", RED)
        galloon(plate, "0,134 0,196", 14, MOSS, bead, YELLOW, YELLOW)
        for _ in plate.both_sides():
            galloon(plate, "44,132 39,196", 6, YELLOW, twist)
            for y in range(150, 190, 11):
                galloon(plate, f"11,{y} 27,{y - 3}", 3.4, YELLOW)
        galloon(plate, "-44,228 0,231 44,228", 12, YELLOW, lozenge, RED)
        galloon(plate, "-43,214 0,218 43,214", 14, BLUE, tooth, YELLOW)
        galloon(plate, "-42,199 0,203 42,199", 12, OCHRE, chevron)
    with plate.at(141, 77, 1.03, -3):
        _head(plate)
    with plate.at(70, 130, 0.95, flip=True, stretch=0.95):
        horse(plate, SORREL, BLUE, 62, (YELLOW, RED))
    striped(plate, "202,160! 190,196 186,240! 256,240! 252,196 238,160!", YELLOW, (MOSS,), 0, 12)
    with plate.at(220, 150, flip=True):
        raised_palm(plate)
        cup(plate, 0, -74, 100)
        raised_thumb(plate, RED, BLUE)


def _head(plate: Plate) -> None:
    for _ in plate.both_sides():
        for across, down in ((21, 30), (28, 22), (29, 11), (28, 0), (26, -10)):
            curl(plate, across, down, 7, AUBURN)
    neck(plate, 0, 17)
    galloon(plate, "-23,43 -13,51 0,54 13,51 23,43", 9, YELLOW, tooth, MOSS)
    skin(
        plate,
        symmetric("0,-30 19,-24 22.4,-8 24,6 24.4,18 19.6,31 10,39 0,41"),
        "-26,-26! 26,-26! 28,44! -12,44! 2,37.4 14,31 20,17 18,-8 0,-12.6 -26,-11!|3.6,-5 7,-5 5.6,3 8.6,12 5,14! 4,6",
        "-20,13 -14,8 -7,13 -13,19|21,13 15,8 9,13 15,19",
    )
    eye(plate, -9.4, 0.4, 12, opening=2.7, gaze=1.8)
    eye(plate, 11.6, 0.4, -11.4, opening=2.7, gaze=1.8)
    brows(plate, "-3,-7.4 -9,-10 -17,-6.6|5.6,-7.8 12,-10.8 19,-7", 2)
    plate.line("4.6,-5 4,2 5.6,8.6|-2.6,9.4 -5,12.6 -3.4,15.2|6.4,9.4 8.4,12.6 6.8,15.2", 1)
    plate.line("-3.4,14.4 -1,14.6 1.8,16.4 4.4,14.6 6.8,14.4", 1.5)
    plate.line("-6.6,13.6 -11,18 -12.4,24|10,13.6 14,18 15,23.6|-5,4.8 -10,5.4 -15,3.8|7,4.8 12,5.4 17,3.8", 0.75)
    plate.line("-8,32.6 -3,35.6 5,35.8 11,32.4", 0.9)
    mouth(plate, 1.6, 23, 9, 9, smile=2.4)
    plate.part(symmetric("0,-52 16,-50.6 25,-45 26,-34! 0,-34!"), RED)
    plate.part(symmetric("0,-42 20,-41 39,-35! 35,-24 26,-12! 14,-15 0,-16"), MOSS, outline=1.4)
    for x, y, _ in along("-24,-19 0,-22 24,-19", 8):
        with plate.at(x, y, angle=x * 1.2):
            plate.part("0,0! 3,-10 0,-17 -3,-10", YELLOW, outline=0.7)
    galloon(plate, "-27,-13.6 -14,-16.4 0,-17.4 14,-16.4 27,-13.6", 5, RED, bead, WHITE)
