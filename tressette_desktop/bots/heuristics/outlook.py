"""An outlook digests a seat's view into what an attentive player keeps in mind."""

from bisect import bisect
from collections.abc import Callable, Iterable
from functools import cached_property

from tressette_desktop.bots.heuristics.clues import Clue
from tressette_desktop.bots.heuristics.odds import Odds
from tressette_desktop.bots.knowledge.book import Book
from tressette_desktop.bots.knowledge.facts import deduce
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.view import SeatView


def by_suit(cards: Iterable[Card]) -> list[list[Card]]:
    """Return a list for each suit, weakest card first."""
    suits: list[list[Card]] = [[], [], [], []]
    for card in sorted(cards):
        suits[card // 10].append(card)
    return suits


def without(cards: Iterable[Card], card: Card) -> list[Card]:
    return [other for other in cards if other != card]


class Outlook:
    def __init__(self, view: SeatView, read_clues: Callable[[SeatView], Iterable[Clue]]) -> None:
        self.view, self._read_clues = view, read_clues
        self.rules = rules = view.rules
        self.team = view.teams[view.seat]
        self.legal = view.legal_cards()
        self.book = Book(view)
        self.knowledge = deduce(view)
        self.mine = by_suit(view.hand)
        self.out = by_suit(self.knowledge.hidden)  # By suit, the cards not yet seen played, other than our own.
        here = view.seats.index(view.seat)
        self.others = [*view.seats[here + 1 :], *view.seats[:here]]  # The other seats are in playing order.
        self.partner = next(filter(view.is_ours, self.others), None)
        self.opponents = [seat for seat in self.others if seat != self.partner]
        self.yet_to_play = self.others[: len(self.others) - len(view.trick)]
        self.led: Suit | None = view.trick[0].card.suit if view.trick else None
        self.best = winning_play(view.trick) if view.trick else None
        self.on_table = sum(rules.thirds(play.card) for play in view.trick)
        self.tricks_left = view.terms.plan.tricks - len(view.tricks)  # The trick in progress counts as left.
        self.captured = [0] * rules.sides  # Each team's thirds.
        self.tricks_won = [0] * rules.sides
        for trick, following in zip(view.tricks, (*view.tricks[1:], view.trick), strict=False):
            team = view.teams[following[0].seat if following else view.turn]
            self.captured[team] += sum(rules.thirds(play.card) for play in trick)
            self.tricks_won[team] += 1

    @cached_property
    def odds(self) -> Odds:
        return Odds(self.knowledge, self.others, self._read_clues(self.view))

    @property
    def rival_team(self) -> int:
        """Return the other team, where there are only two."""
        return self.view.teams[self.opponents[0]]

    @property
    def is_void(self) -> bool:
        return self.led is not None and not self.mine[self.led]

    @property
    def is_partner_winning(self) -> bool:
        return self.best is not None and self.best.seat == self.partner

    def beats_table(self, card: Card) -> bool:
        return self.best is None or (card > self.best.card and card.suit is self.led)

    def top_after(self, card: Card) -> Card:
        return card if self.best is None or self.beats_table(card) else self.best.card

    def above(self, card: Card) -> list[Card]:
        out = self.out[card // 10]
        return out[bisect(out, card) :]

    def can_be_beaten(self, card: Card, seats: Iterable[int]) -> bool:
        higher = self.above(card)
        return any(not self.knowledge.not_held[seat].issuperset(higher) for seat in seats)

    def is_winner(self, card: Card) -> bool:
        return not self.can_be_beaten(card, self.opponents)

    def takes_for_sure(self, card: Card) -> bool:
        """Tell whether the card beats the table and whatever an opponent may still play to this trick."""
        return self.beats_table(card) and self.is_ours_for_sure(card)

    def is_ours_for_sure(self, card: Card) -> bool:
        threats = (seat for seat in self.yet_to_play if seat != self.partner)
        is_ours = self.is_partner_winning or self.beats_table(card)
        return is_ours and not self.can_be_beaten(self.top_after(card), threats)

    def is_exhausted(self, suit: Suit) -> bool:
        return all(self.knowledge.not_held[seat].issuperset(self.out[suit]) for seat in self.others)
