"""The claim is offered only when it cannot fail."""

import random

from tests.random_play import TOP_CARDS, prepared_match, random_action, random_actions, random_rules
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.claim import claimed_order
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.tricks import winning_play


def claim_of(hand, variant="classic", dealer=3):
    return [card.code for card in claimed_order(prepared_match(rules_of(variant), hand, dealer=dealer).deal.view(0))]


def test_top_cards_are_claimed_and_only_on_lead():
    assert claim_of(TOP_CARDS) == TOP_CARDS.split()
    assert claim_of(TOP_CARDS, dealer=2) == []


def test_a_long_suit_runs_once_the_others_are_drawn():
    runs, may_be_stopped = "3d 2d Ad 7d 6d 5d 4d 3c 2c Ac", "3d 2d Rd 7d 6d 5d 4d 3c 2c Ac"
    assert claim_of(runs) == runs.split()
    assert claim_of(may_be_stopped) == []


def test_where_points_are_unwanted_a_way_out_forbids_the_claim():
    assert claim_of("3d 2d Ad 7d 6d 5d 4d 3c 2c Ac", "traversone") == []
    assert claim_of(TOP_CARDS, "traversone") == TOP_CARDS.split()


def test_no_claim_in_random_matches_ever_loses_a_trick():
    claims = 0
    for seed in range(25):
        chance = random.Random(seed)
        match = Match(MatchRecord(random_rules(chance, target=11)))
        for _ in random_actions(chance, match):
            seat = match.deal.decider
            if seat is None or len(order := claimed_order(match.deal.view(seat))) < 2:
                continue
            claims, deal = claims + 1, match.deal.after(len(match.deal.actions))
            first = len(deal.tricks)
            while deal.has_cards_to_play:
                deal.apply(Move(order.pop(0)) if deal.decider == seat else random_action(chance, deal))
            assert {winning_play(trick).seat for trick in deal.tricks[first:]} == {seat}
    assert claims > 20
