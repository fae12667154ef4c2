"""The king of cups: an old man in an ermine cape, his mantle thrown over one arm."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, braid, cloth, crown, ermine, jewel, lining
from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, leg, shoe, sleeve, turned_shoe
from resources.decks.kit.plate import Plate

from .. import signs
from ..figure.ground import strip
from .king_faces import aged_king


def draw(plate: Plate) -> None:
    strip(plate, RED)
    _train(plate)
    _legs(plate)
    _tunic(plate)
    _sceptre_arm(plate)
    _draped_arm(plate)
    _cape(plate)
    _head(plate)
    signs.cup(plate, 60, 78, 98)


def _train(plate: Plate) -> None:
    train = "190,150! 214,190 226,280 230,360 238,412 254,432 270,452! 261,460 248,457 236,465 218,460 200,458! 180,300"
    cloth(plate, train, BLUE, "222,300 224,390 236,432 262,452|214,420 228,444 250,459|204,444 216,454 232,459")
    inside = "116,160! 200,160! 212,250 215,340 214,400 202,456! 176,452 146,453 116,452 84,440 70,424! 86,300"
    lining(plate, inside, GREEN, "112,320 108,380 116,428|158,330 158,436|202,290 205,370 198,438", 0.46)
    braid(plate, "205,200 212,260 215,340 214,400 202,457", 6, YELLOW, 20)


def _legs(plate: Plate) -> None:
    free, standing = Limb("146,282 131,360 131,437", flip=True), Limb("178,280 177,358 176,440")
    leg(plate, free, YELLOW)
    leg(plate, standing, YELLOW)
    shoe(plate, free, WHITE, RED, -12)
    turned_shoe(plate, standing, WHITE, RED, 10)


def _tunic(plate: Plate) -> None:
    folds = "136,244 126,280 122,314|149,248 144,284 141,318|165,248 165,286 164,318|180,244 186,280 188,314"
    cloth(plate, "130,228! 190,226! 201,266 206,314! 186,321 164,322 140,324 112,316! 118,272", BLUE, folds)
    braid(plate, "112,314 140,321 164,319 186,318 206,311", 9, YELLOW, 12, RED)
    folds = "140,192 138,228|172,190 176,210 173,229|186,186 186,206 182,227"
    cloth(plate, "126,142! 196,142! 198,186 190,232! 156,237 129,232! 121,190", BLUE, folds, depth=3)
    braid(plate, "134,172 142,190 154,198 168,190 180,170", 4.5, YELLOW, 11)
    jewel(plate, 154, 203, 10)
    braid(plate, "146,238 162,260 182,256 193,234", 4, YELLOW, 9)
    belt(plate, "127,232 154,237 192,229", 150, 237, GREEN)


def _sceptre_arm(plate: Plate) -> None:
    arm = Limb("200,160 215,210 236,243")
    sleeve(plate, arm, YELLOW)
    with hands.at_wrist(plate, arm, 22):
        hands.gripping_palm(plate)
    with plate.at(253, 250, angle=9):
        plate.part(band("0,-66 0,46", 8, 6, 6, 8), YELLOW, 90, gap=2, bend=0)
        for _ in plate.both_sides():
            plate.part("0,-68! 5,-80 12,-81 12,-74! 8,-74 5,-67!", YELLOW, outline=1)
        plate.part(symmetric("0,-96! 5,-83 2,-68! 0,-68!"), YELLOW, 90, gap=2, outline=1)
        for y in (-66, -40, 26, 46):
            plate.part(oval(0, y, 6.4, 3.6), YELLOW, outline=1)
    with hands.at_wrist(plate, arm, 22):
        hands.gripping_fingers(plate)
    cuff(plate, arm)
    cloth(plate, "184,150! 208,146 223,168 229,196! 210,194 196,182", RED, "200,170 212,182 224,190", depth=3)


def _draped_arm(plate: Plate) -> None:
    fall = "84,206! 124,226! 120,280 112,332 106,372! 97,378 93,408! 80,412 68,432! 56,418! 66,340 72,270"
    cloth(plate, fall, RED, "84,240 76,330 66,416|98,244 90,330 82,404|112,246 106,310 99,368", hatch=140, depth=6)
    braid(plate, "57,418 68,429 80,411 92,406 97,378 106,370", 5.5)
    arm = Limb("118,164 92,214 122,226")
    sleeve(plate, arm, YELLOW)
    with hands.at_wrist(plate, arm, 4):
        hands.resting(plate)
    cuff(plate, arm)
    folds = "118,170 100,198 80,218|122,184 106,212 84,236|106,166 90,190 79,204"
    cloth(plate, "124,142! 100,156 83,184 73,218 74,252! 94,246 108,228 116,204 130,176!", RED, folds, hatch=40)
    braid(plate, "74,252 94,245 108,227 116,204 128,178", 5.5)


def _cape(plate: Plate) -> None:
    cape = "144,122! 174,120! 192,132 211,142 221,160! 202,171 178,174 157,166! 138,176 114,175 94,166! 104,148 124,136"
    plate.part(cape, YELLOW, 70, gap=2.4, tone=-0.1)
    ermine(plate, "104,162 120,167 138,166", 4)
    ermine(plate, "174,165 194,164 212,157", 4)
    ermine(plate, "114,152 126,152 138,150", 3)
    ermine(plate, "178,150 190,150 203,148", 3)


def _head(plate: Plate) -> None:
    with plate.at(158, 96, 1.2, -3, flip=True):
        aged_king(plate)
        crown(plate, RED, GREEN, 5, 29, 9, 0.62)
