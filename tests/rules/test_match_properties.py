"""Invariants over random matches of random rule sets."""

import json
import random
from dataclasses import replace

import pytest
from random_play import random_actions, random_rules

from tressette_desktop.refusals import IllegalError
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.house_rules import Variant, pack_for
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_from_json, record_text
from tressette_desktop.rules.rewind import before_last_decision

TABLES = [(Variant.CLASSIC, {}), (Variant.TWO_PLAYER, {}), *((Variant.TRAVERSONE, {"players": n}) for n in range(2, 9))]


@pytest.fixture(params=[(table, seed) for table in TABLES for seed in range(4 if table[1] else 12)], ids=str)
def game(request):
    (variant, fixed), seed = request.param
    chance = random.Random(f"{variant}{fixed}{seed}")
    return chance, Match(MatchRecord(random_rules(chance, variant, target=21, **fixed)))


def test_no_card_is_lost_or_doubled(game):
    chance, match = game
    for _ in random_actions(chance, match):
        deal = match.deal
        cards = [*(card for hand in deal.hands for card in hand), *deal.stock, *(play.card for play in deal.plays)]
        assert sorted(cards) == list(pack_for(len(deal.seats)))


def test_a_whole_deal_is_worth_its_points(game):
    chance, match = game
    list(random_actions(chance, match))
    rules = match.rules
    for score in match.scores:
        points = sum(tally.card_points for tally in score.tallies)
        if score.went_out is not None:
            assert score.totals[score.went_out] >= rules.target
        elif rules.last_trick == "third":
            assert sum(3 * tally.card_points - tally.rounding for tally in score.tallies) == 3 * rules.deal_worth
        else:
            assert points == (rules.deal_worth if rules.is_avoidance else 11)


def test_a_record_round_trips_at_any_moment(game):
    chance, match = game
    for _ in random_actions(chance, match):
        if match.winners or chance.random() < 0.02:
            again = Match(record_from_json(json.loads(record_text(match.record))))
            assert (again.record, again.scores, vars(again.deal)) == (match.record, match.scores, vars(match.deal))


def test_undo_restores_the_last_decision_exactly(game):
    chance, match = game
    at_decision = last_decided = None
    for _ in random_actions(chance, match):
        last_decided = at_decision or last_decided
        if last_decided is None:
            assert before_last_decision(match, 0) is None
        elif match.winners or chance.random() < 0.03:
            undone = Match(before_last_decision(match, 0))
            assert (undone.record, undone.totals, undone.deal.view(0)) == last_decided
        is_deciding = match.deal.turn == 0 and not match.is_between_deals
        at_decision = (match.record, match.totals, match.deal.view(0)) if is_deciding else None


def reshuffled(chance, deal, seat):
    """The same plays after two cards that the seat has not seen change places; None if the table could tell."""
    seen = {play.card for play in deal.plays} | {draw.card for draw in deal.draws} | set(deal.hands[seat])
    places = [[card for card in cards if card not in seen] for cards in (*deal.hands, deal.stock)]
    hidden = [card for cards in places for card in cards if card != 0]  # The 4 of coins may decide who leads.
    if len(hidden) < 2:
        return None
    one, other = chance.sample(hidden, 2)

    def swapped(cards):
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    dealt = replace(deal.dealt, hands=tuple(map(swapped, deal.dealt.hands)), stock=swapped(deal.dealt.stock))
    twin = Deal(deal.rules, dealt, deal.totals_before, is_first=deal.four_of_coins_holder is not None)
    try:
        for play in deal.plays:
            twin.play(play.move)
    except IllegalError:
        return None
    return twin if twin.accusi == deal.accusi else None


def test_a_view_does_not_change_when_hidden_cards_are_reshuffled(game):
    chance, match = game
    compared = 0
    for _ in random_actions(chance, match):
        seat = chance.choice(match.deal.seats)
        if len(match.deals) <= 2 and (twin := reshuffled(chance, match.deal, seat)):
            assert twin.dealt != match.deal.dealt
            assert twin.view(seat) == match.deal.view(seat)
            compared += 1
    assert compared
