"""The king of coins: portly and content, one hand gathering his mantle, the other on a slender sword."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, braid, cloth, crown, lining, puff, ruff, sprig
from resources.decks.kit.geometry import oval, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, leg, ring, shoe, sleeve, turned_shoe
from resources.decks.kit.plate import Plate

from .. import signs
from ..figure.features import RUDDY, match_hands
from ..figure.ground import strip
from .king_faces import jovial_king


def draw(plate: Plate) -> None:
    strip(plate, YELLOW)
    _mantle(plate)
    _legs(plate)
    _mantle_arm(plate)
    _doublet(plate)
    _sword_arm(plate)
    _head(plate)
    signs.coin(plate, 235, 74, 94)
    match_hands(plate, RUDDY)


def _mantle(plate: Plate) -> None:
    outside = (
        "120,142! 172,140! 196,160 210,240 218,330 232,400 250,432 270,452! 258,460 244,457 228,463! 180,420 110,240"
    )
    cloth(plate, outside, BLUE, "204,250 210,340 224,410 250,456|206,330 212,410 232,452")
    inside = "100,160! 186,170! 196,280 199,370 208,420 228,461! 190,454 150,452 112,452 76,436 48,396! 56,330 66,270"
    folds = "80,290 72,360 76,424|96,320 92,380 98,434|146,340 146,440|188,320 188,390 198,446"
    lining(plate, inside, RED, folds, 0.26)
    braid(plate, "192,236 196,300 199,370 208,420 228,461", 7, YELLOW, 18)
    cloth(plate, "60,268! 73,274! 68,320 60,366 49,398! 40,384 34,366! 47,320", BLUE, "63,284 55,330 46,376")
    braid(plate, "72,276 68,320 60,366 49,398", 6, YELLOW, 12)


def _legs(plate: Plate) -> None:
    free, standing = Limb("126,276 116,358 110,437", flip=True), Limb("160,274 163,356 161,440")
    leg(plate, free, YELLOW)
    leg(plate, standing, YELLOW)
    shoe(plate, free, WHITE, RED, -8)
    turned_shoe(plate, standing, WHITE, RED)
    folds = "110,268 102,304 106,338|122,272 116,306 116,340|133,284 130,314 126,340"
    cloth(plate, "104,250! 94,282 92,320 103,345! 131,348! 142,326 146,256!", GREEN, folds)
    folds = "151,276 149,310 154,340|163,272 166,306 164,342|174,268 181,304 174,340"
    cloth(plate, "140,256! 139,300 140,326 149,347! 178,347! 189,324 190,284 180,248!", GREEN, folds)
    ring(plate, free, 0.87, 15, 7, RED)
    ring(plate, standing, 0.9, 15, 7, RED)


def _mantle_arm(plate: Plate) -> None:
    arm = Limb("103,158 84,208 71,252")
    sleeve(plate, arm, YELLOW, 1.05)
    puff(plate, 101, 163, 18, BLUE, YELLOW, 0.92)
    with hands.at_wrist(plate, arm, 104):
        hands.resting(plate)
    cuff(plate, arm)


def _doublet(plate: Plate) -> None:
    skirt = "103,228! 178,226! 185,246 189,266! 160,273 133,274! 127,260! 121,274! 108,271 96,265!"
    cloth(plate, skirt, BLUE, "110,244 106,268|150,246 152,270|168,244 173,266", depth=3)
    braid(plate, "133,272 160,271 188,264", 6, YELLOW, 7)
    braid(plate, "97,263 108,269 121,272", 6, YELLOW, 3)
    chest = "124,128! 154,126! 182,142 186,176 181,206 179,233! 134,241 102,234! 96,208 99,176 102,144"
    cloth(plate, chest, BLUE, hatch=130)
    braid(plate, "133,146 125,192 127,238", 9, YELLOW, 9)
    for x, y in ((111, 178), (108, 200), (110, 221), (146, 180), (144, 202), (145, 223), (163, 191), (162, 213)):
        sprig(plate, x, y, 0.8)
    belt(plate, "100,232 130,240 181,231", 127, 240, ink=WHITE)


def _sword_arm(plate: Plate) -> None:
    arm = Limb("182,160 213,204 194,240")
    sleeve(plate, arm, YELLOW, 1.08)
    puff(plate, 186, 163, -32, BLUE, YELLOW)
    with plate.at(184, 255, angle=-50):
        plate.part(symmetric("0,14! 3.6,14! 3,108 0,128!"), WHITE, outline=1)
        plate.line("0,18 0,118", 1)
        braid(plate, "0,-18 0,14", 5.5)
        plate.part(oval(0, -20, 5), YELLOW, 30, gap=2)
        braid(plate, "-15,10 -9,17 9,15 15,22", 4)
    with hands.at_wrist(plate, arm, 128, flip=True):
        hands.fist(plate)
    cuff(plate, arm)


def _head(plate: Plate) -> None:
    ruff(plate, "122,124 138,133 156,123", "102,142 136,160 180,139", 10, YELLOW, eyelets=True)
    with plate.at(138, 95, 1.2, 2, flip=True):
        jovial_king(plate)
        crown(plate, YELLOW, RED, 6, 27, 5, 0.6)
