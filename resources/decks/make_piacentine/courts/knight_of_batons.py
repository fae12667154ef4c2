"""The knight of batons: his back to us, a club on his shoulder."""

from resources.decks.kit.costume import braid, ruff
from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from . import horse
from .dress import clasp, dagging, drape, gems, scrollwork
from .heads import knights
from .heads.hair import locks


def draw(plate: Plate) -> None:
    _forehand(plate)
    _club_arm(plate)
    _back(plate)
    _saddle(plate)
    with plate.at(132, 62, 0.58, -3, flip=True):
        knights.of_batons(plate)
    ruff(plate, "114,98 134,100 154,93", "102,105 134,117 168,103", 9)


def _forehand(plate: Plate) -> None:
    neck = "146,256! 156,170 172,126 194,106 214,110 220,150 210,190 214,224 230,256!"
    horse.hide(plate, neck, horse.DUN, "192,150 190,190 198,228", 20)
    horse.mane(plate, "164,160 178,120 206,103", 7, 27, 10)
    dagging(plate, "170,222 196,230 219,226", 13, BLUE, YELLOW)
    with plate.at(216, 106, 0.92, -10):
        horse.turned_head(plate, horse.DUN, BLUE)
    braid(plate, "220,186 208,204 184,206 164,192", 4.4, BLUE)


def _club_arm(plate: Plate) -> None:
    signs.baton(plate, 68, 108, 176, -21)
    sleeve = "102,104! 84,112 68,136 50,160 50,178 66,186 90,178! 104,150!"
    drape(plate, sleeve, BLUE, "56,170 68,162 80,162|90,120 80,142 68,156|68,180 78,170 90,166")


def _back(plate: Plate) -> None:
    sleeve = "162,103! 180,114 188,144 192,174 182,190 166,184 156,150"
    drape(plate, sleeve, BLUE, "172,118 178,146 176,168|186,178 178,174 168,172", 130)
    drape(plate, "120,206! 166,204 192,228 206,256! 120,256!", GREEN, "150,226 170,238 178,256")
    drape(plate, "98,184! 160,184! 172,204 178,222! 136,232 86,222!", RED, "130,196 132,226|150,194 160,222")
    scrollwork(plate, "178,220 136,230 90,222", 10)
    jerkin = "114,94! 150,92! 170,106 167,146 159,188! 128,193 98,188! 90,148 91,108"
    drape(plate, jerkin, RED, "130,112 128,150 129,188|104,120 112,134 110,150|154,140 150,166 146,186")
    scrollwork(plate, "164,105 134,146 96,176", 16)
    clasp(plate, 133, 147, 9)
    dagging(plate, "96,187 128,193 161,187", 13, GREEN, YELLOW)


def _saddle(plate: Plate) -> None:
    rump = "32,256! 38,228 58,213 96,214 132,230 150,256!"
    horse.hide(plate, rump, horse.DUN, "70,228 58,240 54,256", 150)
    braid(plate, "90,222 62,224 44,234", 6, BLUE, 6, YELLOW)
    locks(plate, "50,226 37,221 26,236 24,270", "50,232 44,238 42,250 46,272", 3, horse.MANE, 1, 9)
    drape(plate, "76,212! 120,216 150,236 160,256! 98,256! 92,232", BLUE)
    gems(plate, "76,212 91,232 97,256", 9)
    drape(plate, "82,214! 84,200 100,196 126,208 144,226 146,242! 116,228", RED, hatch=80)
    braid(plate, "81,215 84,200 100,196 126,208 144,226 146,243", 7, YELLOW, 15)
