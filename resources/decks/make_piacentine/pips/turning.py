"""Round vessels, as if turned on a lathe, and ornament wrapped round them."""

from dataclasses import dataclass

import numpy as np

from resources.decks.kit.geometry import Points, Shape, box, curve, spline
from resources.decks.kit.plate import Plate

_TILT = 0.15
"""The near side of a ring dips by this share of its radius."""


@dataclass(frozen=True)
class Turned:
    """This is one course of a vessel about x = 0."""

    profile: str
    """The profile is the right edge, from the top down."""

    def wrap(self, shape: Shape, turn: float = 0, span: float = 100) -> Points:
        """Lay a shape drawn from -50 to 50 across and 0 to 100 down over `span` degrees of the surface at `turn`."""
        edge, points = curve(self.profile), spline(shape)
        depths = np.linspace(0, 100, len(edge))
        radius, level = (np.interp(points[:, 1], depths, edge[:, axis]) for axis in (0, 1))
        bearing = np.radians(np.clip(turn + points[:, 0] * span / 100, -90, 90))
        return np.column_stack([radius * np.sin(bearing), level + radius * _TILT * np.cos(bearing)])

    def body(self, plate: Plate, fill: str, tone: float = 0) -> None:
        plate.part(self.wrap(box(-50, 0, 50, 100), span=180), fill, 90, gap=2.3, bend=0.1, tone=tone)

    def repeat(
        self, plate: Plate, motif: Shape, count: int, fill: str, outline: float = 0.9, *, shaded: bool = False
    ) -> None:
        """Draw `count` copies of a motif side by side round the half that shows."""
        span = 180 / count
        for turn in np.arange(span / 2 - 90, 90, span):
            hatch = 90 if shaded else None
            plate.part(self.wrap(motif, turn, span), fill, hatch, outline=outline, gap=1.9, bend=0.2, tone=turn / 400)
