"""An offer tells the table what the human may do now, so that the table need not ask the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tressette_desktop.base.human import HUMAN
from tressette_desktop.rules.actions import LeadSignal, Move, Say
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.rules.catalogue import cards_for_says
from tressette_desktop.rules.claim import claimed_order
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.tricks import Objection
from tressette_desktop.rules.turns import objection_in
from tressette_desktop.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Handful:
    """A handful is `count` cards that are chosen on the table and confirmed together. Each card says a word."""

    says: Mapping[Card, Say]
    count: int


@dataclass(frozen=True, slots=True)
class Offer:
    view: SeatView
    cards: Mapping[Card, tuple[LeadSignal, ...]]
    """Each playable card maps to the signals that may go with it."""
    says: tuple[Say, ...]
    """These words are offered as buttons. The handful's are not among them."""
    handful: Handful | None
    objections: Mapping[Move, Objection]
    """Each illegal move with one of the human's cards maps to the reason."""
    may_claim: bool = False

    @staticmethod
    def of(deal: Deal, decider: int = HUMAN, *, with_claim: bool = False) -> "Offer":
        view, known = deal.view(decider), deal.known_to(decider)
        is_alone = not known.called and known.teams.count(known.teams[decider]) == 1
        cards = {card: () if is_alone else view.legal_signals(card) for card in view.legal_cards()}
        own = (card for seat in view.seats if deal.rules.player_of(seat) == decider for card in view.reaches[seat])
        moves = (Move(card, signal) for card in own for signal in (None, *LeadSignal))
        objections = {move: objection for move in moves if (objection := objection_in(deal.game, known, move))}
        if is_alone and deal.rules.signals:  # The rules allow a signal, but there is nobody to hear it.
            objections |= {Move(card, signal): Objection.DEFENDERS_ONLY for card in cards for signal in LeadSignal}
        handful, handled = None, cards_for_says(view)
        if handled:
            word = next(iter(handled)).word
            done = sum(said.seat == decider and said.say.word == word for said in view.said)
            handful = Handful({card: say for say, card in handled.items()}, deal.game.card_words[word] - done)
        says = tuple(say for say in view.says if say not in handled)
        return Offer(view, cards, says, handful, objections, with_claim and len(claimed_order(view)) > 1)

    def cards_only(self) -> "Offer":
        """Leave out the signals and words, where they are no part of a question."""
        return replace(self, cards=dict.fromkeys(self.cards, ()), says=())

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def led(self) -> Suit | None:
        return self.view.trick[0].card.suit if self.view.trick else None

    @property
    def can_follow(self) -> bool:
        return any(card.suit is self.led for card in self.cards)

    @property
    def seat(self) -> int:
        """Return the seat whose cards the human chooses from."""
        return self.view.turn if self.cards else HUMAN

    @property
    def signals(self) -> set[LeadSignal]:
        return {signal for signals in self.cards.values() for signal in signals}
