"""Cloth and hair."""

from collections.abc import Sequence

from resources.decks.kit.geometry import Shape
from resources.decks.kit.plate import Plate

from .flesh import CONTOUR

LINEN = "#fbf7ec"
JET = "#221b1a"
SHEEN = "#6f7385"


def cloth(plate: Plate, outline: Shape, ink: str, hatch: float = 60, patches: Sequence[tuple[Shape, str]] = ()) -> None:
    plate.part(outline, ink, hatch, tone=-0.06, auto=0.6, gap=4.2, outline=CONTOUR, patches=patches)


def hair(plate: Plate, outline: Shape, ink: str, patches: Sequence[tuple[Shape, str]] = ()) -> None:
    plate.part(outline, ink, outline=2.2, patches=patches)
