"""The knave of coins: he holds up his coin, a hand on his heart."""

from resources.decks.kit import hands
from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from .dress import brocade, clasp, drape, gems, scrollwork, wrist
from .heads import knaves


def draw(plate: Plate) -> None:
    _raised_arm(plate)
    _doublet(plate)
    _hand_on_chest(plate)
    with plate.at(149, 73, 0.65, 3):
        knaves.of_coins(plate)


def _raised_arm(plate: Plate) -> None:
    sleeve = "112,118! 96,126 84,148 72,165! 64,152 59,134! 35,133! 35,166 44,194 58,210 76,206 100,186 120,164!"
    folds = "56,192 66,180 72,165|74,198 76,180 73,166|44,170 56,168 68,162|102,134 92,160 80,176|108,160 98,178 86,190"
    drape(plate, sleeve, RED, folds + "|42,148 46,158 56,162")
    signs.coin(plate, 56, 69, 78)
    with wrist(plate, 47, 123, -84, flip=True):
        hands.holding_rim(plate)


def _doublet(plate: Plate) -> None:
    skirt = "116,214! 184,214! 196,234 204,256! 92,256! 102,234"
    drape(
        plate,
        skirt,
        RED,
        "122,224 114,238 110,256|136,228 132,242 131,256|164,228 168,242 170,256|178,224 186,240 189,256",
    )
    body = "128,104! 162,104! 186,114 198,126 194,170 184,220! 150,226 116,220! 106,176 100,130 110,115"
    drape(plate, body, RED, "112,140 116,180 126,216|116,196 120,208 122,218|184,186 178,204 172,220")
    plate.part("122,108! 170,108! 165,160 151,220! 131,164", YELLOW, 80, gap=1.9)
    brocade(plate, "124,130! 168,130! 165,160 151,220! 131,164", RED, 8)
    drape(plate, "122,108! 170,108! 168,136! 146,140 125,136!", BLUE, hatch=90)
    gems(plate, "125,136 146,140 168,136", 8)
    for lapel in ("120,108 128,164 148,220", "172,108 168,164 153,220"):
        scrollwork(plate, lapel, 9, BLUE, YELLOW)
    gems(plate, "150,226 150,256", 10, BLUE)
    gems(plate, "114,217 150,224 186,217", 12, YELLOW, GREEN)
    clasp(plate, 150, 224, 10)


def _hand_on_chest(plate: Plate) -> None:
    sleeve = "184,113! 204,120 222,138 242,162 252,186 242,203 218,200 190,186! 198,163! 214,168! 198,156 187,138"
    folds = (
        "238,186 226,176 214,168|236,166 226,166 214,168|200,126 208,146 218,160|"
        "230,196 216,188 206,176|212,134 222,150 232,158"
    )
    drape(plate, sleeve, RED, folds, hatch=125)
    with wrist(plate, 184, 171, -160, flip=True):
        hands.resting(plate)
