"""Finding the grid of a sheet from the picture alone.

The distance at which lines of pixels repeat gives a lattice; the cells that hold cards give its extent; the edges of
the cards then place it exactly. A grid is taken only if it cuts through no drawings and holds a pack.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from threading import Event

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage

from tressette_desktop.features.decks.pictures import is_card_shape
from tressette_desktop.features.decks.pixels import changes, unlike
from tressette_desktop.features.decks.recognition.sheet_edges import (
    single_band,
)
from tressette_desktop.features.decks.recognition.sheet_grid import Axis, Grid
from tressette_desktop.features.decks.recognition.sheet_rhythm import MIN_PITCH, Lines, lattices, parts_cleanly, pitches
from tressette_desktop.features.decks.sheet import CardSheet
from tressette_desktop.features.decks.sheet_fitting import MIRROR, SHADING, colour_of_seams, fitted
from tressette_desktop.rules.cards import PACK

_USUAL_TOLERANCE = 12
_TOLERANCES = ((_USUAL_TOLERANCE, 30), (3,))
"""The step in colour that counts as a change: for clean and for grainy pictures, and then for very faint ones."""
_MAX_TRIALS = 4
_MAX_LATTICES = 5
_MAX_CARDS = 70
_MAX_CELLS = 200
_STRIP_STRENGTH = 0.3


@dataclass(frozen=True, slots=True)
class _Rhythm:
    """A guess at how the cards repeat along one side."""

    lines: Lines
    pitch: float
    strength: float
    band: Axis | None = None
    """Where they lie, if there is only one row or column."""

    @property
    def count(self) -> float:
        return 1 if self.band else len(self.lines.used) / self.pitch

    def axes(self) -> list[Axis]:
        return [self.band] if self.band else lattices(self.lines, self.pitch)


@dataclass(frozen=True, slots=True)
class _Guess:
    across: _Rhythm
    down: _Rhythm
    tolerance: int

    @property
    def strength(self) -> float:
        return (self.across.strength + self.down.strength) * (1.25 if self.tolerance == _USUAL_TOLERANCE else 1)

    @property
    def could_be_cards(self) -> bool:
        shape, count = self.across.pitch / self.down.pitch, self.across.count * self.down.count
        return 0.28 < shape < 1.1 and 0.75 * len(PACK) < count < _MAX_CELLS

    def lattices(self, sheet: CardSheet) -> Iterator[Grid]:
        """In the sheet's own pixels, the likeliest first."""
        widen, heighten = sheet.image.width() / sheet.model.width(), sheet.image.height() / sheet.model.height()
        pairs = product(enumerate(self.across.axes()), enumerate(self.down.axes()))
        for (_, across), (_, down) in sorted(pairs, key=lambda pair: pair[0][0] + pair[1][0])[:_MAX_LATTICES]:
            yield Grid(across.scaled(widen), down.scaled(heighten))


def find_grid(sheet: CardSheet, stop: Event) -> Grid | None:
    """None if there is none, or on being told to stop."""
    for tolerances in _TOLERANCES:
        guesses = [guess for tolerance in tolerances for guess in _guesses(sheet, tolerance)]
        for guess in sorted(guesses, key=lambda guess: -guess.strength)[:_MAX_TRIALS]:
            for rough in guess.lattices(sheet):
                if stop.is_set():
                    return None
                if grid := _settled(sheet, rough, guess.tolerance):
                    return grid
    return None


def even_grid(size: QSize) -> Grid | None:
    """A start for the player's own grid: forty cells of the likeliest shape. None if they would be too small."""
    width, height = size.width(), size.height()
    shapes = [(columns, len(PACK) // columns) for columns in (10, 4, 8, 5, 20, 2, 40, 1)]
    columns, rows = min(shapes, key=lambda shape: abs(width * shape[1] / (height * shape[0]) - 0.6))
    if min(width / columns, height / rows) < 2 * MIN_PITCH:
        return None
    return Grid(Axis(columns, 0, width), Axis(rows, 0, height))


def _lines(image: QImage, tolerance: int) -> tuple[Lines, Lines]:
    """Columns and rows."""
    sideways, downward = changes(image, 1, 0, tolerance), changes(image, 0, 1, tolerance)
    return Lines(downward.columns(), sideways.columns()), Lines(sideways.rows(), downward.rows())


def _guesses(sheet: CardSheet, tolerance: int) -> list[_Guess]:
    ink = unlike(sheet.model, sheet.ground, 2 * tolerance)
    rhythms = []
    for lines, shares in zip(_lines(sheet.model, tolerance), (ink.columns(), ink.rows()), strict=True):
        band = single_band([share if busy > 0.002 else 0 for share, busy in zip(shares, lines.busy, strict=True)])
        alone = _Rhythm(lines, band.pitch, _STRIP_STRENGTH, band)
        rhythms.append([*(_Rhythm(lines, *found) for found in pitches(lines)), alone])
    guesses = (_Guess(across, down, tolerance) for across, down in product(*rhythms))
    return [guess for guess in guesses if guess.could_be_cards]


def _settled(sheet: CardSheet, rough: Grid, tolerance: int) -> Grid | None:
    if len(rough.places) > 4 * _MAX_CELLS:
        return None
    cards = sheet.cards(rough)
    if not len(PACK) - 2 <= len(cards) <= _MAX_CARDS:
        return None
    rows, columns = zip(*cards, strict=True)
    rough = Grid(rough.across.part(min(columns), max(columns)), rough.down.part(min(rows), max(rows)))
    if not _cuts_cleanly(sheet, rough, tolerance):
        return None
    grid = fitted(sheet, rough, cards.keys(), tolerance)
    is_pack = is_card_shape(grid.across.size, grid.down.size) and any(each.is_likely for each in sheet.orders(grid))
    return grid if is_pack else None


def _cuts_cleanly(sheet: CardSheet, grid: Grid, tolerance: int) -> bool:
    small = sheet.on_model(grid)
    block = QRect(*Grid(*(Axis(1, axis.start, axis.end) for axis in (small.across, small.down))).box((0, 0)))
    block &= sheet.model.rect()
    image = sheet.model.copy(block)
    sides = (image, small.across, block.x()), (image.transformed(MIRROR), small.down, block.y())
    for lines, (side, whole, offset) in zip(_lines(image, tolerance), sides, strict=True):
        axis = Axis(whole.count, whole.start - offset, whole.end - offset)
        if not parts_cleanly(lines, unlike(side, colour_of_seams(side, axis), SHADING).columns(), axis):
            return False
    return True
