"""A voice gives the words from which the coach builds a sentence: players, cards and odds."""

from collections.abc import Callable
from dataclasses import dataclass

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.texts.cards import the_card, the_rank


@dataclass(frozen=True, slots=True)
class Voice:
    view: SeatView
    """The view is that of the seat under review."""
    name: Callable[[int], str]
    listener: int
    """The listener is the seat that is called "you" in the text."""
    plain_suit: Suit | None = None
    """The cards of this suit go by their rank alone."""

    def card(self, card: Card) -> str:
        """Name a card with its article."""
        return the_rank(card.rank) if card.suit is self.plain_suit else the_card(card)

    def side(self, seat: int | None = None) -> str | None:
        """Name a side as a singular subject. Return None for the listener alone, who needs a sentence apart."""
        seat, teams = self.view.seat if seat is None else seat, self.view.teams
        if sum(teams[other] == teams[seat] for other in self.view.seats) == 1 and not self.view.called:
            return None if seat == self.listener else self.name(seat)
        return tr("your side") if teams[seat] == teams[self.listener] else tr("{name}’s side", name=self.name(seat))


def odds(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths in (0, 10):
        if chance in (0, 1):
            return tr("every time") if chance else tr("never")
        return tr("almost always") if tenths else tr("hardly ever")
    return tr("twice in 10") if tenths == 2 else trn("once in 10", "{n} times in 10", tenths)


def two_odds(higher: float, lower: float) -> tuple[str, str]:
    """Word two odds, in hundredths where tenths would not tell them apart or would make the higher nothing."""
    if odds(higher) != odds(lower) and round(10 * higher):
        return odds(higher), odds(lower)
    first, second = (trn("once in 100", "{n} times in 100", round(100 * chance)) for chance in (higher, lower))
    return first, second if lower else odds(lower)
