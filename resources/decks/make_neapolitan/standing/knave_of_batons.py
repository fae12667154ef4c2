"""The knave of batons: half turned away and striding left, his club held out before him."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid, cloth, jewel, plume, puff, ruff
from resources.decks.kit.geometry import along
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, leg, ring, shoe, sleeve
from resources.decks.kit.plate import Plate

from .. import signs
from ..figure.features import RUDDY, match_hands
from ..figure.ground import strip
from .knave_faces import country_lad


def draw(plate: Plate) -> None:
    strip(plate, GREEN)
    _hanging_arm(plate)
    _legs(plate)
    _jerkin(plate)
    _club_arm(plate)
    _head(plate)
    match_hands(plate, RUDDY)


def _hanging_arm(plate: Plate) -> None:
    arm = Limb("204,154 226,206 229,252")
    sleeve(plate, arm, BLUE)
    puff(plate, 209, 162, -22, GREEN, YELLOW)
    with hands.at_wrist(plate, arm, 94, flip=True):
        hands.fist(plate)
    cuff(plate, arm, YELLOW)


def _legs(plate: Plate) -> None:
    behind, ahead = Limb("182,272 187,354 212,431", flip=True), Limb("158,270 136,354 123,439", flip=True)
    leg(plate, behind, YELLOW, 0.06)
    shoe(plate, behind, WHITE, GREEN, -22)
    cloth(
        plate,
        "160,236! 198,228! 209,254 208,282 204,316 202,350! 173,353! 164,310",
        RED,
        "196,296 188,318 190,342",
        tone=0.1,
    )
    leg(plate, ahead, YELLOW)
    shoe(plate, ahead, WHITE, GREEN, -4)
    folds = "184,282 172,288 160,286|168,296 156,316 148,340|126,330 136,334 146,330"
    cloth(
        plate,
        "142,226! 186,228! 193,252 189,276 176,294 164,324 152,354! 121,347! 124,314 130,270",
        RED,
        folds,
        depth=3,
    )
    braid(plate, "151,240 141,290 132,346", 5, YELLOW, 12)
    for bones in (behind, ahead):
        ring(plate, bones, 0.94, 17, 8, GREEN)
        ring(plate, bones, 1.02, 15, 7, GREEN)


def _jerkin(plate: Plate) -> None:
    skirt = "142,210! 192,208! 200,222 207,238! 186,243 158,248 128,254! 134,230"
    cloth(plate, skirt, YELLOW, "152,224 146,248|170,222 169,244|184,220 190,240", depth=2)
    braid(plate, "129,253 160,247 206,237", 5, GREEN)
    back = "152,126! 180,122! 204,138 205,164 196,192 192,214! 166,220 141,218! 134,192 131,164 137,140"
    cloth(plate, back, YELLOW, "184,142 185,176 178,212|158,186 165,198 166,212", hatch=150, depth=4)
    for x, y, _ in along("185,152 185,178 180,206", 6):
        plate.line(f"{x - 4},{y - 3} {x + 4},{y + 3}|{x + 4},{y - 3} {x - 4},{y + 3}", 1.1)
    braid(plate, "140,217 166,218 194,211", 8, GREEN, 7, YELLOW)
    ruff(plate, "150,123 166,128 180,119", "136,136 168,148 196,130", 9, eyelets=True)


def _club_arm(plate: Plate) -> None:
    arm = Limb("141,158 128,208 88,215")
    sleeve(plate, arm, BLUE)
    puff(plate, 137, 164, 18, GREEN, YELLOW, 1.08)
    signs.baton(plate, 65, 140, 216, -4)
    with hands.at_wrist(plate, arm, 177, flip=True, scale=1.05):
        hands.fist(plate)
    cuff(plate, arm, YELLOW)


def _head(plate: Plate) -> None:
    with plate.at(162, 91, 1.19, 4, flip=True):
        country_lad(plate)
        cloth(plate, "8,-28! 0,-40 -16,-39 -26,-26 -24,-12!", GREEN, hatch=60)
        brim = "24,-24! 18,-31 0,-30 -20,-20 -33,-4! -20,-7 0,-17 14,-20"
        cloth(plate, brim, GREEN, "18,-26 -2,-24 -25,-9", hatch=70, depth=1)
        plume(plate, "0,-31 -16,-41 -35,-35 -44,-12", 19, RED)
        jewel(plate, 1, -30, 5.4, BLUE)
