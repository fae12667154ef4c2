"""What the table is told when the human is to decide. It asks the rules nothing itself."""

from collections.abc import Mapping

from tressette_desktop.frozen import frozen
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.actions import LeadSignal, Move, Say
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.rules.claim import claimed_order
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.tricks import Objection
from tressette_desktop.rules.turns import objection_in


@frozen
class Offer:
    rules: Rules
    cards: Mapping[Card, tuple[LeadSignal, ...]]
    """Those that may be played, each with what may be said with it."""
    says: tuple[Say, ...]
    objections: Mapping[Move, Objection]
    """To every other move with a card in the hand."""
    led: Suit | None
    may_claim: bool = False

    @staticmethod
    def of(deal: Deal, *, with_claim: bool = False) -> "Offer":
        view, known = deal.view(HUMAN), deal.known_to(HUMAN)
        cards = {card: view.legal_signals(card) for card in view.legal_cards()}
        moves = (Move(card, signal) for card in {*view.hand, *cards} for signal in (None, *LeadSignal))
        objections = {move: objection for move in moves if (objection := objection_in(deal.game, known, move))}
        led = view.trick[0].card.suit if view.trick else None
        return Offer(deal.rules, cards, tuple(view.says), objections, led, with_claim and len(claimed_order(view)) > 1)

    @property
    def signals(self) -> set[LeadSignal]:
        return {signal for signals in self.cards.values() for signal in signals}
