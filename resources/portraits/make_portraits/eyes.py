"""Eyes and brows. Each is drawn as the one on the right of the picture, with x running away from the nose."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from resources.decks.kit.clipping import overlap
from resources.decks.kit.geometry import Floats, Points, band, curve, oval, resample
from resources.decks.kit.inks import BLACK, PAPER
from resources.decks.kit.plate import Plate

from .flesh import Skin
from .mood import Mood

_HALF_WIDTH = 14


class Temper(Enum):
    SCOWL = auto()
    DISMAY = auto()
    DISDAIN = auto()
    """The left brow scowls and the right one rises."""


@dataclass(frozen=True)
class Eyes:
    left: float
    right: float
    y: float
    iris: str
    size: float = 1
    opening: float = 6.5
    """This is the height of the upper lid."""
    slant: float = 0
    """The outer corners droop by this many degrees."""
    far: float = 1
    """A turned head narrows the left eye by this much."""
    gaze: float = 0
    aged: bool = False
    lashes: bool = False
    temper: Temper = Temper.SCOWL
    laughs: bool = False
    """This says whether the eyes shut when the sitter is glad."""

    def draw(self, plate: Plate, skin: Skin, mood: Mood) -> None:
        for is_left in self._each(plate):
            with plate.at(angle=self.slant):
                plate.flat(f"-17,4 -17,-8 -8,{-self.opening - 7} 7,{-self.opening - 5} 16,-3 0,0", skin.shade)
                plate.fan("-19,-4 -17,-9 -13,-13", "-17,5 -15,-1 -11,-6", 3, 0.7)
                if mood is Mood.GLAD and self.laughs:
                    plate.line("-14,3 -6,-3.5 5,-4 16,3", 4.4)
                    plate.line("-8,6 2,3.5 12,6", 1.2)
                else:
                    self._open_eye(plate, mood, is_left)
                if self.aged:
                    plate.line("-8,8 2,11 13,7|16,1 20,1 24,3|15,4 19,6 22,10", 1.1)
                if self.lashes:
                    plate.line("7,-4 13,-0.5 19,-3", 2.8)

    def brows(self, plate: Plate, mood: Mood, spine: str, *widths: float, ink: str, bushy: bool = False) -> None:
        """Draw the brows. `spine` is the calm brow, from the nose outwards."""
        calm = curve(spine)
        for is_left in self._each(plate):
            points = calm.copy()
            points[:, 1] -= self._lift(mood, is_left, np.linspace(0, 1, len(calm)))
            plate.part(band(points, *widths), ink, outline=1.5 if bushy else 0, cast=False)
            if bushy:
                for x, y in resample(points, 8)[:-1]:
                    plate.line(f"{x},{y + 2.5} {x + 3},{y - 1} {x + 7},{y - 2.5}", 1)
            if self._scowls(mood, is_left):
                x, y = points[0]
                plate.line(f"{x - 1},{y - 17} {x - 4},{y - 9} {x - 3},{y}", 1.7)

    def _each(self, plate: Plate) -> Iterator[bool]:
        """Run a loop's body about each eye, yielding True for the left."""
        for is_left, x, stretch in ((True, self.left, self.far), (False, self.right, 1)):
            with plate.at(x, self.y, self.size, flip=is_left, stretch=stretch):
                yield is_left

    def _scowls(self, mood: Mood, is_left: bool) -> bool:
        return mood is Mood.VEXED and (self.temper is Temper.SCOWL or (self.temper is Temper.DISDAIN and is_left))

    def _lift(self, mood: Mood, is_left: bool, outwards: Floats) -> Floats:
        if self._scowls(mood, is_left):
            return 3 - 13 * (1 - outwards) ** 1.5
        if mood is not Mood.VEXED:
            return 6 - 4 * outwards**2 if mood is Mood.GLAD else np.zeros_like(outwards)
        if self.temper is Temper.DISMAY:
            return 17 * (1 - outwards) ** 2.4 - 5
        return np.asarray(3 + 9 * np.sin(outwards * 2.6))

    def _open_eye(self, plate: Plate, mood: Mood, is_left: bool) -> None:
        inner, outer = self.opening, self.opening * 0.9
        if self._scowls(mood, is_left):
            inner *= 0.42
        elif mood is Mood.VEXED and self.temper is Temper.DISMAY:
            outer *= 0.45
        upper = _lid(-inner, -outer)
        lower = _lid(*mood.pick((3.9, 4.6), (1.6, 1.4), (3.6, 3.8)))
        white = np.vstack([upper, lower[::-1]])
        gaze = -self.gaze if is_left else self.gaze
        plate.flat(white, PAPER)
        for radius, ink in ((6.6, BLACK), (5.5, self.iris), (3.4, BLACK)):
            plate.flat(overlap(white, oval(gaze, -1.7, radius)), ink)
        plate.dot(gaze + (2 if is_left else -2), -2.4, 1.3, PAPER)
        plate.line(upper - (0, 0.6), 3.8 if self.lashes else 3.1)
        plate.line(lower, 1.2)
        plate.line(upper[4:] * (1.08, 1) - (0, 4.6), 1.1)


def _lid(inner: float, outer: float) -> Points:
    return curve(f"{-_HALF_WIDTH},2 -5.5,{inner} 5,{outer} {_HALF_WIDTH},1")
