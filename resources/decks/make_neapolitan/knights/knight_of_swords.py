"""The knight of swords: a turbaned Moor on a prancing chestnut, looking back past his scimitar."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid, cloth, jewel, plume, puff, ruff, sprig
from resources.decks.kit.geometry import band, oval
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, cuff, riding_boot, seated_leg, sleeve
from resources.decks.kit.plate import Plate
from resources.decks.kit.pose import tilted

from ..figure import horse
from ..figure.features import TAWNY, match_hands
from ..figure.ground import slab
from . import chestnut
from .faces import saracen


def draw(plate: Plate) -> None:
    slab(plate, BLUE)
    chestnut.draw(plate)
    _harness(plate)
    with tilted(plate, 130, 246, -3):
        _rider(plate)
        _head(plate)
        _scimitar_arm(plate)
    match_hands(plate, TAWNY)


def _harness(plate: Plate) -> None:
    horse.tassels(plate, "186,278 208,286 228,282", 4, RED)
    braid(plate, "160,256 194,277 233,274", 10, YELLOW, 8)
    jewel(plate, 210, 279, 10)
    cloth(plate, "84,246! 120,250 160,240! 166,276 164,316! 124,321 88,316! 88,280", YELLOW, hatch=80)
    braid(plate, "88,248 92,280 92,312! 124,317 162,312", 9, GREEN, 15, YELLOW)
    for x, y in ((109, 297), (128, 300), (108, 277)):
        sprig(plate, x, y, 0.95, RED)
    cloth(plate, "88,251! 86,234 93,226! 102,242 120,250!", RED)


def _rider(plate: Plate) -> None:
    thigh = Limb("126,236 158,278 148,338")
    seated_leg(plate, thigh, RED)
    riding_boot(plate, thigh, WHITE, BLUE, YELLOW)
    arm = Limb("152,142 172,176 183,204")
    sleeve(plate, arm, RED, 0.92)
    folds = "114,212 105,240|126,214 123,246|138,214 142,244|147,210 156,236"
    cloth(plate, "109,200! 150,200! 160,220 167,238! 144,249 120,251 97,243! 101,220", YELLOW, folds, depth=3)
    braid(plate, "97,242 120,249 144,247 167,236", 6, WHITE, 9)
    vest = "118,120! 144,118! 160,132 158,166 150,204! 109,204! 102,168 98,136"
    cloth(plate, vest, GREEN, "150,166 144,182 136,192", hatch=70, depth=3)
    braid(plate, "127,136 126,168 128,200", 6, YELLOW, 7)
    cloth(plate, "107,196! 130,199 152,195! 153,207! 130,212 106,208!", BLUE, "110,202 130,205 150,200", depth=1)
    braid(plate, "259,206 240,226 214,228 192,218", 4, BLUE)
    with hands.at_wrist(plate, arm, 56, scale=0.9):
        hands.fist(plate)
    cuff(plate, arm, YELLOW, 0.9)
    ruff(plate, "118,117 130,124 144,116", "108,126 129,141 154,124", 7, YELLOW, eyelets=True)


def _scimitar_arm(plate: Plate) -> None:
    arm = Limb("103,144 68,186 96,208")
    sleeve(plate, arm, RED, 0.95)
    puff(plate, 97, 149, 38, RED, YELLOW, 0.9)
    with plate.at(113, 206, angle=-17):
        blade = "-7,-16! -5,-60 -9,-104 -19,-136! -16,-146! -30,-176! -4,-152 11,-112 13,-62 8,-16!"
        plate.part(blade, BLUE, 90, gap=2.2, bend=0)
        plate.line("0,-22 3,-62 -1,-108 -15,-150", 1.8, WHITE)
        braid(plate, "0,-14 0,17", 7)
        plate.part(oval(-1, 19, 5.5), YELLOW, 30, gap=2)
        plate.part(band("-21,-10 -13,-18 0,-17 13,-16 21,-24", 4, 8, 4), YELLOW, 80, gap=2)
        jewel(plate, 0, -18, 6)
    with hands.at_wrist(plate, arm, -6, scale=0.95):
        hands.fist(plate)
    cuff(plate, arm, YELLOW, 0.9)


def _head(plate: Plate) -> None:
    with plate.at(128, 91, 1.13, -6, flip=True):
        saracen(plate)
        plume(plate, "8,-32 3,-48 -12,-55 -30,-45", 15, RED)
        turban = "-21,-6! -29,-16 -27,-32 -12,-43 8,-44 22,-36 26,-24 18,-13! 8,-18! -6,-14"
        folds = (
            "-24,-12 -8,-19 7,-24|-27,-22 -10,-28 6,-29|-22,-33 -8,-37 6,-34|11,-23 17,-19 21,-18|10,-36 18,-32 23,-25"
        )
        cloth(plate, turban, BLUE, folds, hatch=60, depth=2)
        jewel(plate, 9, -28, 6.4)
