"""The knight of cups: raising a toast, on a dappled grey that steps out with its head bowed."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, braid, buttons, cloth, jewel, plume, ruff, sprig
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, riding_boot, seated_leg, sleeve
from resources.decks.kit.plate import Plate
from resources.decks.kit.pose import tilted

from .. import signs
from ..figure import horse
from ..figure.ground import slab
from . import dappled_grey
from .faces import gallant


def draw(plate: Plate) -> None:
    slab(plate, RED)
    dappled_grey.draw(plate)
    _harness(plate)
    with tilted(plate, 134, 246, -2):
        _cup_arm(plate)
        _rider(plate)
        _head(plate)


def _harness(plate: Plate) -> None:
    braid(plate, "204,288 210,304 210,323", 7, BLUE, 6, YELLOW)
    braid(plate, "158,266 194,284 234,276", 10, BLUE, 8, YELLOW)
    jewel(plate, 204, 285, 10)
    braid(plate, "39,278 66,278 90,268", 5, RED)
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
    braid(plate, "256,241 234,252 206,246 184,230", 4)
    with hands.at_wrist(plate, arm, 62, scale=0.9):
        hands.fist(plate)
    cuff(plate, arm, RED, 0.9)
    ruff(plate, "126,123 138,130 151,123", "118,130 140,143 158,130", 7)


def _head(plate: Plate) -> None:
    with plate.at(139, 95.5, 1.13, -5):
        gallant(plate)
        plume(plate, "4,-32 16,-48 33,-48 42,-31", 18, GREEN)
        cloth(plate, "-22,-12! -23,-28 -12,-40 4,-41 16,-33 19,-18! 0,-18", RED, "-4,-39 -12,-22|2,-39 5,-24", depth=2)
        braid(plate, "-23,-11 -2,-18.5 20,-18.5", 6.5, YELLOW, 7)
