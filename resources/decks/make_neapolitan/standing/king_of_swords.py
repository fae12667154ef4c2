"""The king of swords: a commander in a Roman cuirass, sword upright, the other hand held open."""

from .. import signs
from ..figure import hands, heads
from ..figure.costume import braid, cloth, crown, ruff
from ..figure.ground import strip
from ..figure.heads import SABLE, Face
from ..figure.limbs import Limb, cuff, leg, ring, shoe, sleeve, turned_shoe
from ..geometry import oval
from ..inks import BLUE, GREEN, RED, WHITE, YELLOW
from ..ornaments import eye
from ..plate import Plate


def draw(plate: Plate) -> None:
    strip(plate, BLUE)
    _mantle(plate)
    _legs(plate)
    _arms(plate)
    _armour(plate)
    _cape(plate)
    _head(plate)


def _mantle(plate: Plate) -> None:
    lining = "116,150! 196,150! 218,240 230,330 236,390 246,440! 214,436 184,444 150,438 116,446 84,440 54,448! 72,380 84,270"
    folds = "104,260 96,360 82,436|118,320 114,380 112,440|158,320 156,436|210,270 216,360 222,432"
    cloth(plate, lining, GREEN, folds, hatch=130, tone=0.22)
    braid(plate, "55,446 84,438 116,444 150,436 184,442 214,434 245,438", 6, YELLOW, 22)
    cloth(plate, "104,180! 100,260 94,320 86,362! 76,380 62,392! 70,330 80,250", BLUE, "90,240 82,320 73,374")
    cloth(plate, "204,180! 226,230 238,300 252,376! 238,368 228,350! 218,280", BLUE, "220,240 230,310 241,362")


def _legs(plate: Plate) -> None:
    standing, free = Limb("139,276 141,358 144,440", flip=True), Limb("171,280 184,360 194,436")
    for bones in (free, standing):
        leg(plate, bones, YELLOW)
        ring(plate, bones, 1.2, 13, 6, RED)
    turned_shoe(plate, standing, WHITE, BLUE)
    shoe(plate, free, WHITE, BLUE, 10)


def _arms(plate: Plate) -> None:
    armed, extended = Limb("116,160 100,208 66,238"), Limb("196,156 216,202 250,224")
    sleeve(plate, armed, YELLOW)
    with hands.at_wrist(plate, armed, 172, flip=True):
        hands.gripping_palm(plate)
    cuff(plate, armed, RED)
    signs.sword(plate, 47, 149, 240, -1, breadth=1)
    with hands.at_wrist(plate, armed, 172, flip=True):
        hands.gripping_fingers(plate)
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
    with plate.at(154, 95, 1.14, 0, flip=True):
        heads.neck(plate)
        heads.three_quarter(
            plate, Face(nose=1.3, hook=1.5, jaw=1.4, chin=1, frown=1.8, brows=2.2, gaze=1.5, lined=True)
        )
        heads.hair(
            plate,
            "-7,-18! -10,-8 -10,3! -14,-2 -15,12 -21,17 -25,8 -22,-18!",
            SABLE,
            "-10,-16 -13,-4",
            "-20,-14 -22,12",
            4,
        )
        heads.ear(plate, -15)
        heads.hair(
            plate, "4,20! 7.5,20.6 11,20! 12.5,27 10,39! 4,32 1,25", SABLE, "4,23 5,30 9,36", "10,22 11,28 10,35", 3
        )
        heads.moustache(plate, SABLE, "8,11.6 2,13.4 -4,13 -8,8", "9,11.6 14,13 19,12 22,7")
        crown(plate, BLUE, RED, 5, 30, 6, 0.72)
