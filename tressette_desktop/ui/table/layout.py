"""Give every card a pose, as a pure function of a snapshot and the table's size."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from tressette_desktop.base.human import HUMAN
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.zones import STOCK, Zone
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.table.geometry import PACK_SHARE, PITCH, Geometry
from tressette_desktop.ui.table.marks import CardMark, marks_in

_CARDS_TO_A_SHADOW = 16
_PICKED_HAND = 12
"""A hand that is picked up from the table, and not dealt, gets room for so many cards."""
_THIN, _THICK = 0.0014, 0.011
"""A card in a pile is this thick, in card heights. A few cards must still look like several."""
_FAN_DEGREES, _TRICK_DEGREES = 20, 2.5


class Layer(IntEnum):
    """A layer's value is its lowest z."""

    WON = 100
    PACK = 200
    FAN = 300
    TRICK = 500
    HAND = 600


@dataclass(frozen=True, slots=True)
class Pose:
    x: float
    y: float
    height: float
    angle: float = 0.0

    def rect(self, aspect: float) -> QRectF:
        return QRectF(self.x - self.height * aspect / 2, self.y - self.height / 2, self.height * aspect, self.height)

    def bounds(self, aspect: float) -> QRectF:
        turned = QTransform.fromTranslate(self.x, self.y).rotate(self.angle)
        return turned.mapRect(Pose(0, 0, self.height).rect(aspect))


@dataclass(frozen=True, slots=True)
class Spot:
    """A spot is a place for one card. `card` is None when it lies face down."""

    layer: Layer
    seat: int | None
    index: int
    card: Card | None
    pose: Pose
    has_shadow: bool = True
    """Most cards of a stack have no shadow, or the shadows would add up to black."""
    mark: CardMark | None = None
    is_focused: bool = False
    is_handled: bool = False
    """If true, the human may click or drag the card."""
    is_in_a_grid: bool = False
    """The card has neighbours above and below, so it stays where it is and is dimmed if it cannot be played."""
    is_put_aside: bool = False
    is_dimmed: bool = False


def sorted_hand(cards: Sequence[Card], preferences: Preferences) -> list[Card]:
    order, suits = preferences.hand_order, preferences.suit_order
    sign = -1 if order.endswith("down") else 1

    def place(card: Card) -> tuple[int, int]:
        return suits.index(card.suit.letter), sign * (card.rank.number if order.startswith("number") else card.rank)

    return sorted(cards, key=place)


def geometry_for(snapshot: Snapshot, felt: QRectF, aspect: float) -> Geometry:
    rules, plan = snapshot.rules, snapshot.terms.plan
    hand_size = max(plan.hand_size or _PICKED_HAND, *map(len, snapshot.hands))
    # A vacant seat's hand gets more room, unless a review needs that for the other open hands.
    vacant = (seat for seat in snapshot.seats if rules.is_vacant(seat))
    suited = next((seat for seat in vacant if rules.player_of(seat) == HUMAN or snapshot.open_seats <= {seat}), None)
    open_seats = snapshot.open_seats if suited is None else snapshot.open_seats | {suited}
    piles = bool(plan.seat_piles), any(pile.zone.owner is None for pile in plan.piles)
    has_tray = bool(plan.set_aside and snapshot.open_seats)
    return Geometry(felt, rules.players, aspect, hand_size, rules.is_clockwise, open_seats, *piles, has_tray, suited)


def lay_out(snapshot: Snapshot, geometry: Geometry, preferences: Preferences, aside: Sequence[Card] = ()) -> list[Spot]:
    """Place every card. The human's cards in `aside` lie on the table until they are confirmed."""
    spots = [*_pack(snapshot, geometry), *_trick(snapshot, geometry)]
    for seat in snapshot.seats:
        hand = snapshot.hands[seat]
        if snapshot.is_sorted and None not in hand:
            hand = tuple(sorted_hand([card for card in hand if card is not None], preferences))
        if seat == HUMAN:
            spots += _own_hand(hand, geometry, aside, is_sorted=snapshot.is_sorted)
        elif seat in geometry.open_seats:
            spots += _open_hand(seat, hand, geometry, is_handled=snapshot.is_handled(seat))
        else:
            spots += _fan(seat, len(hand), geometry)
        spots += _tricks_won(snapshot, seat, geometry)
    spots += _piles(snapshot, geometry)
    marks = marks_in(snapshot)
    return [replace(spot, mark=marks[spot.card]) if spot.card in marks else spot for spot in spots]


def _pose(at: QPointF, height: float, angle: float = 0.0, right: float = 0.0, down: float = 0.0) -> Pose:
    return Pose(at.x() + right, at.y() + down, height, angle)


@lru_cache(maxsize=256)
def _scatter(*place: int) -> tuple[float, float, float]:
    """Return three numbers from -1 to 1 that stay the same for a place, and owe nothing to the card lying there."""
    chance = random.Random(repr(place))
    return chance.uniform(-1, 1), chance.uniform(-1, 1), chance.uniform(-1, 1)


def _own_hand(
    hand: Sequence[Card | None], geometry: Geometry, aside: Sequence[Card], *, is_sorted: bool
) -> Iterator[Spot]:
    for index, (card, place) in enumerate(zip(hand, geometry.hand_places(hand, is_sorted=is_sorted), strict=True)):
        if card is not None and card in aside:
            pose = _pose(geometry.row_place(aside.index(card), len(aside)), geometry.trick_height)
            yield Spot(Layer.PACK, HUMAN, index, card, pose, is_handled=True, is_put_aside=True)
        else:
            yield Spot(Layer.HAND, HUMAN, index, card, _pose(place, geometry.hand_height), is_handled=True)


def _fan(seat: int, count: int, geometry: Geometry) -> Iterator[Spot]:
    room = geometry.station(seat).cards
    height = min(room.height() * 0.82, room.width() * 0.6)
    reach = (room.width() - height * (geometry.aspect + 0.35)) / 2
    for index in range(count):
        share = (2 * index - count + 1) / (geometry.hand_size - 1)
        pose = _pose(room.center(), height, share * _FAN_DEGREES, share * reach, height * (0.11 * share**2 - 0.08))
        yield Spot(Layer.FAN, seat, index, None, pose)


def _open_hand(seat: int, hand: Sequence[Card | None], geometry: Geometry, *, is_handled: bool) -> Iterator[Spot]:
    if seat == geometry.suited_seat:
        poses = [_pose(place, geometry.suited_height) for place in geometry.suited_places(hand)]
    else:
        poses = list(_in_a_grid(seat, len(hand), geometry))
    for index, (card, pose) in enumerate(zip(hand, poses, strict=True)):
        spot = Spot(Layer.FAN, seat, index, card, pose, is_handled=is_handled and card is not None)
        yield replace(spot, is_in_a_grid=seat != geometry.suited_seat)


def _in_a_grid(seat: int, count: int, geometry: Geometry) -> Iterator[Pose]:
    room, (columns, height) = geometry.station(seat).cards, geometry.open_grid(seat)
    for index in range(count):
        row, column = divmod(index, columns)
        across = (column - (min(columns, count - row * columns) - 1) / 2) * geometry.aspect
        yield Pose(room.center().x() + across * PITCH * height, room.top() + (row + 0.5) * PITCH * height, height)


def _trick(snapshot: Snapshot, geometry: Geometry) -> Iterator[Spot]:
    height = geometry.trick_height
    for index, play in enumerate(snapshot.trick):
        turn = _scatter(snapshot.deal_count, len(snapshot.tricks), play.seat)[2]
        pose = _pose(geometry.trick_card(play.seat), height, turn * _TRICK_DEGREES)
        yield Spot(Layer.TRICK, play.seat, index, play.card, pose)
    if shown := snapshot.shown:
        yield Spot(Layer.TRICK, shown.seat, 0, shown.card, _pose(geometry.trick_card(shown.seat), height))


def _pack(snapshot: Snapshot, geometry: Geometry) -> Iterator[Spot]:
    height = geometry.trick_height * PACK_SHARE
    for index in range(snapshot.pack):
        side = (1 if index % 2 else -1) * snapshot.is_pack_split
        yield _stacked(
            None, index, index, Pose(geometry.centre.x() + side * height * 0.42, geometry.centre.y(), height, side * 12)
        )


def pile_pose(snapshot: Snapshot, geometry: Geometry, zone: Zone) -> Pose:
    if zone.owner is None:
        is_put_aside = zone in snapshot.terms.plan.set_aside and (snapshot.trick or snapshot.tricks)
        return _pose(*(geometry.pile_put_aside if is_put_aside else geometry.shared_pile))
    zones = snapshot.piles_of(zone.owner)
    if zone not in zones:  # It is about to be picked up, and has not left its row yet.
        zones = [each for each in snapshot.terms.plan.seat_piles if each.owner == zone.owner]
    return _pose(*geometry.seat_pile(zone.owner, zones.index(zone), len(zones)))


def _piles(snapshot: Snapshot, geometry: Geometry) -> Iterator[Spot]:
    """Place the cards that went to no hand. A card keeps its index while those above it go."""
    plan = snapshot.terms.plan
    firsts = dict(
        zip((pile.zone for pile in plan.piles), accumulate((pile.size for pile in plan.piles), initial=0), strict=False)
    )
    for zone, cards in snapshot.piles:
        if zone in plan.set_aside and all(cards):
            yield from _open_pile(cards, geometry)
            continue
        pose = pile_pose(snapshot, geometry, zone)
        for depth, card in enumerate(reversed(cards)):
            spot = _stacked(card, snapshot.pack + firsts[zone] + depth, depth, pose, _THIN if zone == STOCK else _THICK)
            yield replace(spot, seat=zone.owner, is_handled=snapshot.is_handled(zone.owner)) if card else spot


def _open_pile(cards: Sequence[Card | None], geometry: Geometry) -> Iterator[Spot]:
    """Spread out a pile that was set aside. In a review it stays open, on a tray apart from the trick."""
    for index, card in enumerate(cards):
        in_a_row = geometry.row_place(index, len(cards)), geometry.trick_height
        place, height = geometry.tray_place(index, len(cards)) if geometry.has_tray else in_a_row
        yield Spot(Layer.PACK, None, index, card, _pose(place, height))


def _stacked(card: Card | None, index: int, depth: int, pose: Pose, thickness: float = _THIN) -> Spot:
    rise = depth * pose.height * thickness
    pose = Pose(pose.x - rise / 2, pose.y - rise, pose.height, pose.angle)
    return Spot(Layer.PACK, None, index, card, pose, has_shadow=depth % _CARDS_TO_A_SHADOW < 2)


def _tricks_won(snapshot: Snapshot, seat: int, geometry: Geometry) -> Iterator[Spot]:
    """Lay the tricks sideways, so that they are not taken for a hand."""
    room = geometry.station(seat).pile
    height = min(room.width() * 0.9, room.height() * 0.78 / geometry.aspect)
    sizes = filter(None, [*map(len, snapshot.tricks_won(seat)), len(snapshot.bonus_cards(seat))])
    for count, size in enumerate(sizes):
        right, down, turn = _scatter(snapshot.deal_count, count, seat, -1)
        pose = _pose(room.center(), height, 90 + turn * 9, right * height * 0.05, down * height * 0.03)
        for index in range(size):
            yield Spot(Layer.WON, seat, count * len(snapshot.seats) + index, None, pose, has_shadow=index == 0)
