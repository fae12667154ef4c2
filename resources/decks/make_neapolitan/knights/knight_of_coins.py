"""The knight of coins: a bearded Moor showing the coin, on a horse that stands square and turns to us."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, braid, cloth, ruff
from resources.decks.kit.geometry import CARD_WIDTH, oval
from resources.decks.kit.inks import BLUE, GREEN, GREY, RED, YELLOW
from resources.decks.kit.limbs import Limb, cuff, riding_boot, seated_leg, sleeve
from resources.decks.kit.plate import Plate

from .. import signs
from ..figure import heads, horse
from ..figure.ground import slab
from ..figure.heads import Face


def draw(plate: Plate) -> None:
    # Horses are drawn facing right, so this card is laid out in a mirror.
    with plate.at(CARD_WIDTH, 0, flip=True):
        slab(plate, YELLOW)
        _coin_arm(plate)
        _horse(plate)
        _saddle(plate)
        _rider(plate)
        _head(plate)


def _horse(plate: Plate) -> None:
    horse.tail(plate, "58,256 38,256 24,284 22,340 19,408", "54,262 42,272 36,304 37,356 36,414")
    horse.far_leg(plate, Limb("98,326 88,378 94,424 99,437"), horse.HIND_LEG)
    horse.far_leg(plate, Limb("211,336 217,390 220,434 225,447"), horse.FORELEG, 0.08)
    fore, hind = Limb("179,344 180,396 180,442 184,455"), Limb("72,326 56,378 58,428 63,441")
    outline = (
        "246,164! 238,206! 228,230 232,262 235,292 227,320 210,336 199,338!"
        f" {fore.sides(horse.FORELEG)}! 140,343 118,336 100,322! {hind.sides(horse.HIND_LEG)}"
        " 39,298 40,274 54,255 78,248 104,254 130,256 154,246 170,216 186,186 206,164 228,156"
    )
    muscles = (
        "86,278 98,298 98,322|54,290 62,318 60,346|178,266 165,300 164,338|196,282 202,308 197,338"
        "|220,288 220,312 212,334|218,222 208,246 214,274|200,212 190,240 190,266|176,346 184,362 182,380"
    )
    horse.body(
        plate, outline, (fore, hind), muscles, ["104,320 162,330 160,345 120,338", "222,206 238,206 228,240 220,236"]
    )
    horse.mane(plate, "162,230 182,188 204,163 232,157", 9, 40, -2)
    with plate.at(245, 162, 0.97, -14):
        horse.turned_head(plate, YELLOW)


def _saddle(plate: Plate) -> None:
    horse.tassels(plate, "86,288 104,308 130,314 154,304", 8, RED)
    cloth(plate, "78,247! 120,250 162,238! 165,276 154,304 128,314 100,305 82,280", YELLOW, hatch=70)
    braid(plate, "83,249 87,279 103,301 128,309 151,300 160,276", 8, GREEN, 15, YELLOW)
    plate.line("93,254 96,276 108,293 128,300", 1.1)


def _coin_arm(plate: Plate) -> None:
    arm = Limb("152,144 192,158 208,126")
    sleeve(plate, arm, RED, 0.95)
    signs.coin(plate, 214, 68, 90)
    with hands.at_wrist(plate, arm, -80, scale=0.92):
        hands.holding_rim(plate)
    cuff(plate, arm, YELLOW, 0.9)


def _rider(plate: Plate) -> None:
    thigh = Limb("120,238 146,284 140,344")
    seated_leg(plate, thigh, RED)
    riding_boot(plate, thigh, YELLOW, GREEN, YELLOW)
    vest = "114,122! 140,122! 158,134 160,168 156,204 162,236! 132,247 96,244! 101,206 96,170 94,138"
    cloth(plate, vest, GREEN, "110,216 106,240|124,220 123,243|150,216 154,236", hatch=60, depth=3)
    braid(plate, "132,142 138,190 139,244", 8, BLUE, 10, YELLOW)
    braid(plate, "96,243 132,246 162,235", 5.5)
    belt(plate, "100,204 132,209 157,203", 139, 208)
    arm = Limb("96,148 76,192 108,212")
    sleeve(plate, arm, RED)
    braid(plate, "253,235 216,252 168,242 124,218", 4)
    with hands.at_wrist(plate, arm, 26, scale=0.92):
        hands.fist(plate)
    cuff(plate, arm, YELLOW, 0.95)
    ruff(plate, "113,120 127,128 142,119", "90,138 128,156 164,134", 9, YELLOW, eyelets=True)


def _head(plate: Plate) -> None:
    with plate.at(124, 92, 1.06, -3, flip=True):
        heads.neck(plate)
        heads.three_quarter(plate, Face(eyes=0.9, nose=1.1, hook=0.6, jaw=1, brows=1.9, lids=0.3, gaze=1.2, lined=True))
        heads.hair(plate, "-9,-16! -11,4 -16,14 -23,12 -24,0 -21,-16!", GREY, "-12,-12 -14,10", "-20,-10 -21,10", 4)
        pointed = "-12,4! -7,13 0,16 7,13 13,14 16,10! 16,22 13,31 9,40! 1,32 -7,25 -12,15"
        heads.beard(plate, pointed, GREY, "-11,10 -5,24 6,35", "15,15 13,26 10,36", 8)
        heads.ear(plate, -14.5)
        heads.moustache(plate, GREY, "8,11.6 2,13 -3,15 -7,13", "9,11.6 13,13 17,14.6 20,12")
        dome = "-19,-26! -20,-38 -10,-43! -1,-49 9,-44! 18,-39 18,-26!"
        cloth(plate, dome, YELLOW, "-10,-43 -9,-30|9,-44 7,-30|-1,-47 -1,-31", hatch=90, depth=2)
        plate.part(oval(-1, -51, 3.2), RED, outline=0.9)
        roll = "-21,-8! -28,-16 -25,-28 -2,-34 20,-31 26,-22 19,-13! 0,-16"
        folds = "-22,-11 -20,-22 -12,-31|-12,-14 -8,-24 0,-33|0,-17 4,-25 12,-31|11,-16 16,-22 21,-28"
        cloth(plate, roll, YELLOW, folds, hatch=120, depth=2)
