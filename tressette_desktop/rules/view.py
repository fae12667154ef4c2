"""All that one seat may know, and all that a bot is ever given."""

from dataclasses import KW_ONLY

from tressette_desktop.frozen import frozen
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.events import Draw
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.tricks import LeadSignal, Trick, legal_cards, legal_signals


@frozen
class SeatView:
    """Plain values with no path to another hand, the stock's order or a shuffle's seed."""

    _: KW_ONLY
    rules: Rules
    seat: int
    seats: tuple[int, ...]
    """The seats dealt in, ascending."""
    dealer: int
    hand: tuple[Card, ...]
    """Held now, ascending."""
    totals: tuple[int, ...]
    """Each side's total before this deal."""
    tricks: tuple[Trick, ...] = ()
    trick: Trick = ()
    """The trick in progress."""
    accusi: tuple[Accuso, ...] = ()
    draws: tuple[Draw, ...] = ()
    four_of_coins_holder: int | None = None
    """Known when that card decided who opens."""

    def legal_cards(self) -> list[Card]:
        return legal_cards(self.hand, self.trick)

    def legal_signals(self, card: Card) -> tuple[LeadSignal, ...]:
        return legal_signals(self.rules, self.hand, self.trick, card)
