"""What stands where a printed pack has its maker's mark: a lugger of the upper Adriatic, in a laurel wreath."""

from resources.decks.kit.clipping import overlap
from resources.decks.kit.foliage import laurel
from resources.decks.kit.geometry import box, oval
from resources.decks.kit.inks import BLACK, BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate


def emblem(plate: Plate, x: float, y: float, scale: float = 1) -> None:
    """Draw the emblem, about 120 wide and 100 high, and open in outline so that nobody counts it as a pip."""
    with plate.at(x, y + 6 * scale, scale, weight=0.8):
        _lugger(plate)
        plate.part(overlap(oval(0, 6, 42, 22), box(-50, 14, 50, 30)), BLUE, outline=1)
        plate.line("-30,18 -24,17 -18,18.5 -12,17|-4,18 2,17 8,18.5 14,17|19,18.5 25,17 30,18", 1.1, WHITE)
        plate.line("-18,22.5 -12,21.5 -6,23|2,23 8,21.5 15,22.5", 1.1, WHITE)
        for _ in plate.both_sides():
            laurel(plate, "3,37 26,33 46,17 53,-8", 6, 14)
            plate.part("0,37! 8,41 17,41! 15,44! 18,48! 7,46", RED, outline=0.9)
        plate.part(oval(0, 37.5, 3.2), RED, outline=0.9)


def _lugger(plate: Plate) -> None:
    for x, top in ((11, -55), (-17, -35)):
        plate.flat(box(x - 0.7, top, x + 0.7, 8))
    plate.part("11,-53! 18,-55 28,-52! 18,-50.5 11,-48!", BLUE, outline=0.8)
    plate.part("-25,-22! -8,-35! -6,-17 -6,0! -29,0! -29,-11", RED, outline=1.1)
    plate.fan("-21,-24 -24,-12 -24,0", "-12,-31 -11,-15 -11,0", 3, 0.7)
    stripes = [("-9,-29! 40,-50! 40,-40! -9,-23!", RED), ("-9,-7! 40,-7! 40,3! -9,3!", RED)]
    plate.part("0,-32! 28,-47! 31,-24 35,1! -3,1! -4,-15", YELLOW, outline=1.1, patches=stripes)
    plate.fan("5,-34 3,-16 4,1", "22,-43 24,-20 28,1", 4, 0.7)
    plate.line("-3,-30 31,-49|-28,-20 -5,-37", 1.8)
    plate.part("-35,-3! -28,3 0,6 27,4 35,0! 29,17! -26,17! -34,9", BLACK)
    plate.line("-31,5 -18,8.6 6,9.6 30,6.6", 1.7, YELLOW)
