"""The king of cups: he lifts his cup, a long sceptre across his breast."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid, buttons
from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from .dress import brocade, drape, ermine, gems, scrollwork, wrist
from .heads import kings


def draw(plate: Plate) -> None:
    _robe(plate)
    _cup_arm(plate)
    with plate.at(130, 66, 0.66, 6):
        kings.of_cups(plate)
    _sceptre_arm(plate)


def _robe(plate: Plate) -> None:
    robe = "104,100! 146,102! 168,116 172,180 174,256! 84,256! 82,180 80,114"
    drape(plate, robe, GREEN, "116,226 114,256|142,226 145,256")
    brocade(plate, "100,112! 156,112! 156,204! 104,204!", YELLOW, 9)
    buttons(plate, "127,128 131,196", 8, WHITE)
    gems(plate, "100,208 130,212 160,208", 16, YELLOW, RED)
    for stole in ("96,105 94,170 98,256", "154,107 162,170 164,256"):
        scrollwork(plate, stole, 17)


def _cup_arm(plate: Plate) -> None:
    ermine(plate, "190,160! 222,160! 238,202 244,256! 190,256!", "216,200 220,228 220,256")
    drape(plate, "188,196! 194,168 201,146! 223,148! 222,176 210,206!", GREEN, "214,160 212,178 204,196", depth=4)
    sleeve = "166,114! 182,126 190,150 194,168! 206,190 212,222 210,256! 172,256! 172,180"
    drape(plate, sleeve, RED, "176,140 180,170 186,186|192,186 198,220 196,256|180,200 183,228 182,256", 140)
    braid(plate, "193,166 206,190 212,222 210,256", 6, YELLOW, 16)
    signs.cup(plate, 222, 71, 98)
    with plate.at(213, 134, 1.15):
        hands.bearing(plate)
    gems(plate, "200,143 212,143 224,145", 11)


def _sceptre_arm(plate: Plate) -> None:
    mantle = "88,108! 66,118 48,146 30,194 19,256! 86,256! 88,190"
    drape(
        plate, mantle, RED, "72,126 58,164 54,196|80,150 74,176 70,194|44,176 34,216 31,256|52,210 46,234 46,256", 140
    )
    ermine(plate, "88,176! 68,188 54,220 50,256! 92,256! 90,214", "76,224 74,256")
    with plate.at(44, 48, angle=-25):
        plate.part(band("0,0 0,236", 6.4, 6.4), RED, 90, gap=1.7, bend=0)
        for _ in plate.both_sides():
            plate.part("0,-4! 5,-17 13,-19 15,-11! 10,-12 6,-3!", YELLOW, 60, gap=1.6, outline=1)
        plate.part(symmetric("0,-34! 5.6,-20 2,-4! 0,-4!"), YELLOW, 90, gap=1.6, outline=1)
        for y, radius in ((-2, 8), (5, 6), (60, 5.4), (120, 5.4)):
            plate.part(oval(0, y, radius, 3.6), YELLOW, outline=1)
    drape(plate, "80,194! 88,217! 72,222 54,218! 58,204 66,192!", GREEN, "78,200 72,208 62,212", depth=3)
    braid(plate, "88,176 68,188 54,220 50,256", 6, YELLOW, 16)
    with wrist(plate, 93, 202, -22):
        hands.fist(plate)
