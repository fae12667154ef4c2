"""The knight of cups: raising a toast, on a horse that steps out with its head bowed."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, braid, buttons, cloth, jewel, plume, ruff, sprig
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, riding_boot, seated_leg, sleeve
from resources.decks.kit.plate import Plate
from resources.decks.kit.pose import tilted

from .. import signs
from ..figure import heads, horse
from ..figure.ground import slab
from ..figure.heads import CHESTNUT, Face


def draw(plate: Plate) -> None:
    slab(plate, RED)
    _horse(plate)
    _harness(plate)
    with tilted(plate, 134, 246, -2):
        _cup_arm(plate)
        _rider(plate)
        _head(plate)


def _horse(plate: Plate) -> None:
    horse.tail(plate, "62,258 40,246 22,262 19,305 17,362", "58,264 42,262 33,284 33,320 31,368")
    horse.far_leg(plate, Limb("66,328 42,378 42,424 47,437"), horse.HIND_LEG)
    horse.far_leg(plate, Limb("208,320 250,350 256,392 250,405"), horse.FORELEG, 0.04)
    fore, hind = Limb("180,344 191,394 201,438 208,451"), Limb("80,332 72,384 90,432 98,445")
    outline = (
        "256,170! 240,208! 226,218 222,246 227,278 222,306 206,328"
        f" {fore.sides(horse.FORELEG)}! 144,344 124,340 108,328! {hind.sides(horse.HIND_LEG)}"
        " 43,304 42,278 56,258 80,252 106,258 132,260 154,248 168,214 188,180 212,162 238,160"
    )
    muscles = (
        "92,282 106,304 106,328|58,290 68,320 68,350|180,266 168,300 166,338|206,292 199,314 201,334"
        "|222,206 210,230 208,258|200,206 190,232 188,256"
    )
    horse.body(plate, outline, (fore, hind), muscles, ["110,326 164,330 162,346 124,342"])
    horse.mane(plate, "160,230 182,182 210,159 244,158", 10, 34, 8)
    with plate.at(255, 167, 0.95, -8):
        horse.profile_head(plate, YELLOW)


def _harness(plate: Plate) -> None:
    braid(plate, "204,288 210,304 210,323", 7, BLUE, 6, YELLOW)
    braid(plate, "158,266 192,284 226,278", 10, BLUE, 8, YELLOW)
    jewel(plate, 204, 285, 10)
    braid(plate, "42,278 66,278 90,268", 5, RED)
    horse.tassels(plate, "52,281 66,281 78,276", 3, YELLOW)
    horse.tassels(plate, "88,318 122,322 156,318", 8, RED)
    cloth(plate, "84,250! 120,254 158,244! 162,280 160,318! 122,322 84,318! 86,284", GREEN, hatch=80)
    plate.part("94,254! 152,250! 151,308! 122,312 94,308!", YELLOW, 80, outline=1, tone=-0.06, cast=False)
    plate.line("99,258 99,303! 122,307 147,303", 1.2)
    sprig(plate, 113, 290, 1.2, GREEN)


def _cup_arm(plate: Plate) -> None:
    arm = Limb("112,152 80,183 67,141")
    sleeve(plate, arm, GREEN, 0.95)
    signs.cup(plate, 62, 80, 94, 2)
    with hands.at_wrist(plate, arm, -98, flip=True, scale=0.9):
        hands.holding_rim(plate)
    cuff(plate, arm, RED, 0.9)


def _rider(plate: Plate) -> None:
    thigh = Limb("128,244 158,286 154,346")
    seated_leg(plate, thigh, RED)
    riding_boot(plate, thigh, WHITE, WHITE, YELLOW)
    arm = Limb("160,150 174,190 176,214")
    sleeve(plate, arm, GREEN, 0.9)
    ruff(plate, "112,210 134,215 156,210", "100,240 134,250 166,236", 6, YELLOW)
    jerkin = "126,126! 150,126! 166,140 164,176 156,214! 112,214! 108,178 106,142"
    cloth(plate, jerkin, YELLOW, hatch=60)
    for stripe in ("122,132 122,172 124,212", "143,134 146,172 142,212", "159,138 160,170 154,210"):
        braid(plate, stripe, 7, GREEN)
    buttons(plate, "143,148 146,174 143,202", 6)
    braid(plate, "108,138 112,154 109,172", 6, RED)
    belt(plate, "110,212 136,216 158,211", 142, 216, BLUE, RED)
    braid(plate, "262,239 236,252 206,246 184,230", 4)
    with hands.at_wrist(plate, arm, 62, scale=0.9):
        hands.fist(plate)
    cuff(plate, arm, RED, 0.9)
    ruff(plate, "126,123 138,130 151,123", "118,130 140,143 158,130", 7)


def _head(plate: Plate) -> None:
    with plate.at(139, 94, 1.06, -5):
        heads.neck(plate)
        heads.three_quarter(
            plate, Face(nose=-0.5, hook=-0.3, jaw=1.2, chin=-1.2, frown=-0.5, brows=1.4, smile=1.2, gaze=0.4)
        )
        crop = "14,-19! 0,-15 -8,-11! -10,2! -15,-1 -16,11 -22,12 -24,0 -21,-18!"
        heads.hair(plate, crop, CHESTNUT, "0,-18 -10,-12 -12,-1", "-19,-16 -22,-2 -20,10", 5)
        heads.ear(plate, -15)
        heads.moustache(plate, CHESTNUT, "7,11 2,12 -2,11.6 -5,9", "8,11 12,11.8 15,11 17,8.6", 2.4)
        plume(plate, "4,-32 16,-48 33,-48 42,-31", 18, GREEN)
        cloth(plate, "-22,-12! -23,-28 -12,-40 4,-41 16,-33 19,-18! 0,-18", RED, "-4,-39 -12,-22|2,-39 5,-24", depth=2)
        braid(plate, "-23,-11 -2,-18.5 20,-18.5", 6.5, YELLOW, 7)
