"""What to say with a lead."""

from tressette_desktop.bots.decision import Decision, Reason
from tressette_desktop.bots.heuristics.outlook import without
from tressette_desktop.rules.actions import LeadSignal, Move
from tressette_desktop.rules.cards import Card, Rank, of_suit
from tressette_desktop.rules.view import SeatView


def with_signal(view: SeatView, card: Card, reason: Reason) -> Decision:
    return Decision(Move(card, _signal(view, card, reason)), reason)


def _signal(view: SeatView, card: Card, reason: Reason) -> LeadSignal | None:
    if not view.legal_signals(card) or len(view.hand) == 1:
        return None
    if reason is Reason.KNOCK:
        return LeadSignal.BUSSO
    kept = without(of_suit(view.hand, card.suit), card)
    if not kept:
        return LeadSignal.VOLO if LeadSignal.VOLO in view.legal_signals(card) else None
    return LeadSignal.STRISCIO if max(card, *kept).rank < Rank.ACE else None
