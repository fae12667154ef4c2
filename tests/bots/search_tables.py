"""Deals for the searching bots' tests, and a slow, plain search to hold the fast ones to."""

import copy
import random
from collections.abc import Callable

import pytest

from tressette_desktop.bots.analysis import IS_COMPILED
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import deal_cards
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.tricks import Move, legal_cards

needs_extension = pytest.mark.skipif(not IS_COMPILED, reason="too slow without the compiled extension")


def cards_of(mask: int) -> list[Card]:
    return [card for card in PACK if mask >> card & 1]


def fresh_deal(rules: Rules, seed: int, totals: tuple[int, ...] = ()) -> Deal:
    dealt = deal_cards(rules.players, range(rules.players), seed % rules.players, seed)
    return Deal(rules, dealt, totals or (0,) * rules.sides, is_first=True)


def random_move(deal: Deal, chance: random.Random) -> Move:
    view = deal.view(deal.turn)
    card = chance.choice(view.legal_cards())
    return Move(card, chance.choice((None, *view.legal_signals(card))))


def played_at_random(rules: Rules, seed: int, plays: int, totals: tuple[int, ...] = ()) -> Deal:
    deal, chance = fresh_deal(rules, seed, totals), random.Random(seed)
    while len(deal.plays) < plays and not deal.is_over:
        deal.play(random_move(deal, chance))
    return deal


def minimax(deal: Deal, side: int, worth: Callable[[Deal], float]) -> dict:
    """Each legal card's worth to `side` when the others play against it, through the rules themselves."""
    values = {}
    for card in legal_cards(deal.hands[deal.turn], deal.trick):
        after = copy.copy(deal)
        after.hands, after.tricks, after.thirds = [*map(list, deal.hands)], list(deal.tricks), list(deal.thirds)
        after.play(Move(card))
        best = max if deal.rules.side_of(after.turn) == side else min
        values[card] = worth(after) if after.is_over else best(minimax(after, side, worth).values())
    return values
