"""The knave of coins: a youth admiring the coin he holds up, his other hand on his purse."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, braid, cloth, jewel, plume, puff, ruff
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, leg, ring, shoe, sleeve, turned_shoe
from resources.decks.kit.plate import Plate
from resources.decks.kit.pose import tilted

from .. import signs
from ..figure import horse
from ..figure.ground import strip
from .knave_faces import merry_boy


def draw(plate: Plate) -> None:
    strip(plate, YELLOW)
    with tilted(plate, 178, 440, 3):
        _legs(plate)
        with tilted(plate, 164, 236, -5):
            _raised_arm(plate)
            _doublet(plate)
            _purse_arm(plate)
            _head(plate)


def _legs(plate: Plate) -> None:
    free, standing = Limb("152,270 133,356 117,438", flip=True), Limb("182,268 180,354 178,439")
    leg(plate, free, RED)
    leg(plate, standing, RED)
    shoe(plate, free, YELLOW, RED, -12)
    turned_shoe(plate, standing, YELLOW, RED)
    folds = "140,256 128,296 127,336|151,260 141,300 136,338|161,280 153,312 145,338"
    cloth(plate, "134,238! 122,270 113,308 114,331 122,342! 148,348! 159,332 170,290 172,244!", GREEN, folds)
    folds = "175,266 171,304 174,338|186,262 187,302 183,340|196,258 201,298 192,338"
    cloth(plate, "166,246! 164,286 161,322 167,344! 194,344! 206,328 212,294 208,262 200,238!", GREEN, folds)
    ring(plate, free, 0.88, 14, 7, YELLOW)
    ring(plate, standing, 0.9, 14.5, 7, YELLOW)


def _raised_arm(plate: Plate) -> None:
    arm = Limb("130,152 86,180 69,135")
    sleeve(plate, arm, YELLOW)
    puff(plate, 117, 158, 56, GREEN, YELLOW)
    signs.coin(plate, 68, 74, 94)
    with hands.at_wrist(plate, arm, -96, flip=True):
        hands.holding_rim(plate)
    cuff(plate, arm, BLUE)


def _doublet(plate: Plate) -> None:
    skirt = "137,214! 194,212! 203,230 209,250! 186,257 163,258! 158,244! 152,259! 138,257 126,252! 130,232"
    cloth(plate, skirt, RED, "143,228 138,254|178,228 182,254|190,226 197,250", depth=3)
    chest = "152,124! 180,126! 204,141 203,172 194,200 193,219! 160,225 137,220! 130,196 124,168 127,138"
    cloth(plate, chest, RED, "194,176 186,194 176,204|191,198 184,209 174,214", hatch=65, depth=3)
    plate.part("144,130! 184,132! 157,208!", YELLOW, 90, gap=2.2)
    plate.line("146,152 170,162|172,152 148,163|149,168 165,178|167,168 151,179|153,185 161,193|162,184 154,193", 1.1)
    plate.part("147,126! 145,158 157,212! 139,178 127,152! 134,147! 128,137!", WHITE, 60, gap=2.2, tone=-0.12)
    plate.part("180,127! 200,139! 191,148! 197,156! 177,182 157,212! 171,166", WHITE, 60, gap=2.2, tone=-0.12)
    belt(plate, "135,219 160,223 195,215", 158, 223, BLUE)
    ruff(plate, "153,123 165,130 179,124", "144,130 162,144 186,132", 7, YELLOW)


def _purse_arm(plate: Plate) -> None:
    arm = Limb("204,156 231,202 217,241")
    sleeve(plate, arm, YELLOW)
    puff(plate, 210, 163, -26, GREEN, YELLOW, 1.05)
    plate.line("190,220 200,240 210,262", 2.4)
    purse = "206,262! 218,264! 229,280 230,297 215,306 199,298 197,281"
    cloth(plate, purse, YELLOW, "208,270 204,284 206,296|213,270 214,298|217,270 223,282 222,296", depth=2)
    horse.tassels(plate, "208,304 215,306 222,304", 2, RED)
    with hands.at_wrist(plate, arm, 106, flip=True):
        hands.fist(plate)
    cuff(plate, arm, BLUE)


def _head(plate: Plate) -> None:
    with plate.at(164, 92, 1.2, 5, flip=True):
        merry_boy(plate)
        plume(plate, "-4,-32 -14,-47 -31,-47 -42,-30", 19, YELLOW)
        cap = "18,-18! 25,-25 20,-35 2,-39 -18,-34 -31,-22 -31,-12 -22,-9! -4,-17"
        cloth(plate, cap, RED, "12,-22 14,-32|0,-21 -1,-34|-11,-18 -16,-30|-19,-14 -26,-21", hatch=150, depth=2)
        braid(plate, "-23,-9 -4,-17 18,-18", 5, RED)
        jewel(plate, -9, -30, 5, BLUE)
