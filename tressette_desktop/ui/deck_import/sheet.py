"""One picture of a whole deck, and what the cells of a grid laid over it hold."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from statistics import median

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage

from tressette_desktop.storage.deck_sheet_grid import Grid, Place
from tressette_desktop.storage.deck_sheet_order import Cell, Order, orders
from tressette_desktop.storage.deck_sources import SourcePicture
from tressette_desktop.storage.decks import DeckError
from tressette_desktop.ui.deck_import.likeness import Likeness
from tressette_desktop.ui.deck_import.pictures import decode, flattened, scaled
from tressette_desktop.ui.deck_import.pixels import WHITE, Colour, commonest_colour, is_near, sides, unlike
from tressette_desktop.wording import tr

_CLEAR: Colour = (250, 0, 250)
"""Stands in for transparency: no card is printed on it."""
_MODEL_PIXELS = 1_200_000
_MODEL_SIDE = 2400
_SHOWN_SIDE = 3000
_MAX_SIDE = 16_000
_MAX_DRAWN_SIDE = 5000
_SAMPLE = QSize(16, 24)
_NOISE = 14
_PAPER_TOLERANCE = 45
_MIN_REPEATS = 3
"""Two of a kind may be a card that was scanned twice. More are backs or blanks."""


@dataclass(frozen=True, slots=True)
class Cut:
    """How a sheet is made into a deck."""

    grid: Grid
    order: Order
    back: Place | None
    is_order_chosen: bool = False
    """By the player, over the one proposed."""


def place_name(place: Place) -> str:
    return tr("row {row}, column {column}", row=place[0] + 1, column=place[1] + 1)


class Sheet:
    def __init__(self, image: QImage, *, is_truncated: bool = False) -> None:
        self.image = image
        self.is_truncated = is_truncated
        self.for_show = scaled(image, image.size() * min(1, _SHOWN_SIDE / max(image.width(), image.height())))
        self.flat = flattened(image, QColor(*_CLEAR)) if image.hasAlphaChannel() else image
        width, height = image.width(), image.height()
        shrink = min(1, sqrt(_MODEL_PIXELS / (width * height)), _MODEL_SIDE / max(width, height))
        small = scaled(self.flat, (image.size() * shrink).expandedTo(QSize(1, 1)))
        self.model = small.convertToFormat(QImage.Format.Format_RGB32)
        """Small enough to search quickly."""
        self.ground = commonest_colour(sides(self.model))
        self._grounds = [_CLEAR] if image.hasAlphaChannel() else []
        for side in sides(self.model):
            colour = commonest_colour([side])
            if unlike(side, colour, 2 * _NOISE).share < 0.3:
                self._grounds.append(colour)

    def cell(self, grid: Grid, place: Place) -> QImage:
        return self.image.copy(QRect(*grid.box(place)) & self.image.rect())

    def on_model(self, grid: Grid) -> Grid:
        across, down = self.model.width() / self.image.width(), self.model.height() / self.image.height()
        return Grid(grid.across.scaled(across), grid.down.scaled(down))

    def orders(self, grid: Grid) -> list[Order]:
        images = self.cards(grid)
        likeness = Likeness(images)
        groups = {place: group for group in likeness.twins() for place in group}
        cells = {}
        for place, image in images.items():
            group = groups.get(place, [place])
            paper = 1 - unlike(_inside(image), WHITE, _PAPER_TOLERANCE).share
            is_repeated = len(group) >= (2 if _plain_colour(image) else _MIN_REPEATS)
            cells[place] = Cell(likeness.oddness(group), paper, is_repeated)
        return orders(grid.down.count, grid.across.count, cells)

    def cards(self, grid: Grid) -> dict[Place, QImage]:
        """Small pictures of the cells, but for those with only ground, a blank card or a part of a caption."""
        model_grid = self.on_model(grid)
        boxes = {place: QRect(*model_grid.box(place)) & self.model.rect() for place in grid.places}
        images = {place: self.model.copy(box) for place, box in boxes.items() if not box.isEmpty()}
        plain = {place: colour for place, image in images.items() if (colour := _plain_colour(image))}
        corners = [self.model.copy(box.x() - 1, box.y() - 1, 1, 1) for place, box in boxes.items() if min(place)]
        grounds = [*self._grounds, *(colour for colour, count in Counter(plain.values()).items() if count > 4)]
        grounds += _shared_colour(corners)
        empty = {
            place
            for place, colour in plain.items()
            if is_near(colour, WHITE, 2 * _NOISE) or any(is_near(colour, each, _NOISE // 2) for each in grounds)
        }
        for index, ground in enumerate(grounds):
            if not any(is_near(ground, earlier, _NOISE // 2) for earlier in grounds[:index]):
                empty |= _mostly(ground, {place: image for place, image in images.items() if place not in empty})
        held = set(images) - empty
        # A card may happen to be the colour of the ground.
        flanked = {place for place in empty if place not in plain and _is_flanked(place, held)}
        return {place: image for place, image in images.items() if place in held or place in flanked}


def open_sheet(picture: SourcePicture) -> Sheet:
    decoded = decode(picture, _MAX_DRAWN_SIDE if picture.format == "svg" else _MAX_SIDE)
    if decoded.image.isNull() and decoded.is_truncated:
        raise DeckError(tr("Truncated, so part of the picture is lost: {files}.", files=picture.name))
    if decoded.image.isNull():
        raise DeckError(tr("{name} is damaged, or in a format that cannot be read here.", name=picture.name))
    return Sheet(decoded.image, is_truncated=decoded.is_truncated)


def _is_flanked(place: Place, held: set[Place]) -> bool:
    row, column = place
    return {(row, column - 1), (row, column + 1)} <= held or {(row - 1, column), (row + 1, column)} <= held


def _shared_colour(pixels: list[QImage]) -> list[Colour]:
    """The one that most of them have, if any."""
    if not pixels:
        return []
    colour = commonest_colour(pixels)
    return [colour] if sum(unlike(pixel, colour, _NOISE).share for pixel in pixels) < len(pixels) / 2 else []


def _mostly(ground: Colour, images: dict[Place, QImage]) -> set[Place]:
    """The cells in which far less than usual stands out from the ground."""
    extents = {place: _extent(image, ground) for place, image in images.items()}
    width, height = map(median, zip(*extents.values(), strict=True)) if extents else (0, 0)
    # Where cards show their edges all are equally wide. A drawing alone can be as narrow as one sword.
    least_width = width * (0.7 if width > 0.97 and not is_near(ground, WHITE, _PAPER_TOLERANCE) else 0.15)
    return {place for place, (across, down) in extents.items() if down < 0.6 * height or across < least_width}


def _inside(image: QImage) -> QImage:
    """Without the outline, the corners and any gutter."""
    across, down = image.width() // 7, image.height() // 7
    return image.copy(image.rect().adjusted(across, down, -across, -down))


def _plain_colour(image: QImage) -> Colour | None:
    inside = _inside(image)
    colour = commonest_colour([scaled(inside, QSize(2, 2))])
    return None if unlike(scaled(inside, _SAMPLE), colour, _NOISE).share else colour


def _extent(image: QImage, ground: Colour) -> tuple[float, float]:
    """The shares of its columns and of its rows that hold more than ground."""
    ink = unlike(image, ground, _NOISE + 4)
    columns, rows = ([share > 0.008 for share in lines] for lines in (ink.columns(), ink.rows()))
    return sum(columns) / len(columns), sum(rows) / len(rows)
