"""The knight of cups: a gentleman in a lace collar, whose horse tosses its head."""

from resources.decks.kit import hands
from resources.decks.kit.costume import braid, ruff
from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from . import horse
from .dress import dagging, drape, gems, wrist
from .heads import knights


def draw(plate: Plate) -> None:
    _rider(plate)
    _horse(plate)
    _rein_arm(plate)
    with plate.at(88, 66, 0.59):
        knights.of_cups(plate)
    signs.cup(plate, 220, 64, 90)


def _rider(plate: Plate) -> None:
    drape(plate, "116,110! 134,120 146,150 150,190! 110,190!", BLUE, "128,130 132,156 130,180")
    drape(plate, "48,204! 124,204! 140,256! 24,256! 32,226", GREEN, "54,218 44,238 42,256|76,220 72,256|98,220 102,256")
    doublet = "68,98! 104,98! 126,112 128,160 122,208! 86,214 48,208! 42,160 42,114"
    drape(plate, doublet, BLUE, "108,150 110,180 106,206|70,150 72,180 76,208")
    braid(plate, "91,112 95,160 92,210", 7, YELLOW, 12)
    gems(plate, "46,207 86,214 124,207", 11)


def _horse(plate: Plate) -> None:
    neck = "98,256! 112,206 122,160 138,130 160,119 182,140 182,176 190,208 208,234 213,256!"
    horse.hide(plate, neck, horse.TAN, "152,152 150,186 158,222|172,180 174,204 186,232", 160)
    horse.mane(plate, "108,226 118,168 134,132 156,119", 11, 32, -4)
    dagging(plate, "112,222 156,238 204,228", 18, BLUE, RED)
    with plate.at(160, 121, 0.97, 29):
        horse.profile_head(plate, horse.TAN, YELLOW)
    braid(plate, "221,181 200,202 156,204 112,190", 4.4, YELLOW)


def _rein_arm(plate: Plate) -> None:
    sleeve = "50,109! 34,120 24,150 21,182 32,201 56,205 80,200! 77,177! 52,176! 58,150 60,126"
    drape(
        plate,
        sleeve,
        BLUE,
        "30,188 42,180 52,176|46,198 48,186 53,177|42,126 36,150 40,172|28,164 40,170 50,175|66,198 62,188 62,180",
    )
    braid(plate, "110,196 104,216 108,232 116,220 112,198", 3.4)
    with wrist(plate, 88, 188, -4):
        hands.fist(plate)
    ruff(plate, "70,99 86,108 102,101", "38,118 60,138 92,142 116,134 132,116", 11, eyelets=True)
