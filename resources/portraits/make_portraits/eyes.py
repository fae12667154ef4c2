"""Eyes and brows. Each is drawn as the one on the right of the picture, with x running away from the nose."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from resources.decks.kit.clipping import overlap
from resources.decks.kit.geometry import Points, band, curve, oval, resample
from resources.decks.kit.inks import BLACK, PAPER
from resources.decks.kit.plate import Plate

from .flesh import Skin
from .mood import Mood

_HALF_WIDTH = 14


@dataclass(frozen=True)
class Eyes:
    left: float
    right: float
    y: float
    iris: str
    size: float = 1
    opening: float = 6.5
    """The height of the upper lid."""
    slant: float = 0
    """Degrees by which the outer corners droop."""
    far: float = 1
    """How far a turned head narrows the left one."""
    gaze: float = 0
    aged: bool = False
    lashes: bool = False

    def each(self, plate: Plate) -> Iterator[bool]:
        """Runs a loop's body about each eye; True for the left."""
        for is_left, x, stretch in ((True, self.left, self.far), (False, self.right, 1)):
            with plate.at(x, self.y, self.size, flip=is_left, stretch=stretch):
                yield is_left

    def draw(self, plate: Plate, skin: Skin, mood: Mood) -> None:
        for is_left in self.each(plate):
            with plate.at(angle=self.slant):
                self._eye(plate, skin, mood, -self.gaze if is_left else self.gaze)

    def brows(
        self, plate: Plate, mood: Mood, spine: str, *widths: float, ink: str = BLACK, bushy: bool = False
    ) -> None:
        """`spine` is the calm brow, from the nose outwards."""
        points = curve(spine)
        outwards = np.linspace(0, 1, len(points))
        lift = mood.pick(0 * outwards, 4 + 2.5 * np.sin(outwards * 2.6), 3 - 11.5 * (1 - outwards) ** 1.6)
        points = points - np.column_stack([mood.pick(0, 0, 2.5) * (1 - outwards), lift])
        for _ in self.each(plate):
            plate.part(band(points, *widths), ink, outline=1.4 if bushy else 0, cast=False)
            if bushy:
                for x, y in resample(points, 8)[:-1]:
                    plate.line(f"{x},{y + 2.5} {x + 3},{y - 1} {x + 7},{y - 2.5}", 1)
            if mood is Mood.VEXED:
                x, y = points[0]
                plate.line(f"{x - 1},{y - 17} {x - 3},{y - 9} {x - 2},{y}", 1.6)

    def _eye(self, plate: Plate, skin: Skin, mood: Mood, gaze: float) -> None:
        top = self.opening
        upper = _lid(*mood.pick((-top, -top * 0.9), (-top, -top * 0.92), (-top * 0.42, -top * 0.88)))
        lower = _lid(*mood.pick((3.9, 4.6), (0.2, 0.2), (3.6, 3.8)))
        white = np.vstack([upper, lower[::-1]])
        plate.flat(f"-17,3 -17,-8 -8,{-top - 7} 7,{-top - 5} 16,-3 0,0", skin.shade)
        plate.flat(white, PAPER)
        for radius, ink in ((6.6, BLACK), (5.5, self.iris), (3.2, BLACK)):
            plate.flat(overlap(white, oval(gaze, -1.7, radius)), ink)
        plate.dot(gaze - 2, -2.6, 1.3, PAPER)
        plate.line(upper - (0, 0.6), 3.8 if self.lashes else 3.1)
        plate.line(lower, mood.pick(1.2, 1.7, 1.4))
        plate.line(upper[4:] * (1.08, 1) - (0, 4.6), 1.2)
        if self.lashes:
            plate.line("7,-4 13,-1 19,-3.5", 2.8)
        if self.aged:
            plate.line(lower[8:] * (1, 1.3) + (1, 5.5), 1.2)
            plate.line("16,1 20,1 24,3|15,4 19,6 22,10", 1.1)
        if mood is Mood.GLAD:
            plate.line("15,-1 19,-3 23,-3" if self.aged else "-6,6 3,5 12,7", 1.1)


def _lid(inner: float, outer: float) -> Points:
    return curve(f"{-_HALF_WIDTH},2 -5.5,{inner} 5,{outer} {_HALF_WIDTH},1")
