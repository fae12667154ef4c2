"""The knight of swords: he reins in his charger, sword drawn and cloak flying."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid
from resources.decks.kit.inks import BLUE, RED, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from . import horse
from .dress import dagging, drape, gems, mail, scrollwork, wrist
from .heads import knights


def draw(plate: Plate) -> None:
    _rider(plate)
    with plate.at(158, 68, 0.59, -7):
        knights.of_swords(plate)
    _horse(plate)
    _sword_arm(plate)


def _rider(plate: Plate) -> None:
    cloak = "176,100! 210,104 240,120 256,156 259,214 257,256! 180,256!"
    drape(plate, cloak, RED, "246,206 246,230 245,256|226,206 234,230 234,256", 140)
    scrollwork(plate, "208,190 222,226 226,256", 11)
    drape(plate, "136,196! 198,196! 212,226 218,256! 130,256!", BLUE, "176,210 180,234 180,256|190,208 200,232 202,256")
    drape(plate, "140,98! 178,96! 204,112 204,160 198,202! 130,202! 108,150 116,114", BLUE, "160,150 162,176 160,198")
    gems(plate, "134,208 168,213 202,207", 11)
    mail(plate, "140,100! 178,96! 204,112! 192,136 162,146 130,140 113,116!")
    dagging(plate, "112,118 130,142 162,148 193,138 205,113", 9, YELLOW, RED)


def _horse(plate: Plate) -> None:
    neck = "56,126! 76,116 104,124 130,154 150,200 168,256! 72,256! 80,224 82,192 62,166"
    horse.hide(plate, neck, horse.TAN, "88,146 104,176 112,216|88,186 92,210 88,236", 20)
    dagging(plate, "76,240 118,240 158,222", 19, RED, YELLOW)
    braid(plate, "54,210 82,218 116,208 144,192", 4.4)
    horse.mane(plate, "148,196 132,156 104,123 58,119", 10, 31, -8, flip=True)
    with plate.at(56, 121, 1.02, 9, flip=True):
        horse.turned_head(plate, horse.TAN, YELLOW)


def _sword_arm(plate: Plate) -> None:
    sleeve = "203,113! 220,122 238,152 253,184 250,205 232,208 212,200! 218,177! 224,178! 206,156 196,138!"
    drape(plate, sleeve, BLUE, "246,192 236,182 225,178|236,204 232,190 225,180|226,140 234,160 234,174", 130)
    signs.sword(plate, 207, 112, 188, 18, breadth=0.84)
    with wrist(plate, 205, 185, -162, flip=True):
        hands.fist(plate)
