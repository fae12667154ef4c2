"""Cloth, hair and rings."""

from collections.abc import Sequence

import numpy as np

from resources.decks.kit.geometry import Points, Shape, oval
from resources.decks.kit.plate import Plate

from .flesh import CONTOUR

LINEN = "#fbf7ec"
JET = "#221b1a"
SHEEN = "#6f7385"


def cloth(plate: Plate, outline: Shape, ink: str, hatch: float = 60, patches: Sequence[tuple[Shape, str]] = ()) -> None:
    plate.part(outline, ink, hatch, tone=0.02, auto=0.6, gap=4.2, outline=CONTOUR, patches=patches)


def hair(plate: Plate, outline: Shape, ink: str, patches: Sequence[tuple[Shape, str]] = ()) -> None:
    plate.part(outline, ink, outline=2.2, patches=patches)


def ring(x: float, y: float, radius: float, radius_y: float, width: float) -> Points:
    """Return a hoop as one outline: round the outside, then back round the inside."""
    outer, inner = (oval(x, y, radius + side, radius_y + side) for side in (width / 2, -width / 2))
    return np.vstack([outer, outer[:1], inner[:1], inner[::-1]])


def gold_ring(plate: Plate, x: float, y: float, radius: float, radius_y: float, width: float, ink: str) -> None:
    plate.flat(ring(x, y, radius, radius_y, width + 2))
    plate.flat(ring(x, y, radius, radius_y, width), ink)
