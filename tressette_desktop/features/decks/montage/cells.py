"""`Montage` holds an image of a whole deck, and tells what is in each cell of a grid laid over it."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from statistics import median

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage, QTransform

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.images.decoding import decode, flattened, scaled
from tressette_desktop.features.decks.images.likeness import Likeness
from tressette_desktop.features.decks.images.pixels import WHITE, Colour, Mask, commonest_colour, is_near, sides, unlike
from tressette_desktop.features.decks.images.sources import ImageFile
from tressette_desktop.features.decks.montage.frame import inside_frame, without_frame
from tressette_desktop.features.decks.montage.grid import Grid, Place
from tressette_desktop.features.decks.montage.order import Cell, Order, orders
from tressette_desktop.storage.imported_decks import DeckError

_TRANSPARENT: Colour = (250, 0, 250)
"""This colour stands in for transparency, since no card is printed on it."""
_REDUCED_PIXELS = 1_200_000
_REDUCED_SIDE = 2400
_DISPLAY_SIZE = QSize(3000, 2000)
_MAX_SIDE = 16_000
_MAX_PIXELS = 30_000_000
"""This is enough for 54 cards at the height at which they are stored."""
_MAX_DRAWN_SIDE = 5000
_SAMPLE = QSize(16, 24)
_NOISE = 14
_PAPER_TOLERANCE = 45
_MIN_REPEATS = 3
"""Two like cells may be a card that was scanned twice. More are backs or blanks."""


@dataclass(frozen=True, slots=True)
class Cut:
    grid: Grid
    order: Order
    back: Place | None
    is_order_chosen: bool = False
    """This is true if the player chose the order over the proposed one."""


def place_name(place: Place) -> str:
    return tr("row {row}, column {column}", row=place[0] + 1, column=place[1] + 1)


class Montage:
    def __init__(self, image: QImage, *, is_truncated: bool = False) -> None:
        self.image = image
        self.is_truncated = is_truncated
        self.display_image = scaled(image, image.size().boundedTo(_DISPLAY_SIZE))
        self.flat = flattened(image, QColor(*_TRANSPARENT)) if image.hasAlphaChannel() else image
        width, height = image.width(), image.height()
        shrink = min(1, sqrt(_REDUCED_PIXELS / (width * height)), _REDUCED_SIDE / max(width, height))
        small = scaled(self.flat, (image.size() * shrink).expandedTo(QSize(1, 1)))
        self.reduced = small.convertToFormat(QImage.Format.Format_RGB32)
        """This copy is small enough to search quickly."""
        if framed := inside_frame(self.reduced):
            box, ground = framed
            zoom = QTransform.fromScale(width / small.width(), height / small.height())
            self.reduced = without_frame(self.reduced, box, ground)
            self.flat = without_frame(self.flat, zoom.mapRect(box), ground)
        self.ground = commonest_colour(sides(self.reduced))
        self._grounds = [_TRANSPARENT] if image.hasAlphaChannel() else []
        for side in sides(self.reduced):
            colour = commonest_colour([side])
            is_strip_end = 12 * max(side.width(), side.height()) < max(self.reduced.width(), self.reduced.height())
            if unlike(side, colour, 2 * _NOISE).share < 0.3 and not is_strip_end:
                self._grounds.append(colour)

    def cell(self, grid: Grid, place: Place) -> QImage:
        return self.image.copy(QRect(*grid.box(place)) & self.image.rect())

    def on_reduced(self, grid: Grid) -> Grid:
        across, down = self.reduced.width() / self.image.width(), self.reduced.height() / self.image.height()
        return Grid(grid.across.scaled(across), grid.down.scaled(down))

    def orders(self, grid: Grid) -> list[Order]:
        images = self.cards(grid)
        likeness = Likeness(images)
        groups = {place: group for group in likeness.twins() for place in group}
        plain = {place for place, image in images.items() if _plain_colour(image)}
        cells = {}
        for place, image in images.items():
            group = groups.get(place, [place])
            paper = 1 - unlike(_inside(image), WHITE, _PAPER_TOLERANCE).share
            is_repeated = len(group) >= (2 if place in plain else _MIN_REPEATS)
            cells[place] = Cell(
                likeness.oddness(group), paper, is_repeated, place in plain and len(plain) < len(images) / 4
            )
        return orders(grid.down.count, grid.across.count, cells)

    def cards(self, grid: Grid) -> dict[Place, QImage]:
        """Return small images of the cells that hold a card, rather than ground, a blank or part of a caption."""
        reduced_grid = self.on_reduced(grid)
        boxes = {place: QRect(*reduced_grid.box(place)) & self.reduced.rect() for place in grid.places}
        images = {place: self.reduced.copy(box) for place, box in boxes.items() if not box.isEmpty()}
        plain = {place: colour for place, image in images.items() if (colour := _plain_colour(image))}
        corners = [self.reduced.copy(box.x() - 1, box.y() - 1, 1, 1) for place, box in boxes.items() if min(place)]
        grounds = [*self._grounds, *(colour for colour, count in Counter(plain.values()).items() if count > 4)]
        grounds += _shared_colour(corners)
        if (last := plain.get(grid.places[-1])) and sum(is_near(last, each, 3) for each in plain.values()) in (2, 3):
            grounds.append(last)  # The end of a short last row.
        empty = {
            place
            for place, colour in plain.items()
            if is_near(colour, WHITE, 2 * _NOISE) or any(is_near(colour, each, _NOISE // 2) for each in grounds)
        }
        for index, ground in enumerate(grounds):
            if not any(is_near(ground, earlier, _NOISE // 2) for earlier in grounds[:index]):
                empty |= _mostly(ground, {place: image for place, image in images.items() if place not in empty})
        occupied = set(images) - empty
        # A card may happen to be the colour of the ground.
        could_be_cards = empty if len(occupied & plain.keys()) > len(occupied) / 2 else empty - plain.keys()
        flanked = {place for place in could_be_cards if _is_flanked(place, occupied)}
        return {place: image for place, image in images.items() if place in occupied or place in flanked}


def open_montage(file: ImageFile) -> Montage:
    decoded = decode(file, _MAX_DRAWN_SIDE if file.format == "svg" else _MAX_SIDE)
    if decoded.image.isNull() and decoded.is_truncated:
        raise DeckError(tr("Truncated, so part of the picture is lost: {files}.", files=file.name))
    if decoded.image.isNull():
        raise DeckError(tr("{name} is damaged, or in a format that cannot be read here.", name=file.name))
    image = decoded.image
    shrink = min(1, sqrt(_MAX_PIXELS / (image.width() * image.height())))
    return Montage(scaled(image, image.size() * shrink), is_truncated=decoded.is_truncated)


def _is_flanked(place: Place, occupied: set[Place]) -> bool:
    row, column = place
    return {(row, column - 1), (row, column + 1)} <= occupied or {(row - 1, column), (row + 1, column)} <= occupied


def _shared_colour(pixels: list[QImage]) -> list[Colour]:
    """Return the colour that most of the pixels have, in a list that is empty if there is none."""
    if not pixels:
        return []
    colour = commonest_colour(pixels)
    return [colour] if sum(unlike(pixel, colour, _NOISE).share for pixel in pixels) < len(pixels) / 2 else []


def _mostly(ground: Colour, images: dict[Place, QImage]) -> set[Place]:
    """Return the cells in which far less than usual stands out from the ground."""
    if not images:
        return set()
    inks = {place: unlike(image, ground, _NOISE + 4) for place, image in images.items()}
    if median(ink.share for ink in inks.values()) > 0.85 and not is_near(ground, WHITE, _PAPER_TOLERANCE):
        return {place for place, ink in inks.items() if ink.share < 0.65 and not _has_two_sides(ink)}
    # The cards are the colour of the ground, so only the height of their drawings tells them from a caption.
    # Half by half, since a cell beside the cards may take in the edge of one.
    heights = {place: min(map(_height, ink.halves())) for place, ink in inks.items()}
    usual = median(heights.values())
    return {place for place, height in heights.items() if height < 0.5 * usual}


def _inside(image: QImage) -> QImage:
    """Crop away a cell's outline, corners and any gutter."""
    across, down = image.width() // 7, image.height() // 7
    return image.copy(image.rect().adjusted(across, down, -across, -down))


def _plain_colour(image: QImage) -> Colour | None:
    inside = _inside(image)
    colour = commonest_colour([scaled(inside, QSize(2, 2))])
    return None if unlike(scaled(inside, _SAMPLE), colour, _NOISE).share else colour


def _has_two_sides(ink: Mask) -> bool:
    """Return whether both sides are inked, as on a bordered card that is otherwise the ground's colour."""
    columns = ink.columns()
    middle = len(columns) // 2
    return min(max(columns[: middle + 1]), max(columns[middle:])) > 0.7


def _height(ink: Mask) -> float:
    rows = [share > 0.008 for share in ink.rows()]
    return max(sum(rows), _stretch(rows)) / len(rows)


def _stretch(lines: list[bool]) -> int:
    """Return the span of the marked lines, ignoring the ends, where a neighbour's edge can show."""
    inset = 1 + len(lines) // 25
    marked = [at for at in range(inset, len(lines) - inset) if lines[at]]
    return marked[-1] - marked[0] + 1 if marked else 0
