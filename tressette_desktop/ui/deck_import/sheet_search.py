"""Finding the grid of a sheet from the picture alone.

The distance at which lines of pixels repeat gives a lattice; the cells that hold cards give its extent; the edges of
the cards then place it exactly. A grid is taken only if it cuts through no drawings and holds a pack.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from statistics import median
from threading import Event

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QTransform

from tressette_desktop.rules.cards import PACK
from tressette_desktop.storage.deck_sheet_edges import (
    around_drawings,
    between_gutters,
    side_by_side,
    single_band,
    solid_bands,
)
from tressette_desktop.storage.deck_sheet_grid import Axis, Grid
from tressette_desktop.storage.deck_sheet_rhythm import MIN_PITCH, Lines, lattices, parts_cleanly, pitches
from tressette_desktop.ui.deck_import.pictures import is_card_shape
from tressette_desktop.ui.deck_import.pixels import WHITE, Colour, changes, commonest_colour, is_near, unlike
from tressette_desktop.ui.deck_import.sheet import Sheet

_USUAL_TOLERANCE = 12
_TOLERANCES = ((_USUAL_TOLERANCE, 30), (3,))
"""The step in colour that counts as a change: for clean and for grainy pictures, and then for very faint ones."""
_MAX_TRIALS = 4
_MAX_LATTICES = 5
_MAX_CARDS = 70
_MAX_CELLS = 200
_SAMPLED_LINES = 400
_STRIP_STRENGTH = 0.3
_HAIRLINE = 0.011
_SHADING = 40
"""How much a gutter's colour may vary over a scan."""
_BLEED = 64
"""How far JPEG can pull a narrow gutter from the colour of the ground."""
_MIRROR = QTransform(0, 1, 1, 0, 0, 0)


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

    def lattices(self, sheet: Sheet) -> Iterator[Grid]:
        """In the sheet's own pixels, the likeliest first."""
        widen, heighten = sheet.image.width() / sheet.model.width(), sheet.image.height() / sheet.model.height()
        pairs = product(enumerate(self.across.axes()), enumerate(self.down.axes()))
        for (_, across), (_, down) in sorted(pairs, key=lambda pair: pair[0][0] + pair[1][0])[:_MAX_LATTICES]:
            yield Grid(across.scaled(widen), down.scaled(heighten))


def find_grid(sheet: Sheet, stop: Event) -> Grid | None:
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


def _guesses(sheet: Sheet, tolerance: int) -> list[_Guess]:
    ink = unlike(sheet.model, sheet.ground, 2 * tolerance)
    rhythms = []
    for lines, shares in zip(_lines(sheet.model, tolerance), (ink.columns(), ink.rows()), strict=True):
        band = single_band([share if busy > 0.002 else 0 for share, busy in zip(shares, lines.busy, strict=True)])
        alone = _Rhythm(lines, band.pitch, _STRIP_STRENGTH, band)
        rhythms.append([*(_Rhythm(lines, *found) for found in pitches(lines)), alone])
    guesses = (_Guess(across, down, tolerance) for across, down in product(*rhythms))
    return [guess for guess in guesses if guess.could_be_cards]


def _settled(sheet: Sheet, rough: Grid, tolerance: int) -> Grid | None:
    if len(rough.places) > 4 * _MAX_CELLS:
        return None
    cards = sheet.cards(rough)
    if not len(PACK) - 2 <= len(cards) <= _MAX_CARDS:
        return None
    rows, columns = (Counter(indices) for indices in zip(*cards, strict=True))
    rough = Grid(rough.across.part(min(columns), max(columns)), rough.down.part(min(rows), max(rows)))
    if not _cuts_cleanly(sheet, rough, tolerance):
        return None
    across_fill = [columns[index] / rough.down.count for index in range(min(columns), max(columns) + 1)]
    down_fill = [rows[index] / rough.across.count for index in range(min(rows), max(rows) + 1)]
    grid = Grid(
        _exact(rough.across, _band(sheet, rough.down, is_across=True), across_fill, sheet.ground, tolerance),
        _exact(rough.down, _band(sheet, rough.across, is_across=False), down_fill, sheet.ground, tolerance),
    )
    if not is_card_shape(grid.across.size, grid.down.size):
        grid = Grid(rough.across.within(sheet.image.width()), rough.down.within(sheet.image.height()))
    is_pack = is_card_shape(grid.across.size, grid.down.size) and any(each.is_likely for each in sheet.orders(grid))
    return grid if is_pack else None


def _cuts_cleanly(sheet: Sheet, grid: Grid, tolerance: int) -> bool:
    small = sheet.on_model(grid)
    block = QRect(*Grid(*(Axis(1, axis.start, axis.end) for axis in (small.across, small.down))).box((0, 0)))
    block &= sheet.model.rect()
    image = sheet.model.copy(block)
    sides = (image, small.across, block.x()), (image.transformed(_MIRROR), small.down, block.y())
    for lines, (side, whole, offset) in zip(_lines(image, tolerance), sides, strict=True):
        axis = Axis(whole.count, whole.start - offset, whole.end - offset)
        if not parts_cleanly(lines, unlike(side, _seam_colour(side, axis), _SHADING).columns(), axis):
            return False
    return True


def _seams(image: QImage, axis: Axis) -> list[int]:
    return [min(max(axis.span(index)[0], 0), image.width() - 1) for index in range(1, axis.count)] or [0]


def _seam_colour(image: QImage, axis: Axis) -> Colour:
    return commonest_colour(image.copy(seam, 0, 1, image.height()) for seam in _seams(image, axis))


def _band(sheet: Sheet, other: Axis, *, is_across: bool) -> QImage:
    """Lines that run through the cards, at full resolution, laid from left to right."""
    image = sheet.flat
    near, far = round(other.start), round(other.end)
    box = QRect(0, near, image.width(), far - near) if is_across else QRect(near, 0, far - near, image.height())
    box &= image.rect()
    size = box.size().boundedTo(
        QSize(box.width(), _SAMPLED_LINES) if is_across else QSize(_SAMPLED_LINES, box.height())
    )
    band = image.copy(box).scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio)
    return band if is_across else band.transformed(_MIRROR)


def _exact(rough: Axis, band: QImage, fill: list[float], ground: Colour, tolerance: int) -> Axis:
    seams, seam_colour = _seams(band, rough), _seam_colour(band, rough)
    if is_near(seam_colour, ground, tolerance):
        ground = seam_colour
    off_ground, off_seam = (unlike(band, colour, 2 * tolerance).columns() for colour in (ground, seam_colour))
    is_seam_wide = rough.count > 1 and median(max(off_seam[max(0, seam - 1) : seam + 2]) for seam in seams) < 0.1
    inks = [off_seam, off_ground] if is_seam_wide else [off_ground, off_seam]
    inks.append(unlike(band, ground, _BLEED).columns())
    if not is_near(ground, WHITE, _SHADING):
        for ink in (off_ground, inks[-1]):
            if (bands := solid_bands(rough, ink, fill)) and bands.gap > 1 + 3 * _HAIRLINE * rough.pitch:
                return bands.within(band.width())
    found = [gutters for ink in inks if (gutters := between_gutters(rough, ink, fill))]
    block = side_by_side(rough, off_ground, fill)
    gutters = next((each for each in found if _is_centred(each, block or rough)), None)
    whole = Axis(rough.count, 0, band.width())
    hairline = _HAIRLINE * rough.pitch
    if block and max(block.start, whole.end - block.end) <= hairline and not (gutters and gutters.gap > 2 * hairline):
        block = whole  # What was taken for the ground is the outline of the outermost cards.
    if gutters and block and _are_own_borders(gutters, block):
        is_paper = ground != seam_colour and is_near(seam_colour, WHITE, 40)
        if is_paper or gutters.gap <= 2 * hairline:
            return block
    return (gutters or block or next(iter(found), None) or around_drawings(rough, off_seam)).within(band.width())


def _is_centred(gutters: Axis, rough: Axis) -> bool:
    """If not, it is the blank border on one side of an outline."""
    shift = (gutters.start + gutters.end - rough.start - rough.end) / 2
    return abs(shift) <= 1.5 + 0.005 * rough.pitch + 0.2 * gutters.gap


def _are_own_borders(gutters: Axis, block: Axis) -> bool:
    """Cards that touch have half as much round the outside as between them."""
    rims = gutters.start - block.start, block.end - gutters.end
    return all(abs(rim - gutters.gap / 2) < 0.3 * gutters.gap for rim in rims)
