"""These functions turn a heuristic's card into a decision, for the two levels that do not search."""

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
    """Play soundly on the trick in progress, remembering only the one before."""
    view = view.at_play()
    cards = view.legal_cards()
    if len(cards) == 1:
        return _with_signal(view, cards[0], Reason.ONLY_CARD)
    # Chance only breaks ties between cards that look alike.
    tie_breaker = random.Random(derive_seed(seed, *view.hand))
    return _with_signal(view, *choose(view, sorted(cards, key=lambda _: tie_breaker.random())))


def as_casual(choose: Callable[[SeatView], CardChoice], view: SeatView) -> Decision:
    """Count the cards and play by the maxims of the game, looking no further than this trick."""
    view = view.at_play()
    cards = view.legal_cards()
    if len(cards) == 1:
        return _with_signal(view, cards[0], Reason.ONLY_CARD)
    return _with_signal(view, *choose(view))


def _with_signal(view: SeatView, card: Card, reason: Reason) -> Decision:
    move = Book(view).move_with(card)
    is_knock = move.signal is LeadSignal.BUSSO and reason not in (Reason.GO_OUT, Reason.RETURN_SUIT)
    return Decision(move, Reason.KNOCK if is_knock else reason)
