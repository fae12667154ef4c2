"""Where things go on a table of a given size. Lengths are in `unit`, about the felt's height."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tressette_desktop.human import HUMAN

_NARROWEST, _WIDEST = 1.6, 1.9
_HAND_HEIGHT, _LEAST_HAND_HEIGHT = 0.29, 0.245
_HAND_PITCH = 1.045
_LEGIBLE_PLATE = 37
_TRICK_Y, _OWN_ROW_Y = 0.425, 0.615

# Anticlockwise from the human. A seat is (edge, place along it); its card in a trick lies at (widths, heights)
# from the middle.
_SOUTH = ("S", 0.0, 0.0, 0.53)
_NORTH = ("N", 0.0, 0.0, -0.53)
_EAST_WEST = (("E", 0.42, 1.18, 0.0), ("W", 0.42, -1.18, 0.0))
_TWO_NORTH = (("N", 0.27, 0.68, -0.56), ("N", -0.27, -0.68, -0.56))
_THREE_NORTH = (("N", 0.44, 1.26, -0.56), ("N", 0.0, 0.0, -0.6), ("N", -0.44, -1.26, -0.56))
_TWO_EAST = (("E", 0.525, 1.26, 0.52), ("E", 0.315, 2.5, -0.15))
_TWO_WEST = (("W", 0.315, -2.5, -0.15), ("W", 0.525, -1.26, 0.52))
_SEATING = {
    2: (_SOUTH, _NORTH),
    3: (("S", 0.0, 0.0, 0.4), ("E", 0.3, 1.1, -0.25), ("W", 0.3, -1.1, -0.25)),
    4: (_SOUTH, _EAST_WEST[0], _NORTH, _EAST_WEST[1]),
    5: (_SOUTH, ("E", 0.42, 1.85, 0.2), *_TWO_NORTH, ("W", 0.42, -1.85, 0.2)),
    6: (_SOUTH, ("E", 0.44, 1.45, 0.48), *_THREE_NORTH, ("W", 0.44, -1.45, 0.48)),
    7: (_SOUTH, *_TWO_EAST, *_TWO_NORTH, *_TWO_WEST),
    8: (_SOUTH, *_TWO_EAST, *_THREE_NORTH, *_TWO_WEST),
}


@dataclass(frozen=True)
class Geometry:
    felt: QRectF
    players: int
    aspect: float
    """Of a card."""
    hand_size: int
    """As dealt, so that cards keep their size through a deal."""
    is_clockwise: bool = False

    @cached_property
    def unit(self) -> float:
        return min(self.felt.height(), self.felt.width() / _NARROWEST)

    @cached_property
    def area(self) -> QRectF:
        """The part of the felt in use: on a very wide or tall window the players stay together."""
        area = QRectF(0, 0, min(self.felt.width(), self.unit * _WIDEST), min(self.felt.height(), self.unit * 1.45))
        area.moveCenter(self.felt.center())
        return area

    @cached_property
    def seat_unit(self) -> float:
        return self.unit * (0.84 if self.players > 5 else 1.0)

    @cached_property
    def hand_height(self) -> float:
        side_by_side = self._hand_room / (self.hand_size * _HAND_PITCH * self.aspect)
        if side_by_side < self.unit * _LEAST_HAND_HEIGHT:
            return self.unit * _HAND_HEIGHT
        return min(side_by_side, self.unit * _HAND_HEIGHT)

    @cached_property
    def trick_height(self) -> float:
        return min(
            self.area.height() * (0.218 if self.players == 3 else 0.196),
            self.unit * (0.21 if self.players > 4 else 0.26),
        )

    @property
    def fan_height(self) -> float:
        return self.seat_unit * 0.135

    @cached_property
    def plate_size(self) -> QSizeF:
        return QSizeF(self.seat_unit * 0.37, min(max(self.seat_unit * 0.078, _LEGIBLE_PLATE), self.seat_unit * 0.1))

    @property
    def centre(self) -> QPointF:
        return self._at(_TRICK_Y)

    @property
    def prompt(self) -> QPointF:
        """The middle of the prompt's lower edge, just above a lifted card."""
        return self.hand_card(0, 1) - QPointF(0, self.hand_height * 0.6)

    @property
    def prompt_width(self) -> float:
        return self.area.width() - 2 * (self.plate_size.width() + self.unit * (0.04 if self.players <= 6 else 0.12))

    @property
    def stock(self) -> QPointF:
        return self.centre - QPointF(self.unit * 0.5, 0)

    @property
    def _hand_room(self) -> float:
        return self.area.width() - self.unit * 0.04

    def hand_pitch(self, count: int) -> float:
        width = self.hand_height * self.aspect
        return min(width * _HAND_PITCH, (self._hand_room - width) / max(count - 1, 1))

    def is_hand_overlapping(self, count: int) -> bool:
        return self.hand_pitch(count) < self.hand_height * self.aspect

    def hand_card(self, index: int, count: int) -> QPointF:
        x = self.area.center().x() + (index - (count - 1) / 2) * self.hand_pitch(count)
        return QPointF(x, self.area.top() + self.area.height() * 0.845)

    def plate(self, seat: int) -> QPointF:
        edge, place = self._seating(seat)[:2]
        inset = self.plate_size.width() / 2 + self.unit * 0.025
        if edge == "N":
            return QPointF(self.area.center().x() + place * self.unit, self.area.top() + self.seat_unit * 0.145)
        own_row = _OWN_ROW_Y + (0.017 if self.players > 6 else 0)
        x = self.area.right() - inset if edge == "E" else self.area.left() + inset
        return QPointF(x, self._at(own_row if seat == HUMAN else place).y())

    def plate_box(self, seat: int) -> QRectF:
        box = QRectF(QPointF(), self.plate_size)
        box.moveCenter(self.plate(seat))
        return box

    def fan(self, seat: int) -> QPointF:
        return self.plate(seat) - QPointF(0, self.seat_unit * 0.066)

    def is_at_side(self, seat: int) -> bool:
        return self._seating(seat)[0] in "EW"

    def fan_room(self, seat: int) -> float:
        """The width that a seat's open hand may take."""
        return self.unit * 0.9 if self._seating(seat) is _NORTH else self.plate_size.width()

    def pile(self, seat: int) -> QPointF:
        edge, plate = self._seating(seat)[0], self.plate(seat)
        if seat == HUMAN and self.players <= 6:  # At a fuller table that corner is too near another's plate.
            return QPointF(self.area.right() - self.unit * 0.21, plate.y())
        beside = self.plate_size.width() / 2 + self.seat_unit * 0.06
        if edge == "N" and self.players in (6, 8):
            return plate + QPointF(self.seat_unit * 0.2, -self.seat_unit * 0.085)
        below_open_hand = self.seat_unit * 0.055 if self._seating(seat) is _NORTH else 0
        return plate + QPointF(-beside if edge == "E" else beside, below_open_hand)

    def trick_card(self, seat: int) -> QPointF:
        across, down = self._seating(seat)[2:]
        return self.centre + QPointF(across * self.trick_height * self.aspect, down * self.trick_height)

    def _seating(self, seat: int) -> tuple[str, float, float, float]:
        return _SEATING[self.players][-seat if self.is_clockwise else seat]

    def _at(self, share_of_height: float) -> QPointF:
        return QPointF(self.area.center().x(), self.area.top() + self.area.height() * share_of_height)
