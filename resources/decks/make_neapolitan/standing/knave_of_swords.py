"""The knave of swords: long-haired and bare-legged, with a frond in one hand and a long sword in the other."""

from resources.decks.kit import hands
from resources.decks.kit.costume import belt, braid, buttons, cloth, jewel, plume, ruff
from resources.decks.kit.geometry import band
from resources.decks.kit.inks import BLUE, GREEN, RED, SKIN, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, leg, ring, shoe, sleeve, turned_shoe
from resources.decks.kit.ornaments import leaf
from resources.decks.kit.plate import Plate
from resources.decks.kit.pose import tilted

from .. import signs
from ..figure.features import OLIVE, match_hands
from ..figure.ground import strip
from .knave_faces import brooding_youth


def draw(plate: Plate) -> None:
    strip(plate, BLUE)
    with tilted(plate, 139, 438, -2.5):
        _legs(plate)
        with tilted(plate, 148, 236, 5):
            _sword_arm(plate)
            _frond_arm(plate)
            _doublet(plate)
            _head(plate)
    match_hands(plate, OLIVE)


def _legs(plate: Plate) -> None:
    standing, free = Limb("132,268 135,354 139,437", flip=True), Limb("164,272 183,354 170,435")
    leg(plate, free, SKIN, -0.08)
    leg(plate, standing, SKIN, -0.08)
    shoe(plate, standing, WHITE, BLUE, -3)
    turned_shoe(plate, free, WHITE, BLUE, 14)
    cloth(plate, "146,246! 180,246! 195,276 202,306 194,329! 165,336! 151,312", GREEN)
    cloth(plate, "117,238! 106,266 104,302 111,324 120,332! 149,333! 154,312 153,280 150,246!", GREEN)
    for pane in ("119,256 113,294 122,326", "132,260 129,296 134,328", "144,262 146,296 144,327"):
        plate.part(band(pane, 0.4, 4, 4, 0.4), YELLOW, outline=0.9, cast=False)
    for pane in ("162,264 166,298 173,329", "175,262 186,296 186,325"):
        plate.part(band(pane, 0.4, 4, 4, 0.4), YELLOW, outline=0.9, cast=False)
    ring(plate, standing, 0.75, 16, 7, RED)
    ring(plate, free, 0.73, 16, 7, RED)


def _sword_arm(plate: Plate) -> None:
    arm = Limb("180,152 200,194 228,150")
    sleeve(plate, arm, YELLOW)
    with hands.at_wrist(plate, arm, -14):
        hands.gripping_palm(plate)
    signs.sword(plate, 252, 276, 316, 177.5, breadth=1)
    with hands.at_wrist(plate, arm, -14):
        hands.gripping_fingers(plate)
    cuff(plate, arm)


def _frond_arm(plate: Plate) -> None:
    arm = Limb("113,156 96,204 66,230")
    sleeve(plate, arm, YELLOW)
    with hands.at_wrist(plate, arm, 165, flip=True):
        hands.gripping_palm(plate)
    braid(plate, "52,266 48,232 46,200", 4.5, GREEN)
    leaf(plate, "47,214 46,150 66,84", 15, GREEN, 10)
    with hands.at_wrist(plate, arm, 165, flip=True):
        hands.gripping_fingers(plate)
    cuff(plate, arm)


def _doublet(plate: Plate) -> None:
    skirt = "121,214! 176,218! 183,238 187,259! 172,262 159,260! 155,248! 149,260! 128,256 109,247! 114,230"
    cloth(plate, skirt, RED, "128,228 122,251|140,230 137,255|170,232 174,258", depth=3)
    chest = "134,126! 162,125! 183,138 187,166 181,198 176,223! 150,226 121,218! 119,194 113,168 111,142"
    cloth(plate, chest, RED, "120,180 128,192 140,198|122,200 130,208 141,211", hatch=70, depth=3)
    plate.line("154,138 159,176 154,222", 1.3)
    buttons(plate, "158,153 162,180 159,210", 6)
    braid(plate, "111,140 118,156 116,176", 7, RED, 4, YELLOW)
    belt(plate, "119,216 150,224 178,222", 154, 224, BLUE)
    ruff(plate, "136,124 150,132 163,124", "126,132 151,148 172,132", 8, eyelets=True)


def _head(plate: Plate) -> None:
    with plate.at(149, 93, 1.18, 4):
        brooding_youth(plate)
        cloth(plate, "-18,-20! -17,-36 -4,-44 11,-41 18,-22!", YELLOW, "0,-41 3,-30", hatch=90, depth=2)
        plume(plate, "10,-27 -4,-44 -24,-47 -40,-32", 19, BLUE)
        brim = "-24,-9! -29,-18 -22,-26 -2,-29 16,-29 27,-23 21,-15! 2,-17.5"
        cloth(plate, brim, YELLOW, "-23,-16 -2,-23 22,-22", hatch=80, depth=1)
        jewel(plate, 10, -28, 4.6)
