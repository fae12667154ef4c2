"""The king of swords: full face, sword upright, a white cross on his breast."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid
from resources.decks.kit.geometry import band, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from .dress import clasp, drape, ermine, gems, scrollwork, wrist
from .heads import kings


def draw(plate: Plate) -> None:
    _mantle(plate)
    _cuirass(plate)
    with plate.at(142, 65, 0.66):
        kings.of_swords(plate)
    _sword_arm(plate)


def _mantle(plate: Plate) -> None:
    for ribbon, ink in (("160,52 186,66 208,54 230,60 248,50", RED), ("160,56 184,58 204,76 226,76 244,88", YELLOW)):
        plate.part(band(ribbon, 5, 9, 4, 10, 1), ink, 70, gap=1.8, outline=1)
    mantle = "120,100! 166,100! 200,110 224,136 240,190 248,256! 34,256! 44,196 62,140 86,112"
    drape(plate, mantle, GREEN, "76,140 66,200 62,256|52,210 46,256")
    ermine(plate, "200,130! 220,150 232,200 238,256! 186,256!", "210,200 210,256")
    scrollwork(plate, "212,124 228,160 238,206 242,256", 10)


def _cuirass(plate: Plate) -> None:
    ermine(plate, "84,130! 66,180 54,256! 100,256!")
    drape(
        plate,
        "96,114! 80,126 73,160 68,204 70,256! 92,256! 93,206 102,170",
        RED,
        "74,208 82,208 92,204|84,134 82,150 83,172",
    )
    gems(plate, "73,150 86,155 99,153", 11, BLUE)
    gems(plate, "68,244 80,246 93,244", 10, BLUE)
    with plate.at(142, 0):
        folds = "-30,230 -36,256|-12,232 -14,256|10,232 12,256|30,230 36,256"
        drape(plate, symmetric("0,220! 42,220! 52,256! 0,256!"), RED, folds)
        drape(plate, symmetric("0,100! 24,102! 48,114 49,160 42,216! 0,222"), BLUE)
        scrollwork(plate, "-44,214 0,220 44,214", 16)
        for hem in ("-45,205 0,211 45,205", "-45,223 0,229 45,223"):
            braid(plate, hem, 4.6, GREEN, 18, YELLOW)
        for _ in plate.both_sides():
            scrollwork(plate, "34,121 31,160 28,204", 10)
            clasp(plate, 33, 121, 7)
        with plate.at(-2, 148, 0.94):
            plate.part(symmetric("0,-21! 19,-21! 19,4 12,16 0,23!"), YELLOW, outline=1.2)
            plate.part(symmetric("0,-17! 15,-17! 15,3 9.6,13 0,18.4!"), RED, outline=0.8, cast=False)
            cross = symmetric("0,-17! 3.6,-17! 3.6,-5.6! 15,-5.6! 15,1.6! 3.6,1.6! 3.6,16.6! 0,18.4!")
            plate.part(cross, WHITE, outline=0.7, cast=False)


def _sword_arm(plate: Plate) -> None:
    sleeve = "184,144! 214,146! 216,176 206,197 180,203 140,201 96,198! 96,176! 140,175 180,172!"
    folds = (
        "204,188 192,178 180,172|184,196 180,184 179,173|208,168 196,168 184,171|"
        "130,194 150,190 168,180|112,182 126,184 142,180"
    )
    drape(plate, sleeve, RED, folds, 110)
    drape(
        plate,
        "186,114! 204,118 215,134 217,152! 198,157 180,152! 179,130",
        RED,
        "192,122 190,136 191,150|202,124 205,138 205,152",
    )
    gems(plate, "179,152 198,157 218,152", 11, BLUE)
    signs.sword(plate, 62, 116, 196, -3, breadth=0.92)
    with wrist(plate, 86, 186, 178, flip=True):
        hands.fist(plate)
