"""The book of conventions as it applies to one seat's turn. Its rules are in `search/core/book`."""

from enum import Enum, auto
from functools import cached_property

from tressette_desktop.bots.search.core import book, codes
from tressette_desktop.bots.search.core.position import Position
from tressette_desktop.bots.search.encoding import SIGNALS, encode_move, mask_of
from tressette_desktop.bots.search.spread import Spread, leader_in
from tressette_desktop.rules.actions import LeadSignal, Move
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.view import SeatView


class Message(Enum):
    """What a card says by the book."""

    KNOCK = auto()
    LAST_CARD = auto()
    NO_HONOUR = auto()
    NO_KNOCK = auto()
    """A suit opened in silence."""
    OPENING_LEAD = auto()
    """The deal's first, with signals off."""
    ANSWER = auto()
    RETURN = auto()
    ASK = auto()
    REJECT = auto()


_SPOKEN = {LeadSignal.BUSSO: Message.KNOCK, LeadSignal.VOLO: Message.LAST_CARD, LeadSignal.STRISCIO: Message.NO_HONOUR}
_MARKED = {codes.KNOCKED: Message.OPENING_LEAD, codes.ASKED: Message.ASK, codes.REJECTED: Message.REJECT}


class Book:
    def __init__(self, view: SeatView) -> None:
        self._view = view.at_play()

    @cached_property
    def applies(self) -> bool:
        view = self._view
        has_partner = _has_book(view) and sum(map(view.is_ours, view.seats)) > 1
        return has_partner and view.turn == view.seat and self._position.has_book()

    def move_with(self, card: Card) -> Move:
        """The card, with what the hand has to say of it."""
        if not self.applies or not self._view.legal_signals(card):
            return Move(card)
        return Move(card, SIGNALS[book.signal_for(self._position, card.suit)])

    @cached_property
    def cards(self) -> list[Card]:
        """The legal cards that keep to the book, ascending. There is always one."""
        faithful = book.faithful_cards(self._position) if self.applies else -1
        return [card for card in self._view.legal_cards() if faithful >> card & 1]

    @property
    def asked_for(self) -> Suit | None:
        """The suit that partner wants led, if this seat and another still hold it."""
        cards = book.cards_asked_for(self._position) if self.applies else 0
        return next((card.suit for card in self._view.hand if cards >> card & 1), None)

    @cached_property
    def _position(self) -> Position:
        position = _opening(self._view)
        for play in self._view.plays:
            position.play(encode_move(play))
        return position


def messages(view: SeatView) -> dict[Play, Message]:
    """For the cards played so far that say something."""
    found: dict[Play, Message] = {}
    if not _has_book(view):
        return found
    position = _opening(view)
    for play in view.plays:
        seat, suit, partner, tells = position.turn, play.card.suit, position.partner(), position.tells
        is_lead, before = not position.played, tells.mark(seat, suit)
        is_return = is_lead and tells.asks[partner] >> suit & 1
        is_answer = position.signal == codes.BUSSO and position.leader == partner and position.best // 10 == suit
        is_bound = position.has_book()
        could_speak = view.rules.signals and tells.mark(partner, suit) != codes.VOID
        position.play(encode_move(play))
        mark = tells.mark(seat, suit)
        if play.signal:
            found[play] = _SPOKEN[play.signal]
        elif not is_bound:
            continue
        elif is_return or is_answer:
            found[play] = Message.RETURN if is_return else Message.ANSWER
        elif mark != before and mark in _MARKED:
            found[play] = _MARKED[mark]
        elif mark != before and mark == codes.OPENED and could_speak:
            found[play] = Message.NO_KNOCK
    return found


def _has_book(view: SeatView) -> bool:
    return not view.rules.is_avoidance and len(view.seats) > 2


def _opening(view: SeatView) -> Position:
    """With no cards but the seat's own as they are now, and a called card that has fallen."""
    hands = [mask_of(view.hand) * (seat == view.seat) for seat in view.seats]
    for play in view.plays:
        if view.called and play.card == view.called.card:
            hands[play.seat] |= 1 << play.card
    position = Spread(view.teams, tuple(hands), leader_in(view), called=view.called).position(view.terms)
    position.has_going_out = False
    return position
