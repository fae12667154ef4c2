"""The knight of coins: riding away from us, he looks back at his coin."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid, sprig
from resources.decks.kit.geometry import symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from . import horse
from .dress import clasp, dagging, drape, gems, scrollwork, wrist
from .heads import knights
from .heads.hair import locks


def draw(plate: Plate) -> None:
    _forehand(plate)
    _rider(plate)
    _rump(plate)
    with plate.at(130, 61, 0.57, 4, flip=True):
        knights.of_coins(plate)


def _forehand(plate: Plate) -> None:
    neck = "150,256! 160,190 176,140 194,113 212,108 224,130 222,176 228,214 238,256!"
    horse.hide(plate, neck, horse.TAN, "200,136 198,176 206,214|212,226 218,240 218,256", 20)
    horse.mane(plate, "170,176 180,134 204,108", 8, 26, 20)
    dagging(plate, "176,212 204,226 232,222", 13, BLUE, YELLOW)
    with plate.at(212, 108, 0.86, 61):
        horse.profile_head(plate, horse.TAN, BLUE)
    braid(plate, "230,182 214,200 186,196 156,172", 4, BLUE)


def _rider(plate: Plate) -> None:
    raised = "106,102! 92,110 80,132 68,142! 60,130 57,118! 33,117! 36,150 48,174 64,180 88,164 110,142!"
    drape(plate, raised, RED, "52,166 62,154 68,142|70,170 72,156 69,143|42,142 54,144 64,140|96,118 88,140 78,152")
    signs.coin(plate, 54, 55, 74)
    with wrist(plate, 45, 107, -84, flip=True):
        hands.holding_rim(plate)
    drape(plate, "110,206! 160,200 186,222 200,256! 120,256!", BLUE, "140,226 154,238 160,256")
    braid(plate, "152,210 174,230 184,256", 6, YELLOW, 8)
    drape(
        plate,
        "104,172! 156,172! 166,192 174,210! 140,222 92,212!",
        GREEN,
        "122,184 120,214|138,184 144,218|150,182 160,210",
    )
    braid(plate, "174,209 140,221 100,214", 5)
    tabard = "116,92! 146,92! 164,102! 160,140 155,178! 130,183 105,178! 101,140 98,103!"
    drape(plate, tabard, BLUE)
    for edge in ("101,102 105,140 108,178", "161,102 157,140 152,178"):
        scrollwork(plate, edge, 8)
    shield = symmetric("0,-20! 7,-16 16,-17! 14,6 0,23!")
    with plate.at(130, 134):
        plate.part(shield, YELLOW)
        with plate.at(scale=0.76):
            plate.part(shield, RED, 90, gap=2, outline=0.9)
        sprig(plate, 0, -1, 1.2)
    gems(plate, "103,177 130,182 157,177", 9)
    bridle_arm = "163,101! 176,112 184,138 190,162 182,177 164,180! 161,160! 168,155! 160,134"
    drape(plate, bridle_arm, RED, "168,114 172,134 172,152|184,166 176,160 168,155", 130, 5)
    with wrist(plate, 160, 170, 178, flip=True):
        hands.fist(plate)


def _rump(plate: Plate) -> None:
    rump = "34,256! 36,226 52,204 80,196 112,203 134,224 142,256!"
    horse.hide(plate, rump, horse.TAN, "68,226 66,240 70,256|108,222 118,238 118,256", 150)
    scrollwork(plate, "56,197 88,191 120,201 140,224 148,256", 12, RED, YELLOW)
    for strap in ("88,196 76,208 66,224", "76,209 100,226 108,256"):
        braid(plate, strap, 5, GREEN, 6, YELLOW)
    clasp(plate, 77, 209, 6.4)
    locks(plate, "66,222 50,208 30,216 21,240 22,272", "66,226 56,224 48,234 47,250 52,274", 4, horse.MANE, 1, 10)
