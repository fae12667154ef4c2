"""The king of batons: in profile, his cloak pinned at the shoulder like a general's."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid
from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from .dress import brocade, clasp, drape, gems, scrollwork, wrist
from .heads import kings


def draw(plate: Plate) -> None:
    _tunic(plate)
    _hanging_arm(plate)
    _cloak(plate)
    with plate.at(147, 66, 0.67, 3, flip=True):
        kings.of_batons(plate)
    _club_arm(plate)


def _tunic(plate: Plate) -> None:
    cloak = "176,102! 210,112 234,146 248,200 255,256! 26,256! 42,208 74,156 102,118"
    drape(plate, cloak, RED, "236,180 244,220 246,256|52,200 42,230 40,256|66,214 62,256", 140)
    drape(plate, "90,160! 116,160! 116,204 104,214 78,204! 78,183! 88,183!", BLUE, "104,202 98,190 89,183", depth=4)
    tunic = "110,120! 196,116! 200,170 194,210 202,256! 102,256! 111,210 106,166"
    drape(plate, tunic, GREEN, "174,156 172,184 166,208|124,180 126,206|124,224 118,256|180,226 186,256")
    brocade(plate, tunic, YELLOW, 13)
    gems(plate, "110,207 150,213 196,206", 12)
    braid(plate, "109,218 150,234 200,240", 9, BLUE, 12, YELLOW)
    clasp(plate, 146, 213, 10, BLUE)


def _hanging_arm(plate: Plate) -> None:
    sleeve = "196,118! 214,126 226,154 236,192 234,224 226,256! 200,256! 206,224 204,198 192,166 186,136"
    folds = (
        "228,196 216,198 204,200|226,214 216,206 205,201|202,170 212,182 224,186|"
        "222,226 216,240 214,256|202,126 208,138 210,150"
    )
    drape(plate, sleeve, BLUE, folds, 150)
    scrollwork(plate, "190,163 210,161 227,153", 14)


def _cloak(plate: Plate) -> None:
    swag = "132,100! 172,100! 198,112! 184,140 152,164 116,178 84,180! 84,146 100,118"
    folds = "188,118 150,136 104,130|186,124 148,148 96,148|180,134 144,160 92,166|166,116 138,122 114,116"
    drape(plate, swag, RED, folds, 70, 6)
    braid(plate, "197,114 183,140 152,163 116,177 84,179", 5, YELLOW, 24)
    clasp(plate, 195, 116, 11, GREEN)


def _club_arm(plate: Plate) -> None:
    signs.baton(plate, 48, 121, 200, -2)
    with wrist(plate, 71, 193, -178, flip=True):
        hands.fist(plate)
