"""Hair, in the greys of the pattern."""

import numpy as np

from resources.decks.kit.geometry import band, curve, normals, resample
from resources.decks.kit.plate import Plate

IRON = "#77726f"
ASH = "#9d968c"
SILVER = "#d3d2cf"
UMBER = "#86705c"


def locks(plate: Plate, first: str, last: str, count: int, ink: str, wave: float = 1.5, width: float = 12) -> None:
    """Draw overlapping locks, blended between two curves from root to tip; those along `last` lie on top."""
    start, end = resample(curve(first), 60), resample(curve(last), 60)
    fall = np.linspace(0, 1, 60)
    plate.flat(np.vstack([start[:54], end[53::-1]]))
    for index, share in enumerate(np.linspace(0, 1, count)):
        spine = start * (1 - share) + end * share
        spine = spine + normals(spine) * (wave * np.sqrt(fall) * np.sin(fall * 14 + index * 0.7))[:, None]
        spine = spine[: 60 - index * 3 % 5]
        plate.part(band(spine, width * 0.7, width, width, width * 0.9, 1.5), ink, outline=0.8)
        # The strands break at the same height in every lock, which reads as a sheen.
        for strand, side in enumerate((-0.24, 0.02, 0.26)):
            thread = spine + normals(spine) * side * width
            plate.line(thread[: 20 + 3 * strand], 0.6)
            plate.line(thread[23 + 2 * strand : -7], 0.65)


def curls(plate: Plate, places: str, ink: str, radius: float = 7) -> None:
    """Draw ringlets centred on each "x,y"."""
    for index, place in enumerate(places.split()):
        x, y = map(float, place.split(","))
        with plate.at(x, y, radius / 7, index * 47 % 90 - 45):
            plate.part("0,-7 6.4,-3 6,4 0,7.4 -6.4,4 -6.6,-3", ink, outline=0.8, cast=False)
            plate.line("-2,-6 -4.6,0 -1.6,4.6 3.2,3.4 3.4,-1 0.4,-2 -0.6,1", 0.95)
            plate.line("2,-5.4 -1.6,-3.4 -2.4,1", 0.5)
