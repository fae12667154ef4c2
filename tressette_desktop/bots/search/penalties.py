"""Besides its playouts, the search minds the conventions, a match that can be won or lost at once, and human habits."""

from collections.abc import Sequence

from tressette_desktop.bots.decisions.reasons import Breach
from tressette_desktop.bots.heuristics.breaches import breach_of
from tressette_desktop.bots.heuristics.clues import capture_clues
from tressette_desktop.bots.heuristics.going_out import cards_that_go_out
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.bots.heuristics.putting_out import cards_that_lose_match
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.view import SeatView

# In points.
CLEAR_GAIN = 0.6
SOME_GAIN = 0.25
"""A card must gain CLEAR_GAIN to be played in spite of a grave breach, and SOME_GAIN in spite of any other."""
PENALTIES = {breach: CLEAR_GAIN if breach.is_grave else SOME_GAIN for breach in Breach} | {Breach.REJECTED_SUIT: 1.5}
"""A rejected suit tempts the search far more often than the others do."""
MATCH_WON = 1000.0
MAXIM = 0.015
THRIFT = 0.004


class ConventionPenalties:
    def __init__(self, view: SeatView, maxim: Card) -> None:
        """`maxim` is the casual level's card."""
        self._view, self._maxim = view, maxim
        self._outlook = Outlook(view, capture_clues)
        self.book = self._outlook.book
        self.going_out = cards_that_go_out(self._outlook)
        self._losing = cards_that_lose_match(self._outlook)

    def natural_card(self, equals: Sequence[Card]) -> Card:
        """Pick the one of several equivalent cards, ascending, that a person would play."""
        view = self._view
        cards = [card for card in equals if card in self.book.cards] or equals
        if self._maxim in cards:
            return self._maxim
        if view.rules.is_avoidance:
            return cards[-1] if view.trick else cards[0]
        return cards[-1] if not view.trick and cards[-1].thirds else cards[0]

    def breach(self, card: Card) -> Breach | None:
        return None if card in self.going_out else breach_of(self._outlook, card)

    def bonus(self, card: Card) -> float:
        if card in self.going_out:
            return MATCH_WON + MAXIM * (card == self._maxim)
        outlook = self._outlook
        wins = outlook.beats_table if outlook.best else outlook.is_winner
        is_taken_by_us = outlook.is_partner_winning or wins(card)
        given_away = 0 if outlook.rules.is_avoidance or is_taken_by_us else card.thirds
        penalty = PENALTIES[breach] if (breach := self.breach(card)) else 0.0
        return MAXIM * (card == self._maxim) - THRIFT * given_away - penalty - MATCH_WON * (card in self._losing)
