"""The knight of batons: in profile with his club on his shoulder, on a bay at the trot."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, braid, cloth, jewel, ruff, sprig
from resources.decks.kit.geometry import CARD_WIDTH, symmetric
from resources.decks.kit.inks import GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, riding_boot, seated_leg, sleeve
from resources.decks.kit.plate import Plate

from .. import signs
from ..figure.features import RUDDY, match_hands
from ..figure.ground import slab
from . import bay
from .faces import old_soldier


def draw(plate: Plate) -> None:
    # Horses are drawn facing right, so this card is laid out in a mirror.
    with plate.at(CARD_WIDTH, 0, flip=True):
        slab(plate, GREEN)
        bay.draw(plate)
        _harness(plate)
        _rider(plate)
        _head(plate)
        _club_arm(plate)
    match_hands(plate, RUDDY)


def _harness(plate: Plate) -> None:
    braid(plate, "208,292 212,306 211,323", 8, GREEN, 5, YELLOW)
    braid(plate, "162,256 186,280 208,288 230,277", 9, GREEN, 9, YELLOW)
    jewel(plate, 208, 288, 9)
    cloth(plate, "76,250! 120,254 160,244! 164,282 162,318! 116,322 64,326! 72,290", YELLOW, hatch=80)
    braid(plate, "80,252 76,290 70,321! 116,317 160,313", 9, RED, 17, YELLOW)
    with plate.at(98, 294, angle=5):
        plate.part(symmetric("0,-13! 11,-13! 10,3 0,14!"), GREEN, outline=1, cast=False)
        sprig(plate, 0, -2, 1.05)
    cloth(plate, "90,256! 86,238 93,228! 104,242 150,250! 140,278 108,276", GREEN)


def _rider(plate: Plate) -> None:
    thigh = Limb("126,236 156,284 150,346")
    arm = Limb("146,150 156,192 174,210")
    sleeve(plate, arm, YELLOW, 0.9)
    braid(plate, "256,239 234,251 208,240 188,218", 4)
    with hands.at_wrist(plate, arm, 30, scale=0.9):
        hands.fist(plate)
    cuff(plate, arm, GREEN, 0.9)
    seated_leg(plate, thigh, RED)
    riding_boot(plate, thigh, WHITE, GREEN, YELLOW)
    skirt = "108,212! 152,212! 162,232! 132,241 100,238!"
    cloth(plate, skirt, YELLOW, "118,220 114,238|132,220 132,239|144,220 150,235", depth=2)
    folds = "134,146 138,180 135,210|144,146 150,178 144,210|124,176 125,210"
    cloth(plate, "120,126! 144,128! 156,148 160,180 152,216! 108,216! 104,180 104,144", YELLOW, folds, depth=2)
    belt(plate, "106,214 132,218 153,214", 146, 216, ink=GREEN)
    ruff(plate, "120,122 132,128 145,125", "110,130 134,146 156,136", 8, eyelets=True)


def _club_arm(plate: Plate) -> None:
    arm = Limb("110,152 77,193 109,202")
    sleeve(plate, arm, YELLOW, 1.02)
    signs.baton(plate, 90, 132, 204, -29)
    with hands.at_wrist(plate, arm, -18, scale=0.95):
        hands.fist(plate)
    cuff(plate, arm, GREEN, 0.95)


def _head(plate: Plate) -> None:
    with plate.at(135, 95, 1.13, -2):
        old_soldier(plate)
        cap = "17,-17! 26,-23 21,-33 2,-39 -18,-35 -29,-22 -22,-10! -2,-16"
        cloth(plate, cap, GREEN, "12,-22 15,-31|0,-21 -1,-34|-12,-18 -17,-29", hatch=150, depth=2)
        braid(plate, "-23,-10 -2,-17 18,-17.5", 5, YELLOW, 7)
