"""The knave of cups: a fair page bearing the cup on his palm, one hand on his dagger."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, bow, braid, cloth, jewel, plume, ruff
from resources.decks.kit.geometry import oval, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, leg, ring, shoe, sleeve, turned_shoe
from resources.decks.kit.plate import Plate
from resources.decks.kit.pose import tilted

from .. import signs
from ..figure.ground import strip
from .knave_faces import dreaming_page


def draw(plate: Plate) -> None:
    strip(plate, RED)
    with tilted(plate, 153, 440, -2.5):
        _legs(plate)
        with tilted(plate, 160, 236, 5):
            _cup_arm(plate)
            _doublet(plate)
            _dagger_arm(plate)
            _head(plate)


def _legs(plate: Plate) -> None:
    standing, free = Limb("146,268 149,354 153,439", flip=True), Limb("178,274 195,356 209,437")
    leg(plate, free, GREEN)
    leg(plate, standing, GREEN)
    turned_shoe(plate, standing, WHITE, RED)
    shoe(plate, free, WHITE, RED, 15)
    folds = "170,284 178,314 188,342|186,266 197,302 200,340|176,274 186,292 192,316"
    cloth(plate, "158,246! 194,246! 205,280 212,318 207,346! 181,351! 168,328 158,292", YELLOW, folds, depth=3)
    folds = "134,258 130,298 140,340|148,264 145,302 149,340|162,282 158,312 157,338"
    cloth(plate, "129,238! 120,266 120,302 127,332 135,346! 163,346! 167,322 166,286 164,246!", YELLOW, folds, depth=3)
    ring(plate, standing, 0.94, 15, 8, RED)
    ring(plate, free, 0.94, 14.5, 8, RED)
    bow(plate, 134, 349, RED, flip=True)
    bow(plate, 207, 348, RED)


def _cup_arm(plate: Plate) -> None:
    arm = Limb("131,158 95,194 80,147")
    sleeve(plate, arm, RED, 1.12)
    signs.cup(plate, 62, 86, 98, -2.5)
    with hands.at_wrist(plate, arm, 180, flip=True, scale=1.05):
        hands.bearing(plate)
    cuff(plate, arm)


def _doublet(plate: Plate) -> None:
    skirt = "134,214! 191,218! 197,238 202,260! 184,263 166,261! 161,246! 154,260! 136,255 120,246! 126,229"
    cloth(plate, skirt, GREEN, "140,226 133,251|150,230 146,255|178,232 182,259", depth=3)
    braid(plate, "121,245 136,253 154,258", 5)
    braid(plate, "166,259 184,261 201,258", 5)
    chest = "152,126! 180,124! 205,136 206,166 196,198 191,224! 160,226 134,218! 132,196 126,170 128,143"
    cloth(plate, chest, GREEN, "134,182 141,196 150,204|195,184 187,200 177,208", hatch=70, depth=3)
    braid(plate, "167,146 165,186 161,222", 14, BLUE)
    braid(plate, "167,146 165,186 161,222", 5, WHITE, 8)
    belt(plate, "132,216 160,224 193,223", 161, 224)


def _dagger_arm(plate: Plate) -> None:
    arm = Limb("205,150 243,190 217,222")
    sleeve(plate, arm, RED, 1.12)
    with plate.at(204, 235, angle=-38):
        plate.part(symmetric("0,14! 5,14! 4,54 0,72!"), YELLOW, 90, gap=2)
        plate.line("-4,26 4,26|-4,50 4,50|0,28 0,48", 1.1)
        braid(plate, "0,-16 0,14", 6, RED)
        plate.part(oval(0, -18, 4.5), YELLOW, outline=1)
        braid(plate, "-12,18 0,14 12,18", 4)
    with hands.at_wrist(plate, arm, 136, flip=True):
        hands.fist(plate)
    cuff(plate, arm)


def _head(plate: Plate) -> None:
    ruff(plate, "150,123 166,132 182,121", "120,146 166,162 214,138", 11, YELLOW, eyelets=True)
    with plate.at(164, 92, 1.2, -6):
        dreaming_page(plate)
        plume(plate, "12,-30 26,-42 42,-36 45,-16", 19, RED)
        cap = "-19,-19! -29,-24 -27,-34 -16,-38! -6,-42 5,-39! 16,-39 27,-32 28,-23 19,-18! 0,-22"
        cloth(plate, cap, GREEN, "-16,-37 -13,-24|5,-38 4,-25|-22,-30 -17,-23|18,-33 13,-24", hatch=160, depth=3)
        braid(plate, "-20,-17.5 0,-22 20,-17.5", 5.5, BLUE)
        jewel(plate, 18, -26, 4.6)
