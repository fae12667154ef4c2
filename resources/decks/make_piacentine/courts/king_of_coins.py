"""The king of coins: in profile, wrapped in ermine, with his axe."""

from resources.decks.kit import hands
from resources.decks.kit.geometry import band, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from .. import signs
from .dress import clasp, drape, ermine, gems, scrollwork, wrist
from .heads import kings


def draw(plate: Plate) -> None:
    _robes(plate)
    _axe_arm(plate)
    _cape(plate)
    with plate.at(117, 66, 0.67, -4):
        kings.of_coins(plate)
    signs.coin(plate, 217, 57, 78)


def _robes(plate: Plate) -> None:
    cloak = "94,100! 68,108 48,134 32,180 22,222 19,256! 90,256!"
    drape(plate, cloak, RED, "66,120 46,170 34,256|52,190 46,224 46,256", 140)
    ermine(plate, "150,150! 174,170 182,210 186,256! 150,256!")
    drape(plate, "150,176! 172,186 178,204! 194,211! 191,233! 168,230 150,214!", BLUE, "168,220 172,210 178,204")
    tunic = "84,116! 150,116! 162,170 158,212 164,256! 76,256! 82,200"
    drape(plate, tunic, GREEN, "104,176 106,206|124,190 124,208|104,222 100,256|126,224 126,256|146,222 150,256")
    scrollwork(plate, "86,208 126,215 159,210", 15)
    drape(
        plate,
        "54,186! 88,194! 86,214 104,238 108,256! 74,256! 54,222",
        BLUE,
        "60,214 72,212 84,214|70,232 80,224 86,216|82,240 90,256",
    )
    drape(plate, "80,120! 62,144 50,188! 70,198 92,198! 100,160", GREEN, "76,144 68,168 66,192|88,156 84,178 82,196")
    gems(plate, "49,187 70,197 93,198", 12)


def _axe_arm(plate: Plate) -> None:
    plate.part(band("223,130 223,256", 6.4, 6.4), YELLOW, 90, gap=1.7, bend=0)
    with plate.at(223, 148):
        blade = "0,-6! -12,-9 -21,-25! -33,-11 -35,6 -30,20 -20,29! -13,11 0,6!"
        plate.part(blade, BLUE, 10, gap=1.9)
        plate.line("-23,-19 -30,-7 -31,7 -23,23", 1.6, WHITE)
        plate.part("0,-4! 11,-3 16,-8! 31,1! 16,8! 11,3 0,4!", BLUE, 0, gap=1.8)
        plate.part(symmetric("0,-48! 7,-26! 3,-17 4,12! 0,12!"), BLUE, 90, gap=1.7, bend=0)
        clasp(plate, 0, 0, 6)
    with wrist(plate, 202, 222, 3):
        hands.fist(plate)


def _cape(plate: Plate) -> None:
    cape = "94,102! 132,102! 154,116 170,144 178,176 172,196! 146,194 116,176 94,150 80,120!"
    ermine(plate, cape, "98,140 122,166 158,180")
    gems(plate, "84,118 112,136 140,136 161,126", 10, BLUE)
    clasp(plate, 146, 146, 10)
    clasp(plate, 80, 116, 10, GREEN)
