"""A voice gives the words from which the coach builds a sentence: players, cards and odds."""

from collections.abc import Callable
from dataclasses import dataclass

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.actions import Choice
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.rules.catalogue import cards_for_says
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.stage.coach.advice import choice_name
from tressette_desktop.ui.texts.cards import the_card, the_rank


@dataclass(frozen=True, slots=True)
class Voice:
    view: SeatView
    """The view is that of the seat under review."""
    name: Callable[[int], str]
    listener: int
    """The listener is the seat that is called "you" in the text."""

    def card(self, card: Card, plain_suit: Suit | None = None) -> str:
        """Name a card with its article. A card of `plain_suit` goes by its rank alone."""
        return the_rank(card.rank) if card.suit is plain_suit else the_card(card)

    def card_in(self, choice: Choice) -> Card | None:
        """Return the card that a choice plays, calls or handles."""
        if isinstance(choice, Card):
            return choice
        rules = self.view.rules
        return cards_for_says(self.view).get(choice) or wording_of(rules).say_words(choice, rules).card

    def choice(self, choice: Choice, plain_suit: Suit | None = None) -> str:
        card = self.card_in(choice)
        return choice_name(choice, self.view.rules) if card is None else self.card(card, plain_suit)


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
