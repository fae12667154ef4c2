"""A station shares one seat's room among its portrait, plate, cards, tricks won and tags."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

# In plate heights.
PLATE_WIDTH = 3.7
MEDALLION = 1.4
ROW_WIDTH = MEDALLION / 2 + PLATE_WIDTH
TAG_HEIGHT = 0.46
OPEN_HEAD = MEDALLION + 0.7
"""The portrait, pile and tags above an open hand take this height."""
_FIGURE = 0.225
"""An upright portrait, with what shows of its fan, has this height in its own scale."""


@dataclass(frozen=True, slots=True)
class Station:
    portrait: QRectF
    plate: QRectF
    cards: QRectF
    """This room holds a fan of backs, or an open hand."""
    pile: QRectF
    tags: QRectF
    is_upright: bool = False

    @property
    def figure(self) -> QRectF:
        return self.portrait.united(self.plate)


def centred(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre - QPointF(width, height) / 2, QSizeF(width, height))


def in_a_row(room: QRectF, plate_height: float, *, has_fan: bool) -> Station:
    """Line up the tricks won, fan, portrait, plate and tags along the top or the bottom of the table."""
    portrait, plate = _medallion_and_plate(room.center(), plate_height)
    wing, gap = portrait.left() - room.left(), plate_height * 0.15
    fan_width = min(3.4 * plate_height, 0.66 * wing) if has_fan else 0
    fan = QRectF(portrait.left() - fan_width, portrait.top(), fan_width, portrait.height())
    pile_width = min(1.4 * plate_height, wing - fan_width - 2 * gap)
    pile = QRectF(fan.left() - gap - pile_width, plate.top(), pile_width, plate_height)
    tags = QRectF(QPointF(plate.right() + gap, portrait.top()), QPointF(room.right() - gap, portrait.bottom()))
    return Station(portrait, plate, fan, pile, tags)


def upright(room: QRectF, plate_height: float, unit: float) -> Station:
    """Stand a large portrait with its cards above the plate. The tricks and tags share a line if room is short."""
    pile_height, tag_height = max(0.07 * unit, 0.7 * plate_height), TAG_HEIGHT * plate_height
    beneath = pile_height + 1.6 * tag_height
    if is_short := room.height() < _FIGURE * unit + plate_height + beneath:
        pile_height = 0.6 * plate_height
        beneath = pile_height + 0.1 * plate_height
    scale = min(1.1 * unit, (room.height() - plate_height - beneath) / _FIGURE)
    x, top = room.center().x(), room.center().y() - (_FIGURE * scale + plate_height + beneath) / 2
    portrait = centred(QPointF(x, top + 0.0875 * scale), 0.175 * scale, 0.175 * scale)
    fan = centred(QPointF(x, top + 0.21 * scale), min(0.24 * scale, room.width()), 0.115 * scale)
    plate = QRectF(x - PLATE_WIDTH * plate_height / 2, top + _FIGURE * scale, PLATE_WIDTH * plate_height, plate_height)
    pile = centred(QPointF(x, plate.bottom() + 0.1 * plate_height + pile_height / 2), 1.4 * pile_height, pile_height)
    tags = QRectF(room.left(), pile.bottom() + 0.1 * plate_height, room.width(), tag_height)
    if is_short:
        pile.moveLeft(plate.left())
        tags = QRectF(pile.right(), plate.bottom(), plate.right() - pile.right(), tag_height)
        tags.translate(0.1 * plate_height, 0.04 * plate_height)
    return Station(portrait, plate, fan, pile, tags, is_upright=True)


def with_open_hand(room: QRectF, plate_height: float) -> Station:
    """Put the plate on top, then the tricks won and the tags, and leave the rest for the cards."""
    middle = QPointF(room.center().x(), room.top() + MEDALLION * plate_height / 2)
    portrait, plate = _medallion_and_plate(middle, plate_height)
    pile = centred(
        QPointF(portrait.center().x(), portrait.bottom() + 0.33 * plate_height), 0.8 * plate_height, 0.55 * plate_height
    )
    tags = QRectF(
        portrait.right(),
        plate.bottom() + 0.15 * plate_height,
        plate.right() - portrait.right(),
        TAG_HEIGHT * plate_height,
    )
    return Station(portrait, plate, room.adjusted(0, OPEN_HEAD * plate_height, 0, 0), pile, tags)


def _medallion_and_plate(middle: QPointF, height: float) -> tuple[QRectF, QRectF]:
    left = middle.x() - ROW_WIDTH * height / 2
    portrait = QRectF(left, middle.y() - MEDALLION * height / 2, MEDALLION * height, MEDALLION * height)
    return portrait, QRectF(portrait.center().x(), middle.y() - height / 2, PLATE_WIDTH * height, height)
