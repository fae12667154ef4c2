"""A rough grid is fitted exactly to the edges of the cards, at the montage's full resolution."""

from collections import Counter
from collections.abc import Collection
from functools import partial
from statistics import median

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QTransform

from tressette_desktop.features.decks.images.decoding import is_card_shape
from tressette_desktop.features.decks.images.pixels import WHITE, Colour, commonest_colour, is_near, unlike
from tressette_desktop.features.decks.montage.cells import Montage
from tressette_desktop.features.decks.montage.edges import (
    around_drawings,
    between_gutters,
    side_by_side,
    solid_bands,
)
from tressette_desktop.features.decks.montage.grid import Axis, Grid, Place

_SAMPLED_LINES = 400
_HAIRLINE = 0.011
"""An outline is at most this share of a card's width."""
_BLEED = 64
"""JPEG compression can shift a narrow gutter this far from the colour of the ground."""
SHADING = 40
"""A gutter's colour may vary this much over a scan."""
TRANSPOSE = QTransform(0, 1, 1, 0, 0, 0)


def fitted(montage: Montage, rough: Grid, occupied: Collection[Place], tolerance: int) -> Grid:
    """Fit a rough grid to the cards' edges. `occupied` are the cells with a card, which `rough` just spans."""
    rows, columns = (Counter(indices) for indices in zip(*occupied, strict=True))
    across_fill = [columns[index] / rough.down.count for index in range(min(columns), max(columns) + 1)]
    down_fill = [rows[index] / rough.across.count for index in range(min(rows), max(rows) + 1)]
    exact = partial(_exact, ground=montage.ground, tolerance=tolerance, hairline=_HAIRLINE * rough.across.pitch)
    grid = Grid(
        exact(rough.across, _band(montage, rough.down, is_across=True), across_fill),
        exact(rough.down, _band(montage, rough.across, is_across=False), down_fill),
    )
    if not is_card_shape(grid.across.size, grid.down.size):
        grid = Grid(rough.across.within(montage.image.width()), rough.down.within(montage.image.height()))
    return grid


def _seams(image: QImage, axis: Axis) -> list[int]:
    return [min(max(axis.span(index)[0], 0), image.width() - 1) for index in range(1, axis.count)] or [0]


def colour_of_seams(image: QImage, axis: Axis) -> Colour:
    return commonest_colour(image.copy(seam, 0, 1, image.height()) for seam in _seams(image, axis))


def _band(montage: Montage, other: Axis, *, is_across: bool) -> QImage:
    """Return sampled lines that run through the cards at full resolution, turned to run from left to right."""
    image = montage.flat
    near, far = round(other.start), round(other.end)
    box = QRect(0, near, image.width(), far - near) if is_across else QRect(near, 0, far - near, image.height())
    box &= image.rect()
    size = box.size().boundedTo(
        QSize(box.width(), _SAMPLED_LINES) if is_across else QSize(_SAMPLED_LINES, box.height())
    )
    band = image.copy(box).scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio)
    return band if is_across else band.transformed(TRANSPOSE)


def _exact(rough: Axis, band: QImage, fill: list[float], ground: Colour, tolerance: int, hairline: float) -> Axis:
    seams, seam_colour = _seams(band, rough), colour_of_seams(band, rough)
    if is_near(seam_colour, ground, tolerance):
        ground = seam_colour
    off_ground, off_seam = (unlike(band, colour, 2 * tolerance).columns() for colour in (ground, seam_colour))
    is_seam_wide = rough.count > 1 and median(max(off_seam[max(0, seam - 1) : seam + 2]) for seam in seams) < 0.1
    inks = [off_seam, off_ground] if is_seam_wide else [off_ground, off_seam]
    inks.append(unlike(band, ground, _BLEED).columns())
    if not is_near(ground, WHITE, SHADING):
        for ink in (off_ground, inks[-1]):
            if (bands := solid_bands(rough, ink, fill)) and bands.gap > 1 + 3 * hairline:
                return bands.within(band.width())
    found = [gutters for ink in inks if (gutters := between_gutters(rough, ink, fill))]
    block = side_by_side(rough, off_ground, fill)
    gutters = next((each for each in found if _is_centred(each, block or rough)), None)
    whole = Axis(rough.count, 0, band.width())
    if block and max(block.start, whole.end - block.end) <= hairline and not (gutters and gutters.gap > 2 * hairline):
        block = whole  # What was taken for the ground is the outline of the outermost cards.
    if gutters and block and _are_own_borders(gutters, block):
        is_paper = ground != seam_colour and is_near(seam_colour, WHITE, SHADING)
        if is_paper or gutters.gap <= 2 * hairline:
            return block
    return (gutters or block or next(iter(found), None) or around_drawings(rough, off_seam)).within(band.width())


def _is_centred(gutters: Axis, rough: Axis) -> bool:
    """Return whether the gutters lie on the rough seams. If not, they are the cards' own blank borders."""
    shift = (gutters.start + gutters.end - rough.start - rough.end) / 2
    return abs(shift) <= 1.5 + 0.005 * rough.pitch + 0.2 * gutters.gap


def _are_own_borders(gutters: Axis, block: Axis) -> bool:
    """Return whether the gaps are the borders of touching cards, and so half as wide on the outside."""
    rims = gutters.start - block.start, block.end - gutters.end
    return all(abs(rim - gutters.gap / 2) < 0.3 * gutters.gap for rim in rims)
