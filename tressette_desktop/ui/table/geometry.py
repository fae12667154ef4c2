"""Work out where things go on a table of a given size. Lengths are in `unit`, about the felt's height.

The human's strip and hand take the bottom, one seat may take the top, the others share the two sides, and the trick has
all that is left. What comes and goes, like a speech bubble, finds its place in a `Clearing`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from tressette_desktop.base.human import HUMAN
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.ui.table import stations
from tressette_desktop.ui.table.stations import Station, centred

FORWARD, LIFT = 0.09, 0.06
"""A playable card stands `FORWARD` and a chosen one `LIFT` beyond that, in card heights."""
NOTE_HEIGHT = 0.04
PITCH = 1.045
"""Cards that lie side by side are this far apart, in card widths."""
PACK_SHARE = 0.85
"""A card in a pile has this share of the size of one in the trick."""
_SUIT_GAP = 0.2
_MOST_SIDE_BY_SIDE = 10
_NARROWEST, _WIDEST, _TALLEST = 1.6, 2.1, 1.45
_MARGIN = 0.014
_LEGIBLE_PLATE, _LEAST_PLATE = 36, 29
_CRAMPED = 450
"""On a felt lower than this, plates and portraits give way to open hands."""
_MARKS = 0.6
"""The marks beside a card in the trick need this room, in card widths."""
_MOST_SPREAD = 1.4
_TILT = 0.045
"""A card that lies askew needs this much more room, in card heights."""

# A card's place in the trick, in card widths and heights from the middle, for the seats up the right-hand side.
# The left mirrors them. Where two rings are given, the one with the larger cards is used.
_Ring = tuple[tuple[float, float], ...]
_RINGS: dict[int, tuple[_Ring, ...]] = {
    0: ((),),
    1: (((1.62, -0.16),),),
    2: (((1.7, 0.525), (1.7, -0.525)),),
    3: (((1.62, 0.525), (3.24, 0.0), (1.62, -0.525)), ((1.62, 1.05), (1.62, 0.0), (1.62, -1.05))),
}
_OPEN_SIDES = {4: 0.36, 5: 0.55}
"""With these numbers of seats, a side whose hands are open needs a width of its own."""
_CORNER, _CORNER_SHARE = (-1.62, 0.73), 0.6
"""With a seat on every side, the shared pile lies smaller, below the left-hand card of the trick."""
_PILE_PITCH, _PILE_FLANK = 1.2, 2.0
_TRAY, _TRAY_RISE = 0.15, 0.075
"""The tray has this height, and this much of it lies above the room of the trick."""
_LEAST_DOCK = 13
"""Between the lowest seats, the human's strip needs this many plate heights."""
_SUITED_SIDE, _SUITED_SHARE = 0.46, 0.2


@dataclass(frozen=True)
class Geometry:
    felt: QRectF
    players: int
    aspect: float
    """The aspect is a card's width over its height."""
    hand_size: int
    """The hand's size is as dealt, so that cards keep their size through a deal."""
    is_clockwise: bool = False
    open_seats: frozenset[int] = frozenset()
    has_seat_piles: bool = False
    has_shared_pile: bool = False
    has_tray: bool = False
    """A tray at the top holds a pile that was set aside, while a review shows it."""
    suited_seat: int | None = None
    """This open seat's cards lie in suits: in a row at the top, or in columns at a side."""

    @cached_property
    def unit(self) -> float:
        return min(self.felt.height(), self.felt.width() / _NARROWEST)

    @cached_property
    def area(self) -> QRectF:
        """Return the part of the felt in use: on a very wide or tall window the players stay together."""
        width, height = min(self.felt.width(), self.unit * _WIDEST), min(self.felt.height(), self.unit * _TALLEST)
        return centred(self.felt.center(), width - 2 * _MARGIN * self.unit, height - _MARGIN * self.unit)

    @cached_property
    def plate_height(self) -> float:
        least = _LEAST_PLATE if self._is_cramped and len(self.open_seats) > 1 else _LEGIBLE_PLATE
        return min(max(self.unit * 0.064, least), self.unit * 0.1)

    @cached_property
    def hand_height(self) -> float:
        tallest = min(self.unit * 0.3, self.area.height() * 0.265)
        if self.has_large_hands:
            return tallest
        return min(tallest, self._hand_room / ((self.hand_size * PITCH + 3 * _SUIT_GAP) * self.aspect))

    @cached_property
    def hand_top(self) -> float:
        """Return the top of a card at rest in the human's hand."""
        return self.area.bottom() - stations.MEDALLION * self.plate_height - 0.006 * self.unit - self.hand_height

    @property
    def lifted_top(self) -> float:
        return self.hand_top - (FORWARD + LIFT) * self.hand_height

    @cached_property
    def middle(self) -> QRectF:
        bottom = self.hand_top - 0.022 * self.unit
        has_corner_pile = self.has_shared_pile and self._per_side and self._north is not None
        # With any of these, cards lie right above the hand even on the human's turn.
        if self._per_side > 1 or self.has_seat_piles or has_corner_pile:
            bottom = self.lifted_top - (NOTE_HEIGHT + 0.008) * self.unit
        top = self.area.top() + self._north_height + 0.022 * self.unit * (self._north in self.open_seats)
        left, right = self.area.left() + self._side_width(-1), self.area.right() - self._side_width(1)
        return QRectF(QPointF(left, top), QPointF(right, bottom))

    @property
    def centre(self) -> QPointF:
        return self.middle.center()

    @cached_property
    def trick_height(self) -> float:
        return self._height_in(self._ring)

    @property
    def mark_size(self) -> float:
        return min(0.052 * self.unit, 0.44 * self.trick_height * self.aspect)

    def hand_pitch(self, count: int) -> float:
        width = self.hand_height * self.aspect
        return min(
            width * PITCH, (self._hand_room - width * (1 + (3 + self.has_large_hands) * _SUIT_GAP)) / max(count - 1, 1)
        )

    @property
    def has_large_hands(self) -> bool:
        """Return whether the human's cards may overlap at some time in the deal."""
        return self.hand_size > _MOST_SIDE_BY_SIDE

    def hand_places(self, hand: Sequence[Card | None], *, is_sorted: bool = True) -> list[QPointF]:
        """Return the middle of each of the human's cards, with a gap between the suits."""
        middle = QPointF(self.area.center().x(), self.hand_top + self.hand_height / 2)
        gap = self.hand_height * self.aspect * _SUIT_GAP * is_sorted
        return _in_suits(hand, middle, self.hand_pitch(len(hand)), gap)

    @property
    def is_suited_on_top(self) -> bool:
        return self.suited_seat is not None and self.suited_seat == self._north

    @cached_property
    def suited_height(self) -> float:
        assert self.suited_seat is not None
        if self.is_suited_on_top:
            return min(
                _SUITED_SHARE * self.area.height(), (self.area.width() - 1.1 * self._plate_room) / self._row_widths
            )
        room = self.station(self.suited_seat).cards
        return min(room.width() / (len(Suit) * PITCH * self.aspect), room.height() / 2)

    def suited_places(self, hand: Sequence[Card | None]) -> list[QPointF]:
        """Return the middle of each of the suited seat's cards, which are sorted by suit or lie face down."""
        assert self.suited_seat is not None
        room, height = self.station(self.suited_seat).cards, self.suited_height
        width = height * self.aspect
        if self.is_suited_on_top:
            return _in_suits(
                hand, QPointF(room.center().x(), room.top() + height / 2), width * PITCH, width * _SUIT_GAP
            )
        suits = [card.suit if card else index // 3 for index, card in enumerate(hand)]
        columns, places = list(dict.fromkeys(suits)), []
        step = min(height * PITCH, (room.height() - height) / max([1, *(suits.count(suit) - 1 for suit in columns)]))
        for index, suit in enumerate(suits):
            across = (columns.index(suit) - (len(columns) - 1) / 2) * width * PITCH
            places.append(
                QPointF(room.center().x() + across, room.top() + height / 2 + suits[:index].count(suit) * step)
            )
        return places

    def row_place(self, index: int, count: int) -> QPointF:
        """Return the middle of one of several cards that lie side by side while there is no trick."""
        return self._in_trick((index - (count - 1) / 2) * _PILE_PITCH, -self._reach(self._ring))

    def seat_pile(self, seat: int, place: int, count: int) -> tuple[QPointF, float]:
        """Return a pile's middle and height. Two piles flank their seat's card, and any other number lie in a row."""
        across = (place - (count - 1) / 2) * (2 * _PILE_FLANK if count == 2 else _PILE_PITCH) * self.aspect
        if seat == HUMAN and count > 2:  # Where the hand will be.
            height = self.hand_height
            return QPointF(self.centre.x() + across * height, self.hand_top + height * 0.52), height * 0.95
        return self.trick_card(seat) + QPointF(across * self.trick_height, 0), self.trick_height * PACK_SHARE

    def station(self, seat: int) -> Station:
        return self._stations[seat]

    def open_grid(self, seat: int) -> tuple[int, float]:
        """Return the columns and card height that make an open hand largest, with no card covering another."""
        room = self.station(seat).cards
        return self._grid_in(room.width(), room.height())

    def trick_card(self, seat: int) -> QPointF:
        side, level = self._sitting(seat)
        across, down = self._ring[level] if side else (0.0, self._reach(self._ring) * (-1 if level else 1))
        return self._in_trick(side * across * self._spread, down)

    @property
    def shared_pile(self) -> tuple[QPointF, float]:
        """Return the middle and height of the pile that belongs to no seat, in a place that the trick leaves free."""
        if self._north is None:
            return self._in_trick(0, -self._reach(self._ring)), self.trick_height * PACK_SHARE
        if not self._per_side:
            return self._in_trick(-3.0, 0.0), self.trick_height * PACK_SHARE
        return self._in_trick(*_CORNER), self.trick_height * _CORNER_SHARE

    @property
    def pile_put_aside(self) -> tuple[QPointF, float]:
        """Once play begins, a pile that is set aside must not lie where a fourth card would."""
        return (self.tray.center(), 0.9 * self.tray.height()) if self._north is None else self.shared_pile

    @property
    def tray(self) -> QRectF:
        if self._north is not None:
            return centred(self.shared_pile[0], 2.0 * self.aspect * self.trick_height, 0.45 * self.trick_height)
        height = _TRAY * self.unit
        return centred(
            QPointF(self.centre.x(), self.area.top() + height * 0.55), min(4 * height, self.middle.width()), height
        )

    def tray_place(self, index: int, count: int) -> tuple[QPointF, float]:
        """Return a card's middle and height. The cards lie at the tray's right, and leave the left for its name."""
        tray = self.tray
        height = min(0.84 * tray.height(), 0.62 * tray.width() / (count * PITCH * self.aspect))
        right = tray.right() - 0.08 * tray.height()
        return QPointF(right - (count - index - 0.5) * PITCH * self.aspect * height, tray.center().y()), height

    @property
    def _is_cramped(self) -> bool:
        return self.felt.height() < _CRAMPED

    @property
    def _open_head(self) -> float:
        """Return the height of the portrait, tricks and tags above an open hand."""
        return ((1.05 if self._is_cramped else stations.MEDALLION) + stations.UNDER_OPEN_PLATE) * self.plate_height

    @property
    def _per_side(self) -> int:
        return (self.players - 1) // 2

    @property
    def _north(self) -> int | None:
        return None if self.players % 2 else self.players // 2

    def _sitting(self, seat: int) -> tuple[int, int]:
        """Return the seat's side (1 right, -1 left, 0 neither) and how many places up from the bottom it is."""
        place = -seat % self.players if self.is_clockwise else seat
        if seat in (HUMAN, self._north):
            return 0, int(seat != HUMAN)
        return (1, place - 1) if place <= self._per_side else (-1, self.players - 1 - place)

    def _side_width(self, side: int) -> float:
        if not self._per_side:
            return 0.0
        if any(self._sitting(seat)[0] == side for seat in self.open_seats):
            wanted = (
                _OPEN_SIDES.get(self.players, 0.43)
                if self.suited_seat is None or self.is_suited_on_top
                else _SUITED_SIDE
            )
            plate = stations.ROW_WIDTH + 0.2
        else:
            wanted, plate = 0.34 if self._per_side == 1 else 0.28, stations.PLATE_WIDTH + 0.3
        return max(wanted * self.unit, plate * self.plate_height)

    @property
    def _are_sides_beside_hand(self) -> bool:
        return self.players > 5

    @property
    def _are_sides_beside_dock(self) -> bool:
        return self._are_sides_beside_hand and self._hand_room >= _LEAST_DOCK * self.plate_height

    @cached_property
    def _hand_room(self) -> float:
        return self.area.width() - self._are_sides_beside_hand * 2 * max(map(self._side_width, (-1, 1)))

    @cached_property
    def _north_width(self) -> float:
        return self.area.width() - 2 * max(map(self._side_width, (-1, 1))) - 0.05 * self.unit * bool(self.open_seats)

    @cached_property
    def _north_height(self) -> float:
        if self._north is None:
            return _TRAY_RISE * self.unit * self.has_tray
        if self._north not in self.open_seats:
            return stations.MEDALLION * self.plate_height
        if self.is_suited_on_top:
            return max(self.suited_height * (1 + FORWARD), self._open_head)
        rows, height = 1, min(self._north_width / (self.hand_size * PITCH * self.aspect), 0.145 * self.area.height())
        if height < (in_two_rows := 0.095 * self.area.height()):
            rows, height = 2, in_two_rows
        return self._open_head + rows * height * PITCH

    @property
    def _plate_room(self) -> float:
        return (stations.ROW_WIDTH + 0.6) * self.plate_height

    @property
    def _row_widths(self) -> float:
        """Return the width of a hand laid out in suits, in card heights."""
        return (self.hand_size * PITCH + 3 * _SUIT_GAP) * self.aspect

    def _suited_on_top(self) -> Station:
        """Put the plate beside the cards, so that they have the whole height."""
        area, width = self.area, self.suited_height * self._row_widths
        left = max(area.center().x() - width / 2, area.left() + self._plate_room)
        beside = QRectF(left - self._plate_room, area.top(), self._plate_room, self._north_height)
        cards = QRectF(left, area.top(), width, self.suited_height * (1 + FORWARD))
        return replace(stations.with_open_hand(beside, self.plate_height, self._open_head), cards=cards)

    def _grid_in(self, width: float, height: float) -> tuple[int, float]:
        def card_height(columns: int) -> float:
            rows = ceil(self.hand_size / columns)
            return min(width / (columns * PITCH * self.aspect), height / (rows * PITCH), self.hand_height)

        columns = max(range(self.hand_size, 0, -1), key=card_height)
        return columns, card_height(columns)

    @cached_property
    def _stations(self) -> list[Station]:
        return [self._station(seat) for seat in range(self.players)]

    def _station(self, seat: int) -> Station:
        area, plate, (side, level) = self.area, self.plate_height, self._sitting(seat)
        if seat == HUMAN:
            height, width = stations.MEDALLION * plate, self._hand_room if self._are_sides_beside_dock else area.width()
            return stations.docked(
                centred(QPointF(area.center().x(), area.bottom() - height / 2), width, height), plate
            )
        if seat == self.suited_seat:
            if not side:
                return self._suited_on_top()
            return stations.with_open_hand(self._side_room(side, level), plate, self._open_head)
        if side:
            room = self._side_room(side, level)
        else:
            room = QRectF(area.center().x() - self._north_width / 2, area.top(), self._north_width, self._north_height)
        if seat not in self.open_seats:
            if side:
                return stations.upright(room, plate, self.unit)
            # Only a table of four leaves room beside the top card of the trick.
            face = stations.FACE * self.unit * (self._per_side == 1)
            return stations.in_a_row(room, plate, face, self.centre.x() - (self.aspect / 2 + _TILT) * self.trick_height)
        head = self._open_head
        columns, height = self._grid_in(room.width(), room.height() - head)
        needed = head + ceil(self.hand_size / columns) * height * PITCH
        return stations.with_open_hand(centred(room.center(), room.width(), needed), plate, head)

    def _side_room(self, side: int, level: int) -> QRectF:
        area, width = self.area, self._side_width(side)
        bottom = area.bottom() if self._are_sides_beside_hand else self.lifted_top - (NOTE_HEIGHT + 0.004) * self.unit
        if self._are_sides_beside_hand and not self._are_sides_beside_dock:
            bottom -= stations.MEDALLION * self.plate_height
        top = area.top() + self.is_suited_on_top * (self._north_height + NOTE_HEIGHT * self.unit)
        height = (bottom - top) / self._per_side
        room = QRectF(area.right() - width if side > 0 else area.left(), bottom - (level + 1) * height, width, height)
        return room.adjusted(0, 0.004 * self.unit, 0, -0.016 * self.unit * (level > 0))

    @cached_property
    def _ring(self) -> _Ring:
        return max(_RINGS[self._per_side], key=self._height_in)

    @cached_property
    def _spread(self) -> float:
        """At a full table, spare width takes each card toward its player."""
        if self._per_side < 2:
            return 1.0
        widths = self.middle.width() / (self.trick_height * self.aspect)
        return min(_MOST_SPREAD, (widths / 2 - 0.5 - _MARKS) / max(across for across, _ in self._ring))

    @staticmethod
    def _reach(ring: _Ring) -> float:
        """Return how far the top and bottom cards lie from the middle, in card heights."""
        return max([0.525, *(down for _, down in ring)])

    def _height_in(self, ring: _Ring) -> float:
        widths = 2 * (max([0.0, *(across for across, _ in ring)]) + _MARKS) + 1
        heights = 2 * self._reach(ring) + 1 + _TILT
        return min(self.hand_height, self.middle.width() / (widths * self.aspect), self.middle.height() / heights)

    def _in_trick(self, across: float, down: float) -> QPointF:
        return self.centre + QPointF(across * self.aspect, down) * self.trick_height


def _in_suits(cards: Sequence[Card | None], middle: QPointF, pitch: float, gap: float) -> list[QPointF]:
    steps = (pitch + gap * bool(one and other and one.suit is not other.suit) for one, other in pairwise(cards))
    offsets = list(accumulate(steps, initial=0.0))[: len(cards)]
    return [middle + QPointF(offset - offsets[-1] / 2, 0) for offset in offsets]
