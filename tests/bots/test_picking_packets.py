"""Which two of its four packets each level takes into its hand in Spizzichino."""

from itertools import permutations

import pytest

from tests.benchmarks.before_play import fit
from tests.bots.search_tables import fresh_deal
from tressette_desktop.bots.api import analyse, choose_action
from tressette_desktop.rules.cards import PACK, Rank, parse_cards
from tressette_desktop.rules.catalogue import rules_of, terms_for
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.games.spizzichino import packets_of

RULES = rules_of("spizzichino")
ORDERS = [" ".join(order) for order in permutations(["3d", "2c", "Fs", "Cb"])][::7]


def tops_picked(level, tops):
    """By seat 0, whose packets show these cards."""
    tops = parse_cards(tops)
    rest = [card for card in PACK if card not in tops]
    packets = [(top, *(rest.pop() for _ in range(4))) for top in (*tops, *(rest.pop() for _ in range(4)))]
    piles = tuple(zip([*packets_of(0), *packets_of(1)], packets, strict=True))
    deal = Deal(terms_for(RULES, 1, (0, 0), 0), Dealt(1, ((), ()), piles))
    while deal.decider == 0:
        deal.apply(choose_action(deal.view(0), level, 0).action)
    return {top.code for top in tops if top in deal.hand(0)}


@pytest.mark.parametrize("tops", ORDERS)
@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
def test_honours_are_left_on_the_table_where_they_are_plucked_anyway(level, tops):
    assert tops_picked(level, tops) == {"Fs", "Cb"}


@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
def test_the_lowest_cards_are_taken_into_the_hand(level):
    assert tops_picked(level, "4d Cc 5s Rb") == {"4d", "5s"}


def test_higher_cards_do_better_on_the_table_when_the_deals_are_played_out():
    [gains] = fit("picks", 4000, seed=1)
    assert gains[: Rank.KNAVE].mean() + 0.1 < gains[Rank.KNAVE : Rank.ACE].mean() < gains[Rank.ACE :].mean() - 0.3


def test_a_beginner_takes_the_highest_cards_in_sight():
    assert tops_picked("beginner", "Fs 3d Cb 2c") == {"3d", "2c"}


def test_the_search_picks_the_packet_with_the_best_figure():
    spreads = []
    for deal in (fresh_deal(RULES, seed) for seed in range(3)):
        analysis = analyse(deal.view(deal.decider), 0)
        figures = [value.points for value in analysis.values.values()]
        assert analysis.values[analysis.decision.action].points == max(figures)
        spreads.append(max(figures) - min(figures))
    assert any(spreads)
