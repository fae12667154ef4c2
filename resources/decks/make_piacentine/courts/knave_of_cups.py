"""The knave of cups: a halberdier in a broad sash."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid, buttons
from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from .dress import brocade, clasp, dagging, drape, gems, scrollwork, wrist
from .heads import knaves


def draw(plate: Plate) -> None:
    _halberd_arm(plate)
    _jerkin(plate)
    _dagger_arm(plate)
    with plate.at(130, 69, 0.64, -2):
        knaves.of_cups(plate)
    signs.cup(plate, 223, 66, 90)


def _halberd_arm(plate: Plate) -> None:
    sleeve = "98,116! 80,124 70,148 70,176! 62,176! 56,198! 72,212 90,213 100,196 106,150!"
    drape(plate, sleeve, RED, "88,130 80,152 80,176|92,198 82,186 70,176|72,204 78,202 88,206|94,150 92,170 88,184")
    plate.part(band("35,110 37,256", 6, 6), YELLOW, 90, gap=1.7, bend=0)
    with plate.at(35, 112):
        for _ in plate.both_sides():
            plate.part("0,-8! 8,-12 13,-6! 17,-15 12,-25 6,-23 0,-24!", BLUE, 60, gap=1.8)
        plate.part(symmetric("0,-66! 5,-52 9,-38! 3,-28 3,0! 0,0!"), BLUE, 90, gap=1.7, bend=0)
        plate.line("0,-64 0,-6", 1)
        plate.part("-4,2! 4,2! 8,24! 0,26 -8,24!", RED, 90, gap=1.8, tone=0.1)
        plate.part(oval(0, 1, 6.4, 4), YELLOW, outline=1)
    with wrist(plate, 56, 184, -172, flip=True):
        hands.fist(plate)


def _jerkin(plate: Plate) -> None:
    skirt = "98,208! 168,208! 182,230 192,256! 80,256! 86,230"
    drape(
        plate,
        skirt,
        RED,
        "104,218 97,238 95,256|118,220 114,238 114,256|134,222 134,240 135,256|160,218 168,238 172,256",
    )
    body = "110,102! 146,102! 170,112 184,122 176,168 167,212! 132,218 99,212! 91,170 85,124 96,112"
    drape(plate, body, GREEN, "98,150 102,184 108,210|166,150 162,184 156,212")
    brocade(plate, body, YELLOW)
    drape(plate, "117,110! 143,110! 141,170 138,216! 126,216! 121,170", RED, hatch=0)
    buttons(plate, "131,130 132,170", 5)
    gems(plate, "97,209 132,216 169,209", 11, YELLOW, BLUE)
    plate.part("140,104! 160,107 178,116! 166,134 146,148! 134,116!", BLUE, 50, gap=2)
    braid(plate, "176,116 165,133 146,147! 135,116", 6, WHITE, 12)
    scrollwork(plate, "99,112 112,158 142,210 180,260", 16)


def _dagger_arm(plate: Plate) -> None:
    sleeve = "180,117! 198,126 218,146 242,166 249,184 240,200 228,210! 210,194! 218,180! 198,170 174,154! 175,134"
    folds = (
        "240,178 230,178 218,180|232,164 224,172 218,180|190,130 200,150 212,166|"
        "182,146 194,160 206,170|238,192 230,190 222,186"
    )
    drape(plate, sleeve, RED, folds, hatch=125)
    dagging(plate, "183,117 176,136 175,157", 9, YELLOW, GREEN)
    with plate.at(198, 223, angle=-38):
        plate.part(band("0,-22 0,22", 7, 7), YELLOW, 30, gap=1.8)
        plate.part(band("0,20 0,56", 10, 8), BLUE, 90, gap=1.8)
        plate.part(band("-15,22 0,19 15,22", 6, 4, 6), YELLOW, outline=1)
        clasp(plate, 0, -22, 6)
    with wrist(plate, 214, 210, 142):
        hands.fist(plate)
