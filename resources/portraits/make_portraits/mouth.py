"""Lips, and the whiskers that move with them."""

from dataclasses import dataclass

import numpy as np

from resources.decks.kit.clipping import overlap
from resources.decks.kit.geometry import Points, Shape, spline
from resources.decks.kit.inks import PAPER
from resources.decks.kit.plate import Plate

from .flesh import Skin
from .mood import Mood

_THROAT = "#4a1414"
_ACROSS = np.linspace(-1, 1, 41)


@dataclass(frozen=True)
class Mouth:
    x: float
    y: float
    left: float
    right: float
    """The mouth reaches this far to each side of its middle."""
    upper: float = 3
    lower: float = 5
    """These are the thicknesses of the lips."""
    grin: float = 13
    """The mouth opens this far when glad."""
    smirk: float = 0
    """The right corner is this much higher."""
    paint: str | None = None

    def draw(self, plate: Plate, skin: Skin, mood: Mood) -> None:
        arch = 1 - _ACROSS**2
        bow = np.exp(-((_ACROSS / 0.16) ** 2))
        xs = self.x + _ACROSS * np.interp(_ACROSS, (-1, 1), (self.left, self.right)) * mood.pick(1, 1.22, 0.95)
        ys = self.y + mood.pick(-2.6, -6.5, 9) * _ACROSS**2 - mood.pick(0, 2, 2) - self.smirk * _ACROSS.clip(0) ** 2
        top = np.column_stack([xs, ys + mood.pick(1.2, 0.4, 0) * bow])
        bottom = _moved(top, mood.pick(0, self.grin, 0) * arch**0.75)
        thinning = mood.pick(1, 0.75, 0.85)
        above = _moved(top, -self.upper * thinning * (arch**1.2 * 1.15 - 0.4 * bow))
        below = _moved(bottom, self.lower * thinning * arch)
        plate.flat(
            _between(below[10:-10], _moved(below, 4.5 * np.sqrt((1 - 4 * _ACROSS**2).clip(0)))[10:-10]), skin.shade
        )
        plate.flat(_between(above, below), self.paint or skin.lip)
        if mood is Mood.GLAD:
            opening = _between(top, bottom)
            plate.flat(opening, _THROAT)
            plate.flat(overlap(opening, _between(_moved(top, -1)[4:-4], _moved(top, self.grin * 0.52)[4:-4])), PAPER)
            plate.line(bottom, 1.6)
        plate.line(top, mood.pick(2.3, 2.2, 3.8))
        plate.line(below[10:-10], 1.4)
        for (x, y), side in ((top[0], -1), (top[-1], 1)):
            plate.line(f"{x - side},{y - 3} {x + side * 1.5},{y - 0.5} {x + side * 2},{y + 3}", 1.5)

    def carry(self, shape: Shape, mood: Mood, closed: bool = True) -> Points:
        """Move a moustache, or a stroke of it, up and down with the corners of the mouth."""
        points = spline(shape, closed)
        outwards = ((points[:, 0] - self.x) / max(self.left, self.right)) ** 2
        return _moved(points, mood.pick(-0.8, -4, 3.8) * outwards + mood.pick(1.8, -2, -2.5))


def _moved(points: Points, down: Points | float) -> Points:
    return np.column_stack([points[:, 0], points[:, 1] + down])


def _between(upper: Points, lower: Points) -> Points:
    return np.vstack([upper, lower[::-1]])
