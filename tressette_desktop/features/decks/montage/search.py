"""The grid of a montage is found from the image alone.

The distance at which lines of pixels repeat gives a lattice; the cells that hold cards give its extent; the edges of
the cards then place it exactly. A grid is taken only if it cuts through no drawings and holds a pack.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from threading import Event

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage

from tressette_desktop.features.decks.images.decoding import USUAL_ASPECT, is_card_shape
from tressette_desktop.features.decks.images.pixels import changes, unlike
from tressette_desktop.features.decks.montage.cells import Montage
from tressette_desktop.features.decks.montage.edges import single_band
from tressette_desktop.features.decks.montage.fitting import SHADING, TRANSPOSE, colour_of_seams, fitted
from tressette_desktop.features.decks.montage.grid import Axis, Grid
from tressette_desktop.features.decks.montage.pitch import MIN_PITCH, Lines, lattices, parts_cleanly, pitches
from tressette_desktop.rules.cards import PACK

_USUAL_TOLERANCE = 12
_TOLERANCES = ((_USUAL_TOLERANCE, 30), (3,))
"""A colour step this large counts as a change: in clean and grainy images first, then in very faint ones."""
_MAX_TRIALS = 4
_MAX_LATTICES = 5
_MAX_CARDS = 70
_MAX_CELLS = 200
_STRIP_STRENGTH = 0.3


@dataclass(frozen=True, slots=True)
class _Period:
    """A period is a guess at how the cards repeat along one axis."""

    lines: Lines
    pitch: float
    strength: float
    band: Axis | None = None
    """If there is only one row or column, this is where it lies."""

    @property
    def count(self) -> float:
        return 1 if self.band else len(self.lines.used) / self.pitch

    def axes(self) -> list[Axis]:
        return [self.band] if self.band else lattices(self.lines, self.pitch)


@dataclass(frozen=True, slots=True)
class _Guess:
    across: _Period
    down: _Period
    tolerance: int

    @property
    def strength(self) -> float:
        return (self.across.strength + self.down.strength) * (1.25 if self.tolerance == _USUAL_TOLERANCE else 1)

    @property
    def could_be_cards(self) -> bool:
        shape, count = self.across.pitch / self.down.pitch, self.across.count * self.down.count
        return 0.28 < shape < 1.1 and 0.75 * len(PACK) < count < _MAX_CELLS

    def lattices(self, montage: Montage) -> Iterator[Grid]:
        """Yield rough grids in the montage's own pixels, the likeliest first."""
        widen, heighten = (
            montage.image.width() / montage.reduced.width(),
            montage.image.height() / montage.reduced.height(),
        )
        pairs = product(enumerate(self.across.axes()), enumerate(self.down.axes()))
        for (_, across), (_, down) in sorted(pairs, key=lambda pair: pair[0][0] + pair[1][0])[:_MAX_LATTICES]:
            yield Grid(across.scaled(widen), down.scaled(heighten))


def find_grid(montage: Montage, stop: Event) -> Grid | None:
    """Return the montage's grid, or None if there is none or `stop` is set."""
    for tolerances in _TOLERANCES:
        guesses = [guess for tolerance in tolerances for guess in _guesses(montage, tolerance)]
        for guess in sorted(guesses, key=lambda guess: -guess.strength)[:_MAX_TRIALS]:
            for rough in guess.lattices(montage):
                if stop.is_set():
                    return None
                if grid := _checked_grid(montage, rough, guess.tolerance):
                    return grid
    return None


def even_grid(size: QSize) -> Grid | None:
    """Return forty equal cells of the likeliest shape, for the player to adjust, or None if they are too small."""
    width, height = size.width(), size.height()
    shapes = [(columns, len(PACK) // columns) for columns in (10, 4, 8, 5, 20, 2, 40, 1)]
    columns, rows = min(shapes, key=lambda shape: abs(width * shape[1] / (height * shape[0]) - USUAL_ASPECT))
    if min(width / columns, height / rows) < 2 * MIN_PITCH:
        return None
    return Grid(Axis(columns, 0, width), Axis(rows, 0, height))


def _lines(image: QImage, tolerance: int) -> tuple[Lines, Lines]:
    """Measure the image's columns and rows of pixels."""
    sideways, downward = changes(image, 1, 0, tolerance), changes(image, 0, 1, tolerance)
    return Lines(downward.columns(), sideways.columns()), Lines(sideways.rows(), downward.rows())


def _guesses(montage: Montage, tolerance: int) -> list[_Guess]:
    ink = unlike(montage.reduced, montage.ground, 2 * tolerance)
    periods = []
    for lines, shares in zip(_lines(montage.reduced, tolerance), (ink.columns(), ink.rows()), strict=True):
        band = single_band([share if busy > 0.002 else 0 for share, busy in zip(shares, lines.busy, strict=True)])
        alone = _Period(lines, band.pitch, _STRIP_STRENGTH, band)
        periods.append([*(_Period(lines, *found) for found in pitches(lines)), alone])
    guesses = (_Guess(across, down, tolerance) for across, down in product(*periods))
    return [guess for guess in guesses if guess.could_be_cards]


def _checked_grid(montage: Montage, rough: Grid, tolerance: int) -> Grid | None:
    if len(rough.places) > 4 * _MAX_CELLS:
        return None
    cards = montage.cards(rough)
    if not len(PACK) - 2 <= len(cards) <= _MAX_CARDS:
        return None
    rows, columns = zip(*cards, strict=True)
    rough = Grid(rough.across.part(min(columns), max(columns)), rough.down.part(min(rows), max(rows)))
    if not _cuts_cleanly(montage, rough, tolerance):
        return None
    grid = fitted(montage, rough, cards.keys(), tolerance)
    is_pack = is_card_shape(grid.across.size, grid.down.size) and any(each.is_likely for each in montage.orders(grid))
    return grid if is_pack else None


def _cuts_cleanly(montage: Montage, grid: Grid, tolerance: int) -> bool:
    small = montage.on_reduced(grid)
    block = QRect(*Grid(*(Axis(1, axis.start, axis.end) for axis in (small.across, small.down))).box((0, 0)))
    block &= montage.reduced.rect()
    image = montage.reduced.copy(block)
    sides = (image, small.across, block.x()), (image.transformed(TRANSPOSE), small.down, block.y())
    for lines, (side, whole, offset) in zip(_lines(image, tolerance), sides, strict=True):
        axis = Axis(whole.count, whole.start - offset, whole.end - offset)
        if not parts_cleanly(lines, unlike(side, colour_of_seams(side, axis), SHADING).columns(), axis):
            return False
    return True
