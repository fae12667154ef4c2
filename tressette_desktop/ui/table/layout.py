"""A pose for every card on the table, as a pure function of what is visible and the table's size."""

import math
import random
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from tressette_desktop.controller.picture import Picture
from tressette_desktop.frozen import frozen
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.table.geometry import Geometry

_CARDS_TO_A_SHADOW = 16


class Layer(IntEnum):
    """The values are the lowest z of each."""

    PILE = 100
    PACK = 200
    FAN = 300
    TRICK = 500
    HAND = 600


@frozen
class Pose:
    x: float
    y: float
    height: float
    angle: float = 0.0

    def rect(self, aspect: float) -> QRectF:
        return QRectF(self.x - self.height * aspect / 2, self.y - self.height / 2, self.height * aspect, self.height)


@frozen
class Spot:
    """A place for one card. `card` is None when it lies face down."""

    layer: Layer
    seat: int | None
    index: int
    card: Card | None
    pose: Pose
    has_shadow: bool = True
    """Not for most of a stack, where shadows would add up to black."""
    is_dimmed: bool = False
    is_ringed: bool = False


def sorted_hand(cards: Sequence[Card], order: str) -> list[Card]:
    """By suit, then as the preference says."""
    sign = -1 if order.endswith("down") else 1
    return sorted(
        cards, key=lambda card: (card.suit, sign * (card.rank.number if order.startswith("number") else card.rank))
    )


def lay_out(picture: Picture, geometry: Geometry, order: str) -> list[Spot]:
    spots = [*_pack(picture, geometry), *_trick(picture, geometry)]
    for seat in picture.seats:
        hand = picture.hands[seat]
        if picture.is_sorted and None not in hand:
            hand = tuple(sorted_hand([card for card in hand if card is not None], order))
        if seat == HUMAN:
            spots += _own_hand(hand, geometry)
        else:
            spots += _fan(seat, len(hand), geometry) if None in hand else _open_hand(seat, hand, geometry)
        spots += _pile(picture, seat, geometry)
    return spots


def _pose(at: QPointF, height: float, angle: float = 0.0, right: float = 0.0, down: float = 0.0) -> Pose:
    return Pose(at.x() + right, at.y() + down, height, angle)


@lru_cache(maxsize=256)
def _scatter(*place: int) -> tuple[float, float, float]:
    """Three numbers from -1 to 1 that stay the same for a place, and owe nothing to the card lying there."""
    chance = random.Random(repr(place))
    return chance.uniform(-1, 1), chance.uniform(-1, 1), chance.uniform(-1, 1)


def _own_hand(hand: Sequence[Card | None], geometry: Geometry) -> Iterator[Spot]:
    for index, card in enumerate(hand):
        yield Spot(Layer.HAND, HUMAN, index, card, _pose(geometry.hand_card(index, len(hand)), geometry.hand_height))


def _fan(seat: int, count: int, geometry: Geometry) -> Iterator[Spot]:
    centre, radius = geometry.fan(seat), geometry.seat_unit * 0.3
    for index in range(count):
        angle = (index - (count - 1) / 2) * min(5.5, 42 / max(count - 1, 1))
        right, down = radius * math.sin(math.radians(angle)), radius * (1 - math.cos(math.radians(angle)))
        yield Spot(Layer.FAN, seat, index, None, _pose(centre, geometry.fan_height, angle, right, down))


def _open_hand(seat: int, hand: Sequence[Card | None], geometry: Geometry) -> Iterator[Spot]:
    """Another's cards face up, in two rows where one would be too tight to read."""
    height, room = geometry.fan_height, geometry.fan_room(seat)
    width = height * geometry.aspect
    lowest = 0.4 if geometry.players <= 6 and geometry.is_at_side(seat) else 0.05  # Clear of the plate, given room.
    half = (len(hand) + 1) // 2 if len(hand) * width * 0.55 > room and geometry.players <= 4 else 0
    for index, card in enumerate(hand):
        place, count, rise = (index, half, lowest + 0.6) if index < half else (index - half, len(hand) - half, lowest)
        pitch = min(width * 1.04, (room - width) / max(count - 1, 1))
        pose = _pose(geometry.fan(seat), height, 0, (place - (count - 1) / 2) * pitch, -rise * height)
        yield Spot(Layer.FAN, seat, index, card, pose)


def _trick(picture: Picture, geometry: Geometry) -> Iterator[Spot]:
    height = geometry.trick_height
    for index, play in enumerate(picture.trick):
        right, down, turn = _scatter(picture.deal_count, len(picture.tricks), play.seat)
        pose = _pose(geometry.trick_card(play.seat), height, turn * 4.5, right * height * 0.02, down * height * 0.015)
        yield Spot(Layer.TRICK, play.seat, index, play.card, pose, is_ringed=play.seat == picture.trick_winner)
    if shown := picture.shown:
        yield Spot(Layer.TRICK, shown.seat, 0, shown.card, _pose(geometry.trick_card(shown.seat), height))


def _pack(picture: Picture, geometry: Geometry) -> Iterator[Spot]:
    """The pack while it is dealt, and then whatever went to no hand."""
    height = geometry.trick_height
    piled = [card for _, cards in picture.piles for card in reversed(cards)]
    for index, card in enumerate([None] * picture.pack + piled):
        rise = index * height * 0.0014
        if picture.is_pack_split:
            side = 1 if index % 2 else -1
            pose = _pose(geometry.centre, height, side * 12, side * height * 0.42, -rise)
        else:
            pose = _pose(geometry.stock if piled else geometry.centre, height, 0, -rise / 2, -rise)
        yield Spot(Layer.PACK, None, index, card, pose, has_shadow=index % _CARDS_TO_A_SHADOW < 2)


def _pile(picture: Picture, seat: int, geometry: Geometry) -> Iterator[Spot]:
    height = geometry.seat_unit * (0.085 if geometry.players > 5 else 0.105)
    for count, trick in enumerate(picture.tricks_won(seat)):
        right, down, turn = _scatter(picture.deal_count, count, seat, -1)
        rise = count * height * 0.018
        pose = _pose(geometry.pile(seat), height, turn * 16, right * height * 0.06, down * height * 0.03 - rise)
        for index in range(len(trick)):
            yield Spot(Layer.PILE, seat, count * len(trick) + index, None, pose, has_shadow=index == 0)
