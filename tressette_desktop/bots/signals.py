"""What to say with a lead."""

from tressette_desktop.bots.decision import Decision, Reason
from tressette_desktop.bots.position import without
from tressette_desktop.rules.cards import Card, Rank, of_suit
from tressette_desktop.rules.tricks import Move, Signal
from tressette_desktop.rules.view import SeatView


def with_signal(view: SeatView, card: Card, reason: Reason) -> Decision:
    return Decision(Move(card, _signal(view, card, reason)), reason)


def _signal(view: SeatView, card: Card, reason: Reason) -> Signal | None:
    if not view.legal_signals(card) or len(view.hand) == 1:
        return None
    if reason is Reason.KNOCK:
        return Signal.BUSSO
    kept = without(of_suit(view.hand, card.suit), card)
    if not kept:
        return Signal.VOLO
    return Signal.STRISCIO if max(card, *kept).rank < Rank.ACE else None
