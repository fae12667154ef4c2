"""This module applies the book of conventions, whose rules are in `core.book`, to one seat's view."""

from enum import Enum, auto
from functools import cached_property

from tressette_desktop.bots.core import book, codes
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.knowledge.encoding import SIGNALS, encode_move, mask_of
from tressette_desktop.bots.knowledge.spread import Spread, leader_in
from tressette_desktop.rules.actions import LeadSignal, Move
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.view import SeatView


class Tell(Enum):
    """A tell is what a seat's play shows the table about a suit or a card. The strongest evidence comes first."""

    # These suggest that the seat holds an honour.
    ANNOUNCED = auto()
    DREW = auto()
    KNOCK = auto()
    ASK = auto()
    OPENED = auto()  # With signals off, the deal's first lead stands for a knock.
    # These suggest that it does not.
    VOID = auto()
    NO_HONOUR = auto()
    ANSWER = auto()
    LEFT_ACE = auto()  # It did not win an ace that lay on the table.
    KEPT_BACK = auto()  # It had a safe chance to play this ace.
    NO_KNOCK = auto()  # It opened a suit in silence.
    REJECT = auto()
    # This says nothing of its own cards.
    RETURN = auto()

    @property
    def points_to_seat(self) -> bool:
        return self.value <= Tell.OPENED.value


_SPOKEN = {LeadSignal.BUSSO: Tell.KNOCK, LeadSignal.VOLO: Tell.VOID, LeadSignal.STRISCIO: Tell.NO_HONOUR}
_MARKED = {codes.KNOCKED: Tell.OPENED, codes.ASKED: Tell.ASK, codes.REJECTED: Tell.REJECT}


class Book:
    def __init__(self, view: SeatView) -> None:
        self._view = view.at_play()

    @cached_property
    def applies(self) -> bool:
        view = self._view
        has_partner = _has_book(view) and sum(map(view.is_ours, view.seats)) > 1
        return has_partner and view.turn == view.seat and self._position.has_book()

    def move_with(self, card: Card) -> Move:
        if not self.applies or not self._view.legal_signals(card):
            return Move(card)
        return Move(card, SIGNALS[book.signal_for(self._position, card.suit)])

    @cached_property
    def cards(self) -> list[Card]:
        """List the legal cards that keep to the book, ascending. There is always one."""
        faithful = book.faithful_cards(self._position) if self.applies else -1
        return [card for card in self._view.legal_cards() if faithful >> card & 1]

    @property
    def asked_for(self) -> Suit | None:
        """Return the suit that partner wants led, if this seat and another still hold it."""
        cards = book.cards_asked_for(self._position) if self.applies else 0
        return next((card.suit for card in self._view.hand if cards >> card & 1), None)

    @cached_property
    def _position(self) -> Position:
        position = _opening(self._view)
        for play in self._view.plays:
            position.play(encode_move(play))
        return position


def read_tells(view: SeatView) -> dict[Play, Tell]:
    """Map each card played so far that says something by the book to what it says."""
    found: dict[Play, Tell] = {}
    if not _has_book(view):
        return found
    position = _opening(view)
    for play in view.plays:
        seat, suit, partner, tells = position.turn, play.card.suit, position.partner(), position.tells
        is_lead, before = not position.played, tells.mark(seat, suit)
        is_return = is_lead and tells.asks[partner] >> suit & 1
        is_answer = (
            position.signal == codes.BUSSO and position.leader == partner and position.best // codes.RANKS == suit
        )
        is_bound = position.has_book()
        could_speak = view.rules.signals and tells.mark(partner, suit) != codes.VOID
        position.play(encode_move(play))
        mark = tells.mark(seat, suit)
        if play.signal:
            found[play] = _SPOKEN[play.signal]
        elif not is_bound:
            continue
        elif is_return or is_answer:
            found[play] = Tell.RETURN if is_return else Tell.ANSWER
        elif mark != before and mark in _MARKED:
            found[play] = _MARKED[mark]
        elif mark != before and mark == codes.OPENED and could_speak:
            found[play] = Tell.NO_KNOCK
    return found


def _has_book(view: SeatView) -> bool:
    return not view.rules.is_avoidance and len(view.seats) > 2


def _opening(view: SeatView) -> Position:
    """Return the position at the first lead, with only the seat's present cards and a called card that has fallen."""
    hands = [mask_of(view.hand) * (seat == view.seat) for seat in view.seats]
    for play in view.plays:
        if view.called and play.card == view.called.card:
            hands[play.seat] |= 1 << play.card
    position = Spread(view.teams, tuple(hands), leader_in(view), called=view.called).position(view.terms)
    position.has_going_out = False
    return position
