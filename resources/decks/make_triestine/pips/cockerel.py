"""The cockerel of the aces of swords and batons."""

from resources.decks.kit.geometry import band, oval
from resources.decks.kit.inks import BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..pattern import OCHRE

# From the lowest feather of the tail to the great sickle.
_TAIL = (
    ("-14,-46 -28,-48 -37,-40 -38,-28", GREEN),
    ("-14,-49 -29,-58 -42,-52 -46,-36", RED),
    ("-13,-52 -27,-69 -43,-67 -50,-48", BLUE),
    ("-12,-54 -24,-80 -42,-82 -51,-63", GREEN),
    ("-10,-56 -16,-86 -33,-98 -49,-84", BLUE),
)


def cockerel(plate: Plate) -> None:
    """Draw a cockerel crowing to the right with one foot raised.

    He stands on the origin, 125 high, from x = -52 to 38.
    """
    for spine, ink in _TAIL:
        plate.part(band(spine, 7, 10, 10, 7, 0.6), ink, outline=1.1)
        plate.line(spine, 0.9)
    _legs(plate)
    body = "-21,-60! -8,-62 4,-78! 27,-80! 32,-61 27,-43 13,-32 7,-22! -1,-22! -7,-32 -18,-42"
    plate.part(body, RED, 70, gap=2.2, tone=-0.1)
    for x, y in ((25, -60), (22, -52), (17, -44), (9, -37), (3, -30)):
        plate.line(f"{x - 3},{y - 2} {x - 1},{y + 2} {x + 3.6},{y}", 1)
    plate.part("14,-64 16,-52 6,-41 -10,-37 -25,-40! -17,-45! -25,-48! -14,-54 -2,-66", GREEN, outline=1.2)
    plate.fan("8,-44 -6,-40 -20,-41", "0,-56 -9,-52 -19,-49", 4, 1.1)
    plate.part("14,-65 15.6,-53 10,-47! 7,-51! 2,-48! 1,-54! -5,-53! -4,-64", BLUE, outline=1)
    _head(plate)


def _legs(plate: Plate) -> None:
    for toe in ("25,-22 32,-21 35,-15", "25,-22 29,-16 28,-10", "25,-22 22,-16 19,-14"):
        plate.part(band(toe, 3.4, 2.8, 0.8), YELLOW, outline=0.8)
    plate.part(band("13,-36 19,-29 26,-21.5", 5.5, 4, 4), YELLOW, outline=0.9)
    for toe in ("3,-3 10,-4.4 17,-3", "3,-3 9,-.6 15,1", "3,-3 -2,-1.6 -7,0", "2,-11 -2,-11 -6,-14"):
        plate.part(band(toe, 3.6, 2.8, 0.8), YELLOW, outline=0.8)
    plate.part(band("3,-24 2,-14 3.4,-2", 5.6, 4, 4.4), YELLOW, outline=0.9)
    plate.line("0,-18 4.4,-18|0,-14.6 4.2,-14.6|.6,-11 4.6,-11|1,-7.6 5,-7.6", 0.6)


def _head(plate: Plate) -> None:
    comb = (
        "11,-102! 3,-104 2,-109! 8,-110! 5,-115 7,-119! 12,-115! 12,-122 16,-125! 19,-117! 23,-123! 25,-115! 30,-117!"
    )
    plate.part(comb + " 28,-106!", RED, outline=1)
    plate.part("25,-108! 32,-107.6 38,-104! 28,-102! 35,-98! 25,-97!", YELLOW, outline=0.9)
    hackle = "30.6,-72! 25,-77! 25,-65! 19,-72! 15,-61! 11,-69! 4,-59! 2,-67! -7,-60!"
    plate.part(f"12,-107 21,-110 27,-106! 26,-92 {hackle} 3,-78 7,-96", OCHRE, outline=1.1)
    plate.fan("11,-99 7,-82 0,-67", "22,-92 23,-84 26,-75", 6, 1)
    plate.part("20,-99! 27,-98! 30,-90 27,-85 23.6,-89! 20,-88 18.6,-93", RED, outline=0.9)
    plate.part(oval(20.6, -103, 2.9), WHITE, outline=0.8)
    plate.dot(21.1, -103, 1.6)
