"""A station shares one seat's room among its portrait, plate, cards, tricks won and tags."""

from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, QSizeF

FACE = 0.16
"""Where there is room, a portrait is this high, in the table's unit."""
# In plate heights.
PLATE_WIDTH = 3.7
MEDALLION = 1.4
ROW_WIDTH = MEDALLION / 2 + PLATE_WIDTH
TAG_HEIGHT = 0.46
UNDER_OPEN_PLATE = 0.62
"""The tricks and tags above an open hand take this height."""
_SUNK = 0.1
_SMALL_PILE = QSizeF(0.8, 0.52)
_DOCK, _DOCK_WING = 15.0, 3.6
"""The human's portrait, plate and prompt are this wide together, and the tags and tricks beside them this wide."""
_UPRIGHT_FACE, _FIGURE = 0.175, 0.225
"""An upright portrait has these heights in its own scale, without and with what shows of its fan."""


@dataclass(frozen=True, slots=True)
class Station:
    portrait: QRectF
    plate: QRectF
    cards: QRectF
    """This room holds a fan of backs, or an open hand."""
    pile: QRectF
    tags: QRectF
    is_upright: bool = False
    prompt: QRectF = field(default_factory=QRectF)
    """Only the human's station has room for the prompt."""

    @property
    def figure(self) -> QRectF:
        return self.portrait.united(self.plate)

    def face(self, *, has_cards: bool) -> QRectF:
        """An upright portrait stands behind its fan, and rests on the plate when there is none."""
        drop = self.plate.top() + _SUNK * self.plate.height() - self.portrait.bottom()
        return self.portrait.translated(0, drop) if self.is_upright and not has_cards else self.portrait


def centred(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre - QPointF(width, height) / 2, QSizeF(width, height))


def docked(room: QRectF, plate_height: float) -> Station:
    """Line up the human's tags, tricks won, portrait, plate and prompt along the bottom of the table."""
    wing, gap = _DOCK_WING * plate_height, 0.15 * plate_height
    width = min(_DOCK * plate_height, room.width() - wing)
    left = max(room.left() + wing, room.center().x() - width / 2)
    portrait, plate = _medallion_and_plate(
        QPointF(left + ROW_WIDTH * plate_height / 2, room.center().y()), plate_height
    )
    pile = QRectF(left - gap - 1.1 * plate_height, plate.top(), 1.1 * plate_height, plate_height)
    tags = QRectF(QPointF(max(room.left(), left - 1.3 * wing), room.top()), QPointF(pile.left() - gap, room.bottom()))
    prompt = QRectF(QPointF(plate.right() + gap, room.top()), QPointF(left + width, room.bottom()))
    return Station(portrait, plate, QRectF(portrait.topLeft(), QSizeF()), pile, tags, prompt=prompt)


def in_a_row(room: QRectF, plate_height: float, face: float, limit: float) -> Station:
    """Line up the tricks won, fan, portrait, plate and tags along the top.

    A large `face` hangs below the row, and stays left of `limit`.
    """
    portrait, plate = _medallion_and_plate(room.center(), plate_height)
    if face > portrait.width():
        portrait = QRectF(min(portrait.right(), limit) - face, room.top(), face, face)
        plate.setLeft(portrait.center().x())
    wing, gap = portrait.left() - room.left(), plate_height * 0.15
    fan_width = min(3.4 * plate_height, 0.7 * wing)
    fan = QRectF(portrait.left() - fan_width, room.top(), fan_width, room.height())
    pile_width = min(1.4 * plate_height, wing - fan_width - gap)
    pile = QRectF(fan.left() - gap - pile_width, plate.top(), pile_width, plate_height)
    if pile_width < _SMALL_PILE.width() * plate_height:  # It would be a speck, so it goes under the fan.
        size = _SMALL_PILE * plate_height
        pile = QRectF(QPointF(fan.center().x() - size.width() / 2, fan.bottom()), size)
    tags = QRectF(QPointF(plate.right() + gap, room.top()), QPointF(room.right() - gap, room.bottom()))
    if face and tags.width() < 2 * plate_height:  # Too narrow for a word, so they go under the plate.
        top_left = QPointF(portrait.right(), plate.bottom() + 0.06 * plate_height)
        tags = QRectF(top_left, QSizeF(room.right() - gap - portrait.right(), TAG_HEIGHT * plate_height))
    return Station(portrait, plate, fan, pile, tags)


def upright(room: QRectF, plate_height: float, unit: float) -> Station:
    """Stand a large portrait with its cards above the plate. The tricks and tags share a line if room is short."""
    pile_height, tag_height = max(0.07 * unit, 0.7 * plate_height), TAG_HEIGHT * plate_height
    beneath = pile_height + 1.6 * tag_height
    if is_short := room.height() < _FIGURE * unit + plate_height + beneath:
        pile_height = 0.6 * plate_height
        beneath = pile_height + 0.1 * plate_height
    scale = min(FACE / _UPRIGHT_FACE * unit, (room.height() - plate_height - beneath) / _FIGURE)
    x, top = room.center().x(), room.center().y() - (_FIGURE * scale + plate_height + beneath) / 2
    portrait = centred(QPointF(x, top + _UPRIGHT_FACE * scale / 2), _UPRIGHT_FACE * scale, _UPRIGHT_FACE * scale)
    fan = centred(QPointF(x, top + 0.21 * scale), min(0.24 * scale, room.width()), 0.115 * scale)
    plate = QRectF(x - PLATE_WIDTH * plate_height / 2, top + _FIGURE * scale, PLATE_WIDTH * plate_height, plate_height)
    pile = centred(QPointF(x, plate.bottom() + 0.1 * plate_height + pile_height / 2), 1.4 * pile_height, pile_height)
    tags = QRectF(room.left(), pile.bottom() + 0.1 * plate_height, room.width(), tag_height)
    if is_short:
        pile.moveLeft(plate.left())
        tags = QRectF(pile.right(), plate.bottom(), plate.right() - pile.right(), tag_height)
        tags.translate(0.1 * plate_height, 0.04 * plate_height)
    return Station(portrait, plate, fan, pile, tags, is_upright=True)


def with_open_hand(room: QRectF, plate_height: float, head: float) -> Station:
    """Put the plate on top, then the tricks won and the tags, and leave all below `head` for the cards."""
    face = head - UNDER_OPEN_PLATE * plate_height
    portrait, plate = _medallion_and_plate(QPointF(room.center().x(), room.top() + face / 2), plate_height)
    portrait = centred(portrait.center(), face, face)
    below = QPointF(portrait.center().x(), portrait.bottom() + 0.3 * plate_height)
    pile = centred(below, _SMALL_PILE.width() * plate_height, _SMALL_PILE.height() * plate_height)
    tags_top = plate.bottom() + 0.1 * plate_height
    tags_right = max(plate.right(), min(room.right(), plate.right() + plate.width() / 2))
    tags = QRectF(portrait.right(), tags_top, tags_right - portrait.right(), TAG_HEIGHT * plate_height)
    return Station(portrait, plate, room.adjusted(0, head, 0, 0), pile, tags)


def _medallion_and_plate(middle: QPointF, height: float) -> tuple[QRectF, QRectF]:
    left = middle.x() - ROW_WIDTH * height / 2
    portrait = QRectF(left, middle.y() - MEDALLION * height / 2, MEDALLION * height, MEDALLION * height)
    return portrait, QRectF(portrait.center().x(), middle.y() - height / 2, PLATE_WIDTH * height, height)
