"""The fast core is held to the rules."""

import random
import subprocess
import sys
from itertools import islice, pairwise
from pathlib import Path
from statistics import fmean

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match

from resources.weights.make_weights.learner import Learner
from resources.weights.make_weights.self_play import Schedule, random_networks, random_weights, train, training_deals
from tests.bots.bot_tables import RULE_SETS
from tests.bots.search_tables import (
    cards_of,
    fresh_deal,
    network_of,
    random_move,
    situation_of,
    strategy_of,
)
from tressette_desktop.bots.api import choose_action
from tressette_desktop.bots.core import codes, features, tables, vectors
from tressette_desktop.bots.core.policy import Network, Policy
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.knowledge.encoding import decode_move, encode_move, mask_of, opening_position
from tressette_desktop.bots.search.effort import STRONG
from tressette_desktop.bots.search.networks import network_for, pack_weights, unpack_weights
from tressette_desktop.bots.search.payoffs import objective_for
from tressette_desktop.bots.search.searcher import Searcher
from tressette_desktop.rules.cards import PACK
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.classic import DECLARE
from tressette_desktop.rules.games.traversone import ADD, SUBTRACT
from tressette_desktop.rules.loop import play_deal
from tressette_desktop.rules.zones import STOCK


def twin_of(deal):
    hands = [mask_of(hand) for hand in deal.dealt.hands]
    return opening_position(deal.terms, deal.teams, hands, deal.dealt.cards_in(STOCK), deal.turn)


def objective_of(deal):
    return objective_for(strategy_of(deal.rules), deal.terms, deal.teams, plays_for_match=True)


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_core_plays_and_scores_as_the_rules_do(name):
    rules, chance = RULE_SETS[name], random.Random(name)
    for seed in range(60):
        totals = tuple(chance.randrange(min(rules.target, 51)) for _ in range(rules.sides))
        deal = fresh_deal(rules, seed, totals, seed % 2)
        position = twin_of(deal)
        while deal.has_cards_to_play:
            assert position.turn == deal.turn
            assert position.tricks_left
            move = random_move(deal, chance)
            if rules.accusi_need_declaring and not deal.tricks:
                if DECLARE in deal.legal_actions() and chance.random() < 0.7:
                    deal.apply(DECLARE)
                else:
                    position.announcers &= ~(1 << deal.turn)
            deal.apply(move)
            position.play(encode_move(move))
            assert position.hands[: rules.players] == [mask_of(deal.hand(seat)) for seat in deal.seats]
        assert position.tricks_left == 0
        assert_scored_alike(deal, position)


def assert_scored_alike(deal, position):
    """Gives the rules' score. A sola's option is the one that a bot would really choose."""
    score = play_deal(deal, lambda view: choose_action(view, "casual", 0).action)
    objective, sides = objective_of(deal), range(deal.rules.sides)
    values = [objective.value(position, side) for side in sides]
    assert tuple(objective.points[side] for side in sides) == score.points, deal.terms.totals
    # Less the share that points keep, a value is the chance of winning, which is then no longer a guess.
    by_points = objective_for(strategy_of(deal.rules), deal.terms, deal.teams, plays_for_match=False)
    scale = deal.rules.deal_worth * (1 + deal.rules.is_avoidance)
    chances = [(values[side] - 0.04 * by_points.value(position, side)) / scale for side in sides]
    if score.winners:
        assert chances == pytest.approx([(side in score.winners) / len(score.winners) for side in sides], abs=1e-9)
    else:
        assert max(chances) < 1 - 1e-9
    return score


def swept(rules, totals):
    """Seat 0 has taken every trick, in the rules and in the core."""
    deal = play_first_legal(prepared_match(rules, TOP_CARDS, start=totals)).deal
    position = twin_of(deal.after(0))
    for play in deal.plays:
        position.play(encode_move(play))
    return deal, position


@pytest.mark.parametrize(
    "house_rules",
    [{"cappotto_wins": True}, {"accusi_need_point": True}, {"deals": 1}, {"going_out": True, "target": 31}],
    ids=str,
)
def test_the_core_scores_a_cappotto_as_the_rules_do(house_rules):
    assert assert_scored_alike(*swept(rules_of("classic", **house_rules), (0, 20))).points[0] > 11


@pytest.mark.parametrize(
    "table", [{"ending": "first-out"}, {"ending": "elimination"}, {"partners": True}, {"deals": 1}], ids=str
)
@pytest.mark.parametrize("target", [31, 51, 101])
def test_the_core_expects_the_sola_option_that_the_bots_choose(table, target):
    rules, chance, choices = rules_of("traversone", sola="ask", target=target, **table), random.Random(3), set()
    for _ in range(40):
        # Adding would leave the maker level with the nearest rival, or nearly, which is where the choice turns.
        rivals = [chance.randrange(target) for _ in range(rules.sides - 1)]
        totals = (min(min(rivals) + rules.deal_worth + chance.randint(-3, 3), target - 1), *rivals)
        choices.add(assert_scored_alike(*swept(rules, totals)).say)
    assert choices == {ADD, SUBTRACT}


@pytest.mark.parametrize(
    ("sola", "totals", "points"),
    [
        ("ask", (0, 0, 0, 0), [0, 21, 21, 21]),
        ("ask", (25, 40, 10, 10), [0, 21, 21, 21]),
        ("ask", (45, 40, 10, 10), [-21, 0, 0, 0]),
        ("subtract", (25, 40, 10, 10), [-21, 0, 0, 0]),
        ("add", (45, 40, 10, 10), [0, 21, 21, 21]),
        ("off", (0, 0, 0, 0), [21, 0, 0, 0]),
    ],
)
def test_a_sola_is_taken_in_the_way_that_best_wins_the_match(sola, totals, points):
    rules = rules_of("traversone", sola=sola)
    position = twin_of(deal := fresh_deal(rules, 0, totals))
    position.thirds, position.winner = [62, *[0] * 7], 0
    objective = objective_of(deal)
    objective.settle(position)
    assert objective.points[:4] == points
    assert objective.points_of(0) == (21 if sola == "off" else -21)


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_policy_offers_only_legal_moves_and_never_peeks(name):
    rules, chance = RULE_SETS[name], random.Random(name)
    policy = Policy(network_of(fresh_deal(rules, 0).view(0)))
    for seed in range(4):
        deal = fresh_deal(rules, seed)
        position = twin_of(deal)
        while deal.has_cards_to_play:
            move = random_move(deal, chance)
            count = policy.score_moves(position)
            scores, hands, stock = policy.scores[:count], position.hands, position.stock
            assert set(map(decode_move, policy.features.moves[:count])) <= set(deal.legal_actions())
            position.hands = [hand if seat == deal.turn else hand & position.shown for seat, hand in enumerate(hands)]
            position.stock = [0] * 20
            assert policy.scores[: policy.score_moves(position)] == scores
            position.hands, position.stock = hands, stock
            position.announcers *= not rules.accusi_need_declaring
            deal.apply(move)
            position.play(encode_move(move))


def test_the_core_has_room_for_the_moves_of_any_hand_and_refuses_more():
    deal = fresh_deal(rules_of("classic"), 3)
    situation, position = situation_of(deal.view(0)), twin_of(deal)
    position.hands = [mask_of(card for card in PACK if card.rank in (0, 2, 4, 6, 7, 9)), *[0] * 7]
    policy = Policy(network_of(situation.view))
    count = policy.score_moves(position)
    assert count == len(set(policy.features.moves[:count])) == 24
    playouts = Searcher(strategy_of(deal.rules), STRONG, 0).playouts(situation, policy, objective_of(deal))
    with pytest.raises(ValueError, match="more moves"):
        playouts.run([0] * (codes.MOST_MOVES + 1), 1, 1, 1)


def test_distinct_keeps_the_lowest_of_each_run_of_equal_cards():
    chance = random.Random(1)
    for _ in range(2000):
        mine = chance.getrandbits(40)
        others = chance.getrandbits(40) & ~mine
        merged = {
            high
            for low, high in pairwise(cards_of(mine | others))
            if mine >> low & 1 and (low.suit, low.thirds) == (high.suit, high.thirds)
        }
        assert tables.distinct(mine, others) == mine & ~mask_of(merged)


@pytest.mark.parametrize(
    "settings", [each for strategy in STRATEGIES.values() for each in strategy.training], ids=lambda each: each.name
)
def test_the_shipped_weights_fit_the_features(settings):
    weights = settings.network.to_bytes()
    assert len(weights) == 2 * features.row_count() * vectors.WIDTH


def test_weights_survive_packing():
    weights = network_for("classic", 1024).to_bytes()
    assert unpack_weights(pack_weights(weights)) == weights


def test_too_few_weights_are_refused():
    with pytest.raises(ValueError, match="not as many"):
        unpack_weights(pack_weights(bytes(2 * vectors.WIDTH)))


def test_the_weights_stay_under_ten_megabytes_in_all():
    paths = Path(__file__).parents[2].glob("resources/weights/*.weights")
    assert 0 < sum(path.stat().st_size for path in paths) < 10_000_000


ON_A_SMALL_STACK = """
import threading
from concurrent.futures import ThreadPoolExecutor
from tests.bots.search_tables import played_at_random, strategy_of
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.bots.api import analyse, solve
from resources.weights.make_weights.self_play import Schedule, random_networks, train

def use_the_whole_core():
    for deal in (played_at_random(rules_of(variant), 1, 28) for variant in ("two-player", "classic")):
        analyse(deal.view(deal.turn), 0)
    solve(deal)
    strategy = strategy_of(deal.rules)
    train(strategy, strategy.training[0], random_networks(1), Schedule(deals=1))

threading.stack_size(512 * 1024)
ThreadPoolExecutor().submit(use_the_whole_core).result()
"""


def test_the_core_fits_the_half_megabyte_of_stack_that_a_thread_may_have(pytestconfig):
    done = subprocess.run([sys.executable, "-c", ON_A_SMALL_STACK], cwd=pytestconfig.rootpath, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_weights_of_another_version_are_refused():
    with pytest.raises(ValueError, match="another version"):
        unpack_weights(b"tressette-policy 0\n")


def test_a_little_training_learns_much_but_less_than_the_shipped_weights_know():
    strategy = STRATEGIES["classic"]
    game, deals = (
        strategy.training[0],
        list(islice(training_deals(strategy, rules_of("classic"), random.Random(2)), 1000)),
    )
    learner = Learner(*train(strategy, game, random_networks(1), Schedule(deals=3000)), game.unit, 2)
    novice, shipped = Policy(Network(random_weights(1), game.unit)), Policy(game.network)
    assert fmean(learner.duel(novice, *deal) for deal in deals) > 1
    assert fmean(learner.duel(shipped, *deal) for deal in deals) < -0.2
