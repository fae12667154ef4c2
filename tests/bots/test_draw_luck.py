"""The luck of the draws averages exactly 0, and accounts for much of a duel's noise."""

from dataclasses import replace
from itertools import permutations
from statistics import fmean, stdev

import pytest

from tressette_desktop.bots.api import choose_action
from tressette_desktop.bots.arena.duel import Duel, play_rounds
from tressette_desktop.bots.arena.luck import draw_luck, has_draw_luck
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.loop import play_deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.zones import STOCK

RULES = rules_of("two-player")
LAST = 4


def played(terms, dealt, stock):
    deal = Deal(terms, replace(dealt, piles=((STOCK, stock),)))
    play_deal(deal, lambda view: choose_action(view, ("casual", "beginner")[view.seat], 0).action)
    return deal


@pytest.mark.parametrize("seed", range(3))
def test_over_every_order_of_the_last_cards_they_add_no_luck(seed):
    match = Match(MatchRecord(RULES))
    match.deal_next(seed)
    first = match.deal
    stock = tuple(sorted(first.dealt.cards_in(STOCK), key=lambda card: card.rank))  # The honours come last.
    deals = [played(first.terms, first.dealt, stock[:-LAST] + order) for order in permutations(stock[-LAST:])]
    lucks = [draw_luck(deal, 0) for deal in deals]
    assert fmean(lucks) == pytest.approx(draw_luck(deals[0].after(len(stock) - LAST), 0), abs=1e-9)
    assert stdev(lucks) > 0.1
    assert lucks == [-draw_luck(deal, 1) for deal in deals]


def test_the_margins_vary_less_without_it():
    rounds = list(play_rounds(Duel(a="casual", b="beginner", rules=RULES, seed=7), range(60)))
    assert stdev(each.margin_without_luck for each in rounds) < 0.85 * stdev(each.margin for each in rounds)


def test_the_values_apply_only_to_the_game_that_they_were_fitted_on():
    assert [mode for mode in game_modes() if has_draw_luck(rules_of(mode))] == ["two-player"]
    assert not has_draw_luck(rules_of("traversone", players=2))
