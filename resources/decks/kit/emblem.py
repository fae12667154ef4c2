"""Our emblem, where a printed pack has its maker's mark: Vesuvius over the bay, in a laurel wreath."""

from .clipping import overlap
from .foliage import laurel
from .geometry import box, oval
from .inks import BLUE, GREEN, RED, WHITE, YELLOW
from .plate import Plate


def emblem(plate: Plate, x: float, y: float) -> None:
    """Draw the emblem, about 110 wide and 80 high, and open in outline so that nobody counts it as a pip."""
    with plate.at(x, y, 0.92, weight=0.8):
        _vesuvius(plate)
        _bay(plate)
        for _ in plate.both_sides():
            laurel(plate, "3,33 26,29 45,15 52,-6", 6, 14)
            plate.part("0,33! 8,37 17,37! 15,40! 18,44! 7,42", RED, outline=0.9)
        plate.part(oval(0, 33.5, 3.2), RED, outline=0.9)


def _vesuvius(plate: Plate) -> None:
    smoke = "6,-14! 5,-21 0,-26! -7,-25 -10,-29! -17,-29 -18,-35 -11,-38! -6,-43 2,-41! 10,-43 15,-38! 21,-34 18,-28"
    plate.part(smoke + " 12,-26! 9,-21 9,-14!", WHITE, 20, outline=1, gap=1.7)
    plate.line("-10,-29 -8,-33 -3,-33|2,-41 4,-37 2,-34|12,-26 11,-31 7,-32", 0.8)
    slopes = "-40,10! -26,2 -15,-9! -11,-8 -6,-3! 3,-15! 7,-13.5 12,-15! 23,-1 40,10!"
    plate.part(slopes, YELLOW, 60, gap=1.8, patches=[("-45,3! -20,5 0,2 20,5 45,2! 45,12! -45,12!", GREEN)])
    plate.line("5,-13 2,-5 -3,1|9,-13 11,-5 16,2|-14,-8 -16,-2 -21,3", 0.9)


def _bay(plate: Plate) -> None:
    plate.part(overlap(oval(0, 2, 42, 22), box(-50, 10, 50, 30)), BLUE, outline=1, cast=False)
    plate.line("-30,14 -24,13 -18,14.5 -12,13|-4,14 2,13 8,14.5 14,13|19,14.5 25,13 30,14", 1.1, WHITE)
    plate.line("-18,18.5 -12,17.5 -6,19|2,19 8,17.5 15,18.5", 1.1, WHITE)
