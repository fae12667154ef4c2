"""The king of batons: stepping towards us in a pleated tunic, his club raised at his side."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, braid, cloth, crown, jewel, lining, puff, ruff
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, leg, ring, shoe, sleeve, turned_shoe
from resources.decks.kit.plate import Plate

from .. import signs
from ..figure.ground import strip
from .king_faces import stern_king


def draw(plate: Plate) -> None:
    strip(plate, GREEN)
    _mantle(plate)
    _legs(plate)
    _club_arm(plate)
    _tunic(plate)
    _hanging_arm(plate)
    _head(plate)


def _mantle(plate: Plate) -> None:
    train = "246,426 266,448! 254,457 240,455 224,462!"
    outside = f"96,140 124,124 166,126 190,142 206,220 220,310 232,390 {train} 120,400 46,404! 54,330 76,220"
    cloth(plate, outside, BLUE, "208,270 218,370 240,450|64,300 58,350 53,398")
    inside = "100,160! 180,160! 198,260 206,340 208,400 224,460! 190,453 156,452 120,452 86,440 62,408! 72,330 84,240"
    folds = "92,270 84,350 84,422|106,320 102,380 108,432|176,320 180,390 186,440|190,270 196,360 204,440"
    lining(plate, inside, RED, folds, 0.26)
    braid(plate, "190,210 198,262 206,340 208,400 224,461", 8, WHITE, 15)
    braid(plate, "82,250 72,330 62,408", 8, WHITE, 10)


def _legs(plate: Plate) -> None:
    behind, ahead = Limb("156,282 161,358 156,432"), Limb("126,280 131,360 131,442")
    leg(plate, behind, YELLOW, 0.14)
    shoe(plate, behind, WHITE, GREEN, 10)
    leg(plate, ahead, YELLOW, girth=1.05)
    turned_shoe(plate, ahead, WHITE, GREEN, 14)
    ring(plate, ahead, 1.18, 13, 5, BLUE)
    ring(plate, behind, 1.18, 12.5, 5, BLUE)


def _club_arm(plate: Plate) -> None:
    arm = Limb("178,160 194,210 223,240")
    sleeve(plate, arm, YELLOW)
    puff(plate, 182, 166, -18, BLUE, WHITE, 0.95)
    with hands.at_wrist(plate, arm, 14):
        hands.gripping_palm(plate)
    signs.baton(plate, 246, 168, 212, 4, flip=True)
    with hands.at_wrist(plate, arm, 14):
        hands.gripping_fingers(plate)
    cuff(plate, arm)


def _tunic(plate: Plate) -> None:
    folds = "117,242 106,302|129,244 123,306|142,246 141,308|155,246 159,308|166,244 175,304"
    cloth(plate, "111,226! 172,230! 182,268 189,306! 166,313 142,314 116,311 94,303! 100,262", GREEN, folds, depth=4)
    braid(plate, "94,302 116,309 142,312 166,311 189,304", 9, YELLOW, 11, RED)
    folds = "118,166 118,198 122,226|133,170 133,228|149,172 151,200 148,230|165,168 166,200 161,228"
    chest = "126,128! 156,128! 177,143 180,176 175,206 172,234! 144,237 111,230! 107,200 101,170 102,142"
    cloth(plate, chest, GREEN, folds, depth=4)
    belt(plate, "109,228 144,236 174,233", 150, 236)
    braid(plate, "118,131 125,160 148,172 166,160 166,133", 6, YELLOW, 11, RED)
    jewel(plate, 149, 178, 8, BLUE)
    braid(plate, "123,129 143,142 160,130", 9, RED)
    ruff(plate, "128,123 142,130 154,124", "122,128 143,141 160,129", 8)


def _hanging_arm(plate: Plate) -> None:
    arm = Limb("100,158 80,210 78,258")
    sleeve(plate, arm, YELLOW, 1.05)
    puff(plate, 96, 165, 20, BLUE, WHITE, 1.08)
    with hands.at_wrist(plate, arm, 90):
        hands.resting(plate)
    cuff(plate, arm)


def _head(plate: Plate) -> None:
    with plate.at(141, 95, 1.2, -4):
        stern_king(plate)
        crown(plate, GREEN, RED, 7, 28, 7, 0.55)
