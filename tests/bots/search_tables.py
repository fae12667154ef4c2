"""Deals for the searching bots' tests, and a slow, plain search to hold the fast ones to."""

import copy
import random
from collections.abc import Callable

from tressette_desktop.bots.core.policy import Network
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.search.situation import Situation
from tressette_desktop.bots.search.strategy import Strategy
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.catalogue import terms_for
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import deal_cards
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.tricks import legal_cards
from tressette_desktop.rules.view import SeatView


def cards_of(mask: int) -> list[Card]:
    return [card for card in PACK if mask >> card & 1]


def fresh_deal(rules: Rules, seed: int, totals: tuple[int, ...] = (), deals_played: int = 0) -> Deal:
    terms = terms_for(rules, seed % rules.players, totals or (0,) * rules.sides, deals_played)
    return Deal(terms, deal_cards(terms.plan, rules.players, terms.seats, terms.dealer, seed))


def random_move(deal: Deal, chance: random.Random) -> Move:
    """Any question before it is first given its first answer, or in an auction the lowest bid."""
    while not (view := deal.view(deal.decider)).legal_cards():
        deal.apply(view.says[not view.said and view.says[0].word == "pass"])
    card = chance.choice(view.legal_cards())
    return Move(card, chance.choice((None, *view.legal_signals(card))))


def played_at_random(rules: Rules, seed: int, plays: int, totals: tuple[int, ...] = ()) -> Deal:
    deal, chance = fresh_deal(rules, seed, totals), random.Random(seed)
    while len(deal.plays) < plays and deal.has_cards_to_play:
        deal.apply(random_move(deal, chance))
    return deal


def strategy_of(rules: Rules) -> Strategy:
    return STRATEGIES[rules.variant]


def situation_of(view: SeatView) -> Situation:
    return Situation(view, strategy_of(view.rules))


def network_of(view: SeatView) -> Network:
    return strategy_of(view.rules).training_for(view.terms).network


def minimax(deal: Deal, side: int, worth: Callable[[Deal], float]) -> dict:
    """Each legal card's worth to `side` when the others play against it, through the rules themselves."""
    values = {}
    for card in legal_cards(deal.hand(deal.turn), deal.trick):
        after = copy.copy(deal)
        vars(after).update({name: list(value) for name, value in vars(deal).items() if isinstance(value, list)})
        after.zones = {zone: list(cards) for zone, cards in deal.zones.items()}
        after.apply(Move(card))
        best = max if deal.rules.side_of(after.turn) == side else min
        values[card] = worth(after) if after.is_over else best(minimax(after, side, worth).values())
    return values
