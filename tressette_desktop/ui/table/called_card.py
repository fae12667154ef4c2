"""Show the called card until it is played, in a place that nothing else in the deal will need."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.table.clearing import Clearing
from tressette_desktop.ui.table.geometry import NOTE_HEIGHT, Geometry
from tressette_desktop.ui.table.labels import DARK, Exhibit, Tag
from tressette_desktop.ui.table.layout import Layer, Pose
from tressette_desktop.ui.table.sprites import Placed
from tressette_desktop.ui.table.stations import TAG_HEIGHT

_SHARES = (0.8, 0.66, 0.54, 0.42)
"""The picture takes the largest of these shares of a played card's height that finds room."""


def called_card(geometry: Geometry, pixmap: QPixmap) -> Placed:
    def in_each_size(caption: Tag) -> list[Exhibit]:
        return [Exhibit(caption, geometry.trick_height * share, pixmap.cacheKey(), pixmap) for share in _SHARES]

    room, line = _room_left(geometry), geometry.plate_height * TAG_HEIGHT
    exhibits = in_each_size(Tag(tr("Called", "a card"), DARK, line))
    if not room.has_room([exhibits[-1].size()]):  # The caption is wider than the card.
        exhibits = in_each_size(Tag("", DARK, line / 8))
    corner = QPointF(geometry.middle.right() - exhibits[0].size().width() / 2, geometry.area.top())
    sizes = [each.size() for each in exhibits]
    index, box = room.find(sizes, corner + QPointF(0, sizes[0].height()))
    return Placed.at(exhibits[index], box.center(), Layer.PACK - 1)


def _room_left(geometry: Geometry) -> Clearing:
    area, taken = geometry.area, []
    for seat in range(geometry.players):
        station, place = geometry.station(seat), geometry.trick_card(seat)
        tags = QRectF(station.tags)
        if not station.is_upright:  # Most of that room is never used.
            tags.setWidth(min(tags.width(), 2.4 * geometry.plate_height))
        card, marks = Pose(place.x(), place.y(), geometry.trick_height).rect(geometry.aspect), 1.2 * geometry.mark_size
        is_on_right = place.x() > geometry.centre.x() - 1
        taken += [station.portrait, station.plate, station.cards, station.pile, tags]
        taken.append(card.adjusted(-marks * (not is_on_right), 0, marks * is_on_right, 0))
    hand = QRectF(QPointF(area.left(), geometry.lifted_top - NOTE_HEIGHT * geometry.unit), area.bottomRight())
    return Clearing(area, 0.012 * geometry.unit, [*taken, hand], [])
