"""The core, the facts and the guesses, held to the rules of the games with something of their own on the table."""

import random

import pytest

from tests.bots.family_tables import FAMILY, at_first_lead, moments
from tests.bots.search_tables import cards_of, network_of, situation_of, strategy_of
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.rng import RandomGenerator
from tressette_desktop.bots.knowledge.encoding import encode_move, mask_of
from tressette_desktop.bots.knowledge.facts import deduce
from tressette_desktop.bots.knowledge.spread import Spread
from tressette_desktop.bots.search.effort import STRONG
from tressette_desktop.bots.search.payoffs import objective_for
from tressette_desktop.rules.games.terziglio import MONTE

every_table = pytest.mark.parametrize("rules", FAMILY.values(), ids=FAMILY)


def twin_of(deal):
    """At the first lead, with every card."""
    view, packets = deal.view(0), deal.view(0).seat_piles
    left = {card for zone in packets for card in deal.dealt.cards_in(zone)}
    hands = tuple(mask_of(set(deal.hand(seat)) - left) for seat in deal.seats)
    stock = tuple(card for zone in reversed(packets) for card in deal.dealt.cards_in(zone))
    discarder = next((each.source.owner for each in view.passages if each.target == MONTE), None)
    monte = mask_of(deal.cards_in(MONTE))
    return Spread(deal.teams, hands, deal.turn, stock, monte=monte, discarder=discarder, called=deal.called).position(
        deal.terms
    )


def scores_of(policy, position):
    count = policy.score_moves(position)
    return policy.scores[:count]


@every_table
def test_the_core_plays_and_scores_as_the_rules_do(rules):
    chance = random.Random(1)
    for deal in filter(None, (at_first_lead(rules, seed) for seed in range(60))):
        position = twin_of(deal)
        while not deal.is_over:
            assert position.turn == deal.turn
            assert position.hands[: rules.players] == [mask_of(deal.within_reach(seat)) for seat in deal.seats]
            deal.apply(move := chance.choice(deal.legal_actions()))
            position.play(encode_move(move))
        objective = objective_for(strategy_of(rules), deal.terms, deal.teams, tuple(deal.said), plays_for_match=False)
        objective.settle(position)
        assert tuple(objective.points[: rules.sides]) == deal.score.points


@every_table
def test_the_facts_are_true_at_every_moment(rules):
    for deal in (deal for seed in range(10) for deal in moments(rules, seed)):
        for seat in deal.seats:
            knowledge = deduce(deal.view(seat))
            assert list(knowledge.hand_sizes) == [len(deal.within_reach(each)) for each in deal.seats]
            others = [each for each in deal.seats if each != seat]
            assert len(knowledge.hidden) == sum(knowledge.hand_sizes[each] for each in others) + knowledge.face_down
            for other in others:
                assert knowledge.held[other] <= set(deal.within_reach(other)) <= knowledge.may_hold(other)


@every_table
def test_a_guess_keeps_what_is_seen_and_uses_each_card_once(rules):
    for deal in (deal for seed in range(5) for deal in moments(rules, seed)):
        if deal.is_over or (view := deal.view(deal.decider)).says:
            continue
        situation, guessed = situation_of(view), Position()
        beliefs = situation.beliefs(situation.policy(STRONG), RandomGenerator(1))
        beliefs.settle(2)
        guessed.copy_from(situation.root)
        beliefs.deal_into(guessed)
        hands = [cards_of(mask) for mask in guessed.hands[: rules.players]]
        elsewhere = [*cards_of(guessed.aside), *guessed.stock[: guessed.stock_size]]
        assert sorted([*(card for hand in hands for card in hand), *elsewhere]) == cards_of(guessed.live)
        assert [len(hand) for hand in hands] == [len(deal.within_reach(seat)) for seat in deal.seats]
        assert all(set(view.reaches[seat]) <= set(hands[seat]) for seat in deal.seats)


@every_table
def test_the_policy_is_blind_to_the_cards_that_the_mover_cannot_see(rules):
    """Those of the other hands, the monte and the packets change places among themselves."""
    chance, changed = random.Random(2), 0
    for deal in filter(None, (at_first_lead(rules, seed) for seed in range(10))):
        position, other = twin_of(deal), Position()
        policy = Policy(network_of(deal.view(deal.decider)))
        while not deal.is_over:
            view = deal.view(deal.decider)
            seen = position.shown | mask_of(card for reach in view.reaches for card in reach)
            knows_monte = position.discarder == deal.turn
            places = [*position.hands[: rules.players], 0 if knows_monte else position.aside]
            unseen = cards_of(sum(places) & ~seen)
            unseen += position.stock[: position.stock_size]
            swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
            *hands, aside = (mask_of(swap.get(card, card) for card in cards_of(place)) for place in places)
            other.copy_from(position)
            other.hands, other.stock = [*hands, *[0] * (8 - len(hands))], [swap.get(card, 0) for card in position.stock]
            other.aside = position.aside if knows_monte else aside
            changed += other.hands != position.hands
            assert scores_of(policy, position) == scores_of(policy, other)
            deal.apply(move := chance.choice(deal.legal_actions()))
            position.play(encode_move(move))
    assert changed > 20


def test_a_card_taken_from_the_monte_is_guessed_for_the_declarer_or_the_new_monte_only():
    deals = (at_first_lead(FAMILY["terziglio"], seed) for seed in range(100))
    deal = next(deal for deal in deals if deal and deal.passages and deal.passages[0].source == MONTE)
    declarer, taken = deal.passages[0].target.owner, {each.card for each in deal.passages[:4]}
    defender, other = (seat for seat in deal.seats if seat != declarer)
    knowledge = deduce(deal.view(defender))
    assert taken <= knowledge.may_hold(declarer) and not taken & (knowledge.held[declarer] | knowledge.may_hold(other))
    assert not set(deal.cards_in(MONTE)) & deduce(deal.view(declarer)).hidden
    assert deduce(deal.view(declarer)).monte_size == 0
