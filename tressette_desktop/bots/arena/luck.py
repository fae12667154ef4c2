"""This module measures the luck of a deal's draws, so that a duel can subtract it from the margin.

A draw's luck is the worth of the card drawn, less the mean worth of the cards that the stock still held. Each of those
was equally likely, so the luck averages 0 whatever the players do. Poor values would only remove less of the noise.
"""

from collections.abc import Iterator, Set
from functools import cache
from math import fsum
from operator import mul
from statistics import fmean

from tressette_desktop.rules.accusi import ACCUSO_GROUPS, SMALLEST_ACCUSO
from tressette_desktop.rules.cards import Card, Rank
from tressette_desktop.rules.catalogue import game_of
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.events import Transfer
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.zones import STOCK

RANK_VALUES = (0.0, -0.03, -0.05, -0.02, -0.08, 0.05, 0.22, 0.74, 0.67, 1.19)
ACCUSI_VALUES = (0.98, 0.73)
"""These are the points of margin for each of `_traits`, from `python -m tests.benchmarks.draw_luck`."""

_GROUPS = [frozenset(group) for group in ACCUSO_GROUPS]


def has_draw_luck(rules: Rules) -> bool:
    """Tell whether the values apply. They are for a game with a stock, in which points are wanted."""
    return game_of(rules).plan(rules.players).size_of(STOCK) > 0 and not rules.is_avoidance


def draw_luck(deal: Deal, seat: int) -> float:
    """Return the points of margin that the draws gave this seat."""
    return fsum(map(mul, surplus_drawn(deal, seat), (*RANK_VALUES, *ACCUSI_VALUES)))


def surplus_drawn(deal: Deal, seat: int) -> list[float]:
    """Return how much more of each trait the seat drew than was to be expected, less the same for its opponent."""
    surpluses = [
        [value if drawer == seat else -value for value in surplus] for drawer, surplus in _surplus_by_draw(deal)
    ]
    return [fsum(column) for column in zip(*surpluses, strict=True)]


def _surplus_by_draw(deal: Deal) -> Iterator[tuple[int, list[float]]]:
    hands, stock = [set(hand) for hand in deal.dealt.hands], set(deal.dealt.cards_in(STOCK))
    for event in deal.events:
        if isinstance(event, Play):
            hands[event.seat].remove(event.card)
        elif isinstance(event, Transfer) and event.source == STOCK and event.card:
            own, other = hands[event.seat], hands[1 - event.seat]
            possible = {card: _traits(deal.rules, card, own, other, stock) for card in stock}
            means = map(fmean, zip(*possible.values(), strict=True))
            yield event.seat, [drawn - mean for drawn, mean in zip(possible[event.card], means, strict=True)]
            stock.remove(event.card)
            own.add(event.card)


def _traits(rules: Rules, card: Card, own: Set[Card], other: Set[Card], stock: Set[Card]) -> list[float]:
    """Describe drawing a card: a 1 for its rank, the accusi that it scores, and its effect on those to come."""
    scored = prospects = 0.0
    for group in _GROUPS if rules.accusi else ():
        if card in group:
            ours, theirs, left = len(group & own), len(group & other), len(group & stock)
            scored += _points(ours + 1)
            prospects += _prospect(ours + 1, left - 1) - _prospect(ours, left)
            prospects -= _prospect(theirs, left - 1) - _prospect(theirs, left)
    by_rank = [0.0] * len(Rank)
    by_rank[card.rank] = 1.0
    return [*by_rank, scored, prospects]


def _points(held: int) -> int:
    return held if held >= SMALLEST_ACCUSO else 0


@cache
def _prospect(held: int, left: int) -> float:
    """Return the points that a group should yet score, if a player keeps its cards and draws half of those left."""
    if not left:
        return 0.0
    return (_points(held + 1) + _prospect(held + 1, left - 1) + _prospect(held, left - 1)) / 2
