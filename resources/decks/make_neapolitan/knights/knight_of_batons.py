"""The knight of batons: in profile with his club on his shoulder, on a horse at the trot."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, braid, cloth, jewel, ruff, sprig
from resources.decks.kit.geometry import CARD_WIDTH, symmetric
from resources.decks.kit.inks import GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, riding_boot, seated_leg, sleeve
from resources.decks.kit.plate import Plate

from .. import signs
from ..figure import heads, horse
from ..figure.ground import slab
from ..figure.heads import CHESTNUT, Face


def draw(plate: Plate) -> None:
    # Horses are drawn facing right, so this card is laid out in a mirror.
    with plate.at(CARD_WIDTH, 0, flip=True):
        slab(plate, GREEN)
        _horse(plate)
        _harness(plate)
        _rider(plate)
        _head(plate)
        _club_arm(plate)


def _horse(plate: Plate) -> None:
    horse.tail(plate, "58,262 44,240 24,244 18,290 17,352", "56,268 42,254 32,264 32,300 33,356")
    horse.far_leg(plate, Limb("96,330 96,382 120,423 127,436"), horse.HIND_LEG)
    horse.far_leg(plate, Limb("206,320 254,340 244,381 234,392"), horse.FORELEG, 0.06)
    fore, hind = Limb("182,344 197,394 212,438 220,450"), Limb("68,332 46,382 42,432 47,446")
    outline = (
        "246,168! 236,208! 224,226 224,252 228,280 222,308 207,328"
        f" {fore.sides(horse.FORELEG)}! 144,345 120,340 98,328! {hind.sides(horse.HIND_LEG)}"
        " 37,302 39,276 54,258 78,252 104,258 130,260 154,250 168,220 184,188 204,168 228,160"
    )
    muscles = (
        "52,294 58,322 52,350|180,270 168,302 168,338|206,294 200,314 202,334"
        "|218,216 208,238 208,262|198,212 190,234 190,256"
    )
    horse.body(plate, outline, (fore, hind), muscles, ["102,326 164,330 162,347 120,342"])
    horse.mane(plate, "162,232 180,190 204,166 230,164", 8, 34, 22)
    with plate.at(244, 166, 0.94, -22):
        horse.turned_head(plate, RED)


def _harness(plate: Plate) -> None:
    braid(plate, "208,292 212,306 211,323", 8, GREEN, 5, YELLOW)
    braid(plate, "162,256 186,280 208,288 227,276", 9, GREEN, 9, YELLOW)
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
    braid(plate, "262,234 236,250 208,240 188,218", 4, RED)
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
    with plate.at(135, 95, 1.06, -2):
        heads.neck(plate)
        heads.profile(plate, Face(nose=0.9, hook=1, jaw=1.5, frown=1, brows=2, lined=True))
        crop = "12,-20! 5,-13 2,-6 1,6! -4,-2 -8,8 -12,18 -21,17 -24,4 -20,-18!"
        heads.hair(plate, crop, CHESTNUT, "6,-18 -4,-8 -10,6 -13,16", "-17,-16 -22,0 -20,15", 6)
        heads.ear(plate, -4, 2)
        heads.hair(plate, "16.6,19! 19,25 21,35! 12,30 7,24! 12,22", CHESTNUT, "10,24 19,32", "16,21 20,32", 3)
        heads.moustache(plate, CHESTNUT, "18.6,11 13,12.6 8,14 4,11")
        cap = "17,-17! 26,-23 21,-33 2,-39 -18,-35 -29,-22 -22,-10! -2,-16"
        cloth(plate, cap, GREEN, "12,-22 15,-31|0,-21 -1,-34|-12,-18 -17,-29", hatch=150, depth=2)
        braid(plate, "-23,-10 -2,-17 18,-17.5", 5, YELLOW, 7)
