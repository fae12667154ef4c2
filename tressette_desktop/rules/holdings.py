"""Share cards out among hands of which only something is known."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from tressette_desktop.rules.cards import PACK, Card

Hands = dict[int, frozenset[Card]]


@dataclass(frozen=True, slots=True)
class Holding:
    """A hand was dealt at least and at most so many of these cards."""

    cards: frozenset[Card]
    least: int = 0
    most: int = len(PACK)

    @staticmethod
    def all_of(cards: Collection[Card]) -> "Holding":
        return Holding(frozenset(cards), least=len(cards))

    @staticmethod
    def none_of(cards: Collection[Card]) -> "Holding":
        return Holding(frozenset(cards), most=0)

    def fits(self, hand: frozenset[Card]) -> bool:
        return self.least <= len(self.cards & hand) <= self.most


Demand = tuple[int, tuple[Holding, ...]]
"""A seat's hand must fit one of these holdings."""


def shared_out(cards: Collection[Card], seats: Sequence[int], demands: Sequence[Demand]) -> Hands | None:
    """Return equal hands that meet every demand, or None if there are none.

    A matching settles most demands at once. Where its result breaks another, each way to mend that is tried.
    """
    hands = _matched(frozenset(cards), seats, [(seat, each[0]) for seat, each in demands if len(each) == 1])
    if hands is None:
        return None
    for place, (seat, holdings) in enumerate(demands):
        if not any(holding.fits(hands[seat]) for holding in holdings):
            rest = [*demands[:place], *demands[place + 1 :]]
            tries = ([*rest, *((seat, (each,)) for each in way)] for way in _mendings(holdings, hands[seat]))
            return next(filter(None, (shared_out(cards, seats, each) for each in tries)), None)
    return hands


def _mendings(holdings: tuple[Holding, ...], hand: frozenset[Card]) -> Iterator[list[Holding]]:
    """Yield narrower demands, which between them cover every hand that meets the broken one."""
    if len(holdings) != 1:
        yield from ([holding] for holding in holdings)
        return
    holding = holdings[0]
    is_short = len(holding.cards & hand) < holding.least
    change, stay = (Holding.all_of, Holding.none_of) if is_short else (Holding.none_of, Holding.all_of)
    suspects = sorted(holding.cards - hand if is_short else holding.cards & hand)
    for place, card in enumerate(suspects):
        yield [holding, stay(suspects[:place]), change([card])]


def _matched(cards: frozenset[Card], seats: Sequence[int], holdings: Sequence[tuple[int, Holding]]) -> Hands | None:
    """Give each hand the cards that it must hold, and fill its other places by a bipartite matching."""
    held: dict[int, set[Card]] = {seat: set() for seat in seats}
    lacked: dict[int, set[Card]] = {seat: set() for seat in seats}
    for seat, holding in holdings:
        if holding.least == len(holding.cards):
            held[seat] |= holding.cards
        elif not holding.most:
            lacked[seat] |= holding.cards
    free, size = cards.difference(*held.values()), len(cards) // len(seats)
    if len(free) + sum(map(len, held.values())) != len(cards) or any(held[seat] & lacked[seat] for seat in seats):
        return None
    places: list[tuple[int, frozenset[Card]]] = []
    for seat in seats:
        possible = free - lacked[seat]
        owed = _owed([holding for owner, holding in holdings if owner == seat], held[seat], possible)
        if (spare := size - len(held[seat]) - len(owed)) < 0:
            return None
        places += [(seat, each) for each in (*owed, *[possible] * spare)]
    filled = matching([each for _, each in places])
    if filled is None:
        return None
    for card, place in filled.items():
        held[places[place][0]].add(card)
    return {seat: frozenset(hand) for seat, hand in held.items()}


def _owed(holdings: Sequence[Holding], held: set[Card], possible: frozenset[Card]) -> list[frozenset[Card]]:
    """Return a place for each card that a hand still owes. Demands that one card could meet together count once."""
    owed: list[frozenset[Card]] = []
    for holding in holdings:
        if (short := holding.least - len(holding.cards & held)) > 0:
            cards = holding.cards & possible
            if all(cards.isdisjoint(each) for each in owed):
                owed += [cards] * short
    return owed


def matching(places: Sequence[frozenset[Card]]) -> dict[Card, int] | None:
    """Map each card to a place that may take it, or return None if some place must stay empty."""
    place_of: dict[Card, int] = {}

    def fill(place: int, tried: set[Card]) -> bool:
        for card in places[place].difference(place_of) or places[place]:
            if card not in tried:
                tried.add(card)
                if card not in place_of or fill(place_of[card], tried):
                    place_of[card] = place
                    return True
        return False

    return place_of if all(fill(place, set()) for place in range(len(places))) else None
