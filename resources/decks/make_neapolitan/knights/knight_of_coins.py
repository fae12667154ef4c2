"""The knight of coins: a bearded Moor showing the coin, on a dun cob that stands square and turns to us."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, braid, cloth, ruff
from resources.decks.kit.geometry import CARD_WIDTH, oval
from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW
from resources.decks.kit.limbs import Limb, cuff, riding_boot, seated_leg, sleeve
from resources.decks.kit.plate import Plate

from .. import signs
from ..figure import horse
from ..figure.features import OLIVE, match_hands
from ..figure.ground import slab
from . import dun
from .faces import shrewd_merchant


def draw(plate: Plate) -> None:
    # Horses are drawn facing right, so this card is laid out in a mirror.
    with plate.at(CARD_WIDTH, 0, flip=True):
        slab(plate, YELLOW)
        _coin_arm(plate)
        dun.draw(plate)
        _saddle(plate)
        _rider(plate)
        _head(plate)
    match_hands(plate, OLIVE)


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
    braid(plate, "246,246 214,256 168,243 124,218", 4)
    with hands.at_wrist(plate, arm, 26, scale=0.92):
        hands.fist(plate)
    cuff(plate, arm, YELLOW, 0.95)
    ruff(plate, "113,120 127,128 142,119", "90,138 128,156 164,134", 9, YELLOW, eyelets=True)


def _head(plate: Plate) -> None:
    with plate.at(124, 92, 1.13, -3, flip=True):
        shrewd_merchant(plate)
        dome = "-19,-26! -20,-38 -10,-43! -1,-49 9,-44! 18,-39 18,-26!"
        cloth(plate, dome, YELLOW, "-10,-43 -9,-30|9,-44 7,-30|-1,-47 -1,-31", hatch=90, depth=2)
        plate.part(oval(-1, -51, 3.2), RED, outline=0.9)
        roll = "-21,-8! -28,-16 -25,-28 -2,-34 20,-31 26,-22 19,-13! 0,-16"
        folds = "-22,-11 -20,-22 -12,-31|-12,-14 -8,-24 0,-33|0,-17 4,-25 12,-31|11,-16 16,-22 21,-28"
        cloth(plate, roll, YELLOW, folds, hatch=120, depth=2)
