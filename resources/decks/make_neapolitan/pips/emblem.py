"""Our emblem, where a printed pack has its maker's mark: Vesuvius over the bay."""

from resources.decks.kit.inks import BLUE
from resources.decks.kit.plate import Plate


def emblem(plate: Plate, x: float, y: float) -> None:
    """Draw the emblem low, wide and in blue line alone, like a stamp. No pip is, so nobody counts it as one."""
    with plate.at(x, y + 6):
        plate.line("-92,10 -58,5 -34,-6 -21,-16|-23,-16 -14,-13 -7,-7|-9,-7 -1,-15 6,-24", 2.2, BLUE)
        plate.line("4,-24 11,-22 19,-24|17,-25 32,-7 58,4 92,10", 2.2, BLUE)
        plate.fan("12,-20 13,-7 17,6", "18,-19 34,-1 60,7", 7, 0.9, BLUE)
        plate.fan("-21,-12 -34,-1 -54,7", "-18,-11 -20,-2 -24,6", 4, 0.9, BLUE)
        plate.line("11,-27 12,-34 21,-38 36,-36 52,-40|14,-27 21,-32 34,-31 46,-33", 1.3, BLUE)
        plate.line("-104,11 0,10 104,11", 1.8, BLUE)
        for reach, depth in ((78, 17), (52, 23), (26, 29)):
            for left in range(-reach, reach, 26):
                plate.line(
                    f"{left + 2},{depth} {left + 9},{depth - 2} {left + 16},{depth + 1} {left + 24},{depth - 1}",
                    1.4,
                    BLUE,
                )
