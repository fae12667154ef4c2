"""The canvas a card is drawn on. Later marks lie on top of earlier ones."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .clipping import overlap
from .geometry import Points, Shape, curve, oval, resample, ribbon, spline
from .hatching import Hatching
from .inks import BLACK


@dataclass(frozen=True)
class Mark:
    """A mark is one filled shape, in card coordinates."""

    shape: Points
    fill: str
    outline: float = 0
    casts_shadow: bool = False
    hatching: Hatching | None = None
    patches: tuple[tuple[Points, str], ...] = ()


class Plate:
    """A plate collects marks.

    Line widths and hatch gaps are in card units whatever the scale, as if cut with one burin.
    """

    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self._matrix = np.eye(3)
        self._weight = 1.0

    @cached_property
    def half(self) -> "Plate":
        """Return the upper half of a double-headed card.

        It is cut at the waist, repeated upside down, and lies underneath.
        """
        return Plate()

    @contextmanager
    def at(
        self,
        x: float = 0,
        y: float = 0,
        scale: float = 1,
        angle: float = 0,
        flip: bool = False,
        *,
        stretch: float = 1,
        weight: float = 1,
    ) -> Iterator[None]:
        """Draw about a new origin, scaled and turned clockwise by `angle` degrees.

        `flip` mirrors left and right, `stretch` widens, and `weight` multiplies the widths of lines and outlines.
        """
        cos, sin = np.cos(np.radians(angle)) * scale, np.sin(np.radians(angle)) * scale
        across = -stretch if flip else stretch
        outer = self._matrix, self._weight
        self._matrix = self._matrix @ np.array([[cos * across, -sin, x], [sin * across, cos, y], [0, 0, 1]])
        self._weight *= weight
        try:
            yield
        finally:
            self._matrix, self._weight = outer

    def both_sides(self) -> Iterator[bool]:
        """`for _ in plate.both_sides():` runs its body as written, then mirrored about x = 0."""
        for flip in (False, True):
            with self.at(flip=flip):
                yield flip

    def around(self, count: int, start: float = 0) -> Iterator[int]:
        """`for _ in plate.around(8):` runs its body at equal turns about the origin."""
        for index in range(count):
            with self.at(angle=start + 360 * index / count):
                yield index

    def part(
        self,
        shape: Shape,
        fill: str,
        hatch: float | None = None,
        *,
        tone: float = 0,
        outline: float = 1.25,
        gap: float = 2.7,
        bend: float = 0.55,
        cross: bool = False,
        dark: Sequence[Shape] = (),
        auto: float = 1,
        cast: bool = True,
        patches: Sequence[tuple[Shape, str]] = (),
    ) -> None:
        """Draw an outlined shape of flat colour, shaded like a cushion if `hatch` is given.

        Args:
            shape: Its closed outline.
            fill: Its ink.
            hatch: The direction of the shading lines in degrees; 0 is horizontal.
            tone: Darkness added all over, about -0.3 to 0.5.
            outline: The width of its black edge; 0 for none.
            gap: The distance between shading lines.
            bend: How far those lines curve over the form.
            cross: Cross-hatch the darkest places.
            dark: Shapes to shade more heavily: hollows, muscles.
            auto: The strength of computed light and shadow; 0 leaves only `tone` and `dark`, as faces need.
            cast: Whether it throws a hatched shadow on the parts beneath.
            patches: (shape, ink) areas of another colour, cut to the part and lying under its shading.
        """
        hatching = None
        if hatch is not None:
            run, rise = self._matrix[:2, :2] @ [np.cos(np.radians(hatch)), np.sin(np.radians(hatch))]
            hollows = tuple(self._on_card(spline(patch)) for patch in dark)
            hatching = Hatching(float(np.arctan2(rise, run)), tone, gap, bend, cross, auto, hollows)
        points = spline(shape)
        colours = tuple((self._on_card(overlap(points, patch)), ink) for patch, ink in patches)
        self.marks.append(Mark(self._on_card(points), fill, outline * self._weight, cast, hatching, colours))

    def flat(self, shape: Shape, fill: str = BLACK) -> None:
        """Fill a shape with plain colour: no outline, shading or shadow."""
        self.marks.append(Mark(self._on_card(spline(shape)), fill))

    def dot(self, x: float, y: float, radius: float, fill: str = BLACK) -> None:
        self.flat(oval(x, y, radius), fill)

    def line(self, paths: Shape, width: float = 1.1, fill: str = BLACK) -> None:
        """Draw burin strokes, pointed at both ends. A string may hold several, separated by "|"."""
        for path in paths.split("|") if isinstance(paths, str) else [paths]:
            spine = self._on_card(curve(path))
            swell = np.sin(np.linspace(0, np.pi, len(spine))).clip(0) ** 0.7
            self.marks.append(Mark(ribbon(spine, width * self._weight * (0.15 + 0.85 * swell)), fill))

    def fan(self, first: Shape, last: Shape, count: int, width: float = 0.9, fill: str = BLACK) -> None:
        """Draw `count` strokes of slightly uneven length, blended between two guide curves: hair, pleats, folds."""
        start, end = resample(curve(first), 40), resample(curve(last), 40)
        for index, share in enumerate(np.linspace(0, 1, count)):
            stroke = start * (1 - share) + end * share
            self.line(stroke[index * 5 % 4 : 40 - index * 7 % 6], width, fill)

    def _on_card(self, points: Points) -> Points:
        return np.asarray(points @ self._matrix[:2, :2].T + self._matrix[:2, 2])
