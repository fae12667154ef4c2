"""The king of swords: a commander in a Roman cuirass, sword upright, the other hand held open."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid, cloth, crown, lining, ruff
from resources.decks.kit.geometry import oval
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, leg, ring, shoe, sleeve, turned_shoe
from resources.decks.kit.ornaments import eye
from resources.decks.kit.plate import Plate
from resources.decks.kit.pose import tilted

from .. import signs
from ..figure.features import OLIVE, match_hands
from ..figure.ground import strip
from .king_faces import warrior_king


def draw(plate: Plate) -> None:
    strip(plate, BLUE)
    _mantle(plate)
    _legs(plate)
    with tilted(plate, 154, 290, 2):
        _arms(plate)
        _armour(plate)
        _cape(plate)
        _head(plate)
    match_hands(plate, OLIVE)


def _mantle(plate: Plate) -> None:
    hem = "258,453! 240,457 222,452! 190,455 150,452 112,457 84,452! 64,459 40,455!"
    inside = f"122,150! 196,150! 218,240 232,330 238,400 246,436 {hem} 58,432 70,380 86,270"
    folds = "104,260 96,360 84,452|118,320 114,380 112,450|210,270 216,360 222,452"
    lining(plate, inside, GREEN, folds, 0.46)
    left = "104,180! 102,260 98,320 92,352! 80,358 76,384! 62,392 48,412! 62,330 78,250"
    cloth(plate, left, BLUE, "90,240 84,310 79,358|80,280 72,340 60,392")
    braid(plate, "93,350 81,358 76,383 62,392 48,411", 5)
    right = "204,180! 228,230 244,310 260,404! 246,390 236,384! 232,358 220,346! 216,280"
    cloth(plate, right, BLUE, "218,240 226,300 232,354|230,270 238,330 248,388")
    braid(plate, "219,345 231,358 236,383 247,390 260,404", 5)


def _legs(plate: Plate) -> None:
    standing, free = Limb("139,276 141,358 144,440", flip=True), Limb("171,280 184,360 194,436")
    for bones in (free, standing):
        leg(plate, bones, YELLOW)
        ring(plate, bones, 1.2, 13, 6, RED)
    turned_shoe(plate, standing, WHITE, BLUE)
    shoe(plate, free, WHITE, BLUE, 10)


def _arms(plate: Plate) -> None:
    armed, extended = Limb("116,160 102,210 70,240"), Limb("196,156 212,203 242,225")
    sleeve(plate, armed, YELLOW)
    with hands.at_wrist(plate, armed, 172, flip=True):
        hands.gripping_palm(plate)
    signs.sword(plate, 51, 151, 238, -2, breadth=1)
    with hands.at_wrist(plate, armed, 172, flip=True):
        hands.gripping_fingers(plate)
    cuff(plate, armed, RED)
    sleeve(plate, extended, YELLOW)
    with hands.at_wrist(plate, extended, 24):
        hands.open_palm(plate)
    cuff(plate, extended, RED)
    ruff(plate, "100,158 112,160 126,164", "90,185 104,194 122,194", 5)
    ruff(plate, "186,160 200,154 211,152", "192,190 210,188 224,177", 5)


def _armour(plate: Plate) -> None:
    folds = "126,270 120,304|139,274 136,309|153,276 153,311|168,276 171,311|181,272 189,308"
    cloth(plate, "124,234! 186,236! 196,270 203,308! 180,314 154,315 130,311 108,303! 114,266", RED, folds)
    braid(plate, "108,302 130,309 154,313 180,312 203,306", 6, YELLOW, 13)
    ruff(plate, "123,232 153,246 187,235", "113,260 153,279 196,265", 8, YELLOW, eyelets=True)
    cuirass = "120,146! 192,144! 195,180 186,212 187,236! 170,243 153,251 137,242 123,233! 125,210 116,180"
    cloth(plate, cuirass, BLUE, "122,190 136,198 150,194|158,194 174,198 190,188|154,204 153,238", hatch=60, depth=3)
    plate.line("138,212 145,216 151,214|157,214 164,216 172,212|139,226 145,230 151,228|156,228 163,230 170,227", 1.1)
    braid(plate, "122,233 137,241 153,249 170,242 188,236", 6, YELLOW, 9)


def _cape(plate: Plate) -> None:
    folds = "146,146 126,148 108,156|146,150 130,160 112,167|162,146 182,144 202,150|162,150 180,157 200,162"
    cape = "142,124! 170,122! 192,131 208,144 215,162! 194,170 172,166 154,154! 136,170 116,175 96,168! 103,148 120,135"
    cloth(plate, cape, RED, folds, hatch=75, depth=3)
    braid(plate, "140,130 148,146 154,160 161,146 171,128", 3.6)
    with plate.at(154, 173):
        plate.part(oval(0, 0, 16), YELLOW)
        plate.part(oval(0, 0, 12.4), YELLOW, outline=0.7, cast=False)
        for _ in plate.both_sides():
            eye(plate, 5, -2.6, 0.62, 0, white=YELLOW)
            plate.line("8.6,-5.6 5,-6.8 1.6,-5 2,2.6 0,3.4", 0.8)
        plate.line("-4,6.4 0,7.2 4,6.4", 1.2)


def _head(plate: Plate) -> None:
    with plate.at(156, 96, 1.2, -2, flip=True):
        warrior_king(plate)
        crown(plate, BLUE, RED, 5, 30, 6, 0.72)
