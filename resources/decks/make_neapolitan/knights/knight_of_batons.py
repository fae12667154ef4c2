"""The knight of batons: in profile with his club on his shoulder, on a horse at the trot."""

from .. import signs
from ..figure import hands, heads, horse
from ..figure.costume import belt, braid, cloth, jewel, ruff, sprig
from ..figure.ground import slab
from ..figure.heads import CHESTNUT, Face
from ..figure.limbs import Limb, cuff, leg, riding_boot, ring, sleeve
from ..geometry import CARD_WIDTH, symmetric
from ..inks import GREEN, RED, WHITE, YELLOW
from ..plate import Plate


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
    outline = "58,260! 46,242 28,240 15,260 14,296 17,322 11,350! 20,342! 24,362! 30,336! 35,342! 33,300 32,272 42,272"
    horse.tail(plate, outline, "52,252 30,244 17,274 19,338", "48,264 31,262 29,296 30,334")
    horse.far_leg(plate, Limb("96,330 98,380 126,416 132,429"), horse.HIND_LEG)
    horse.far_leg(plate, Limb("206,322 246,346 226,384 213,391"), horse.FORELEG, 0.06)
    fore, hind = Limb("182,344 197,394 212,438 220,450"), Limb("68,332 46,382 42,432 47,446")
    outline = (
        "246,168! 236,208! 224,226 224,252 228,280 222,308 207,328"
        f" {fore.sides(horse.FORELEG)}! 144,345 120,340 98,328! {hind.sides(horse.HIND_LEG)}"
        " 37,302 39,276 54,258 78,252 104,258 130,260 154,250 168,220 184,188 204,168 228,160"
    )
    muscles = "52,294 58,322 52,350|180,270 168,302 168,338|206,294 200,314 202,334|218,216 208,238 208,262"
    horse.body(plate, outline, (fore, hind), muscles, ["102,326 164,330 162,347 120,342"])
    horse.mane(plate, "162,232 180,190 204,165 234,158", 8, 34, 22)
    with plate.at(244, 166, 0.94, -22):
        horse.turned_head(plate, RED)


def _harness(plate: Plate) -> None:
    braid(plate, "208,292 204,314 190,336", 8, GREEN, 5, YELLOW)
    braid(plate, "162,256 186,280 208,288 227,276", 9, GREEN, 9, YELLOW)
    jewel(plate, 208, 288, 9)
    cloth(plate, "76,250! 120,254 160,244! 164,282 162,318! 116,322 64,326! 72,290", YELLOW, hatch=80)
    braid(plate, "80,252 76,290 70,321! 116,317 160,313", 9, RED, 17, YELLOW)
    with plate.at(98, 294, angle=5):
        plate.part(symmetric("0,-13! 11,-13! 10,3 0,14!"), GREEN, outline=1, cast=False)
        sprig(plate, 0, -2, 1.05)
    cloth(plate, "92,256! 88,238 95,230! 106,246 150,250! 140,274 110,272", GREEN)


def _rider(plate: Plate) -> None:
    thigh = Limb("122,240 154,286 150,346")
    arm = Limb("146,150 156,192 174,210")
    sleeve(plate, arm, YELLOW, 0.9)
    braid(plate, "262,234 236,250 208,240 188,218", 4, RED)
    with hands.at_wrist(plate, arm, 30, scale=0.9):
        hands.fist(plate)
    cuff(plate, arm, GREEN, 0.9)
    leg(plate, thigh, RED)
    riding_boot(plate, thigh, WHITE, GREEN, YELLOW)
    breeches = "108,212! 150,212! 154,238 166,268 167,286! 143,294! 128,272 106,256 101,236"
    cloth(plate, breeches, RED, "150,238 138,240 126,236|124,252 140,266 150,286", hatch=140, depth=3)
    ring(plate, thigh, 1, 13, 6, YELLOW)
    folds = "134,146 138,180 135,210|144,146 150,178 144,210|124,176 125,210"
    cloth(plate, "120,126! 144,128! 156,148 160,180 152,216! 108,216! 104,180 104,144", YELLOW, folds, depth=2)
    belt(plate, "106,214 132,218 153,214", 146, 216, ink=GREEN)
    ruff(plate, "120,122 132,128 145,125", "110,130 134,146 156,136", 8, eyelets=True)


def _club_arm(plate: Plate) -> None:
    arm = Limb("110,152 84,196 106,200")
    sleeve(plate, arm, YELLOW, 1.02)
    signs.baton(plate, 88, 130, 204, -27)
    with hands.at_wrist(plate, arm, -18, scale=0.95):
        hands.fist(plate)
    cuff(plate, arm, GREEN, 0.95)


def _head(plate: Plate) -> None:
    with plate.at(135, 95, 1.06, -2):
        heads.neck(plate)
        heads.profile(plate, Face(nose=1.6, hook=1.3, jaw=1.5, frown=1, brows=2, lined=True))
        crop = "12,-20! 5,-13 2,-6 1,6! -4,-2 -8,8 -12,18 -21,17 -24,4 -20,-18!"
        heads.hair(plate, crop, CHESTNUT, "6,-18 -4,-8 -10,6 -13,16", "-17,-16 -22,0 -20,15", 6)
        heads.ear(plate, -4, 2)
        heads.hair(plate, "16.6,19! 19,25 21,35! 12,30 7,24! 12,22", CHESTNUT, "10,24 19,32", "16,21 20,32", 3)
        heads.moustache(plate, CHESTNUT, "18.6,11 13,12.6 8,14 4,11")
        cap = "17,-17! 26,-23 21,-33 2,-39 -18,-35 -29,-22 -22,-10! -2,-16"
        cloth(plate, cap, GREEN, "12,-22 15,-31|0,-21 -1,-34|-12,-18 -17,-29", hatch=150, depth=2)
        braid(plate, "-23,-10 -2,-17 18,-17.5", 5, YELLOW, 7)
