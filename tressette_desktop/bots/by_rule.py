"""The card that each of the two levels without a search would play."""

import random

from tressette_desktop.bots.book import Book
from tressette_desktop.bots.decision import Decision, Reason
from tressette_desktop.bots.strategy import Strategy
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.view import SeatView


def as_beginner(strategy: Strategy, view: SeatView, seed: int) -> Decision:
    """Sound on the trick in front of it, but it remembers only the one before."""
    view = view.at_play()
    cards = view.legal_cards()
    if len(cards) == 1:
        return _with_signal(view, cards[0], Reason.ONLY_CARD)
    # Chance only breaks ties between cards that look alike.
    whim = random.Random(derive_seed(seed, *view.hand))
    return _with_signal(view, *strategy.beginners_card(view, sorted(cards, key=lambda _: whim.random())))


def as_casual(strategy: Strategy, view: SeatView) -> Decision:
    """Counts the cards and plays by the maxims of the game. It looks no further than this trick."""
    view = view.at_play()
    cards = view.legal_cards()
    if len(cards) == 1:
        return _with_signal(view, cards[0], Reason.ONLY_CARD)
    return _with_signal(view, *strategy.casual_card(view))


def _with_signal(view: SeatView, card: Card, reason: Reason) -> Decision:
    move = Book(view).move_with(card)
    is_knock = move.signal is LeadSignal.BUSSO and reason not in (Reason.GO_OUT, Reason.RETURN_SUIT)
    return Decision(move, Reason.KNOCK if is_knock else reason)
