"""The card that each of the two levels without a search would play."""

import random
from collections.abc import Callable

from tressette_desktop.bots.decisions.decision import CardChoice, Decision
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.knowledge.book import Book
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.view import SeatView


def as_beginner(choose: Callable[[SeatView, list[Card]], CardChoice], view: SeatView, seed: int) -> Decision:
    """Sound on the trick in front of it, but it remembers only the one before."""
    view = view.at_play()
    cards = view.legal_cards()
    if len(cards) == 1:
        return _with_signal(view, cards[0], Reason.ONLY_CARD)
    # Chance only breaks ties between cards that look alike.
    tie_breaker = random.Random(derive_seed(seed, *view.hand))
    return _with_signal(view, *choose(view, sorted(cards, key=lambda _: tie_breaker.random())))


def as_casual(choose: Callable[[SeatView], CardChoice], view: SeatView) -> Decision:
    """Counts the cards and plays by the maxims of the game. It looks no further than this trick."""
    view = view.at_play()
    cards = view.legal_cards()
    if len(cards) == 1:
        return _with_signal(view, cards[0], Reason.ONLY_CARD)
    return _with_signal(view, *choose(view))


def _with_signal(view: SeatView, card: Card, reason: Reason) -> Decision:
    move = Book(view).move_with(card)
    is_knock = move.signal is LeadSignal.BUSSO and reason not in (Reason.GO_OUT, Reason.RETURN_SUIT)
    return Decision(move, Reason.KNOCK if is_knock else reason)
