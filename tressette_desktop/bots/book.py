"""The book of conventions as it applies to one seat's turn. Its rules are in `search/core/book`."""

from functools import cached_property

from tressette_desktop.bots.search.core import book
from tressette_desktop.bots.search.core.position import Position
from tressette_desktop.bots.search.encoding import SIGNALS, encode_move, mask_of, opening_position
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.rules.view import SeatView


class Book:
    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._applies = not view.rules.is_avoidance and sum(map(view.is_ours, view.seats)) > 1

    def move_with(self, card: Card) -> Move:
        """The card, with what the hand has to say of it."""
        if not self._applies or not self._view.legal_signals(card):
            return Move(card)
        return Move(card, SIGNALS[book.signal_for(self._position, card.suit)])

    @cached_property
    def cards(self) -> list[Card]:
        """The legal cards that keep to the book, ascending. There is always one."""
        faithful = book.faithful_cards(self._position) if self._applies else -1
        return [card for card in self._view.legal_cards() if faithful >> card & 1]

    @property
    def asked_for(self) -> Suit | None:
        """The suit that partner wants led, if this seat and another still hold it."""
        cards = book.cards_asked_for(self._position) if self._applies else 0
        return next((card.suit for card in self._view.hand if cards >> card & 1), None)

    @cached_property
    def _position(self) -> Position:
        view = self._view
        plays = [play for trick in (*view.tricks, view.trick) for play in trick]
        hands = [mask_of(view.hand) * (seat == view.seat) for seat in view.seats]
        leader = view.seats.index(plays[0].seat if plays else view.turn)
        position = opening_position(view.terms, view.teams, hands, (), leader)
        position.has_going_out = False
        for play in plays:
            position.play(encode_move(play))
        return position
