"""Deals of the games with an auction, a secret partner, a dummy or packets."""

import random
from dataclasses import replace

from tests.bots.search_tables import fresh_deal
from tressette_desktop.bots.api import choose_action
from tressette_desktop.bots.search.effort import EXPERT
from tressette_desktop.rules.catalogue import rules_of

HASTY = replace(EXPERT, evaluations=4000, batch=8, coach_samples=40, say_samples=16)
"""For a coach whose judgement is not under test."""
FAMILY = {
    "terziglio": rules_of("terziglio"),
    "a-chiamare": rules_of("a-chiamare"),
    "playing-the-dummy": rules_of("col-morto"),
    "against-the-dummy": rules_of("col-morto", dummy=1, signals=False),
    "spizzichino": rules_of("spizzichino"),
}


def moments(rules, seed, level=None):
    """The deal before each of its decisions, and at its end. Without a level they are made at random."""
    deal, chance = fresh_deal(rules, seed), random.Random(seed)
    while not deal.is_over:
        yield deal
        view = deal.view(deal.decider)
        deal.apply(choose_action(view, level, seed).action if level else chance.choice(view.actions))
    yield deal


def at_first_lead(rules, seed):
    """None if the deal is thrown in."""
    return next((deal for deal in moments(rules, seed) if not deal.is_over and not deal.view(deal.decider).says), None)
