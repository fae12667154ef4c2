"""The fast core is held to the rules."""

import importlib
import random
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match

from tests.bots.bot_tables import RULE_SETS
from tests.bots.search_tables import cards_of, fresh_deal, needs_extension, random_move
from tressette_desktop.bots import search
from tressette_desktop.bots.analysis import IS_COMPILED
from tressette_desktop.bots.games.traversone.sola_choice import best_sola_choice
from tressette_desktop.bots.search.core import codes, features, native, tables
from tressette_desktop.bots.search.core.objective import Objective
from tressette_desktop.bots.search.core.policy import Network, Policy
from tressette_desktop.bots.search.encoding import decode_move, encode_move, mask_of, opening_position
from tressette_desktop.bots.search.networks import Game, network_for, pack_weights, unpack_weights
from tressette_desktop.bots.search.training.learner import Learner
from tressette_desktop.bots.search.training.self_play import random_weights, table_for, train
from tressette_desktop.rules.cards import PACK
from tressette_desktop.rules.house_rules import OPTIONS, Rules, Variant
from tressette_desktop.rules.scoring import find_sola, score_deal
from tressette_desktop.rules.sola import SolaChoice
from tressette_desktop.rules.tricks import objection_to


def test_the_whole_core_is_compiled_unless_the_run_says_otherwise(pytestconfig):
    """The slow tests skip without it, so its loss must fail here."""
    folder, is_expected = Path(search.__file__).parent, not pytestconfig.getoption("interpreted")
    names = [".".join(("", *path.relative_to(folder).with_suffix("").parts)) for path in folder.rglob("*.pxd")]
    modules = {importlib.import_module(name, search.__name__) for name in names} - {codes, native}
    assert {not module.__file__.endswith(".py") for module in modules} == {is_expected} == {IS_COMPILED}


def twin_of(deal):
    hands = [mask_of(hand) for hand in deal.dealt.hands]
    return opening_position(deal.rules, deal.totals_before, hands, deal.dealt.stock, deal.turn)


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_core_plays_and_scores_as_the_rules_do(name):
    rules, chance = RULE_SETS[name], random.Random(name)
    for seed in range(40):
        totals = tuple(chance.randrange(rules.target) for _ in range(rules.sides))
        deal = fresh_deal(rules, seed, totals)
        position = twin_of(deal)
        while not deal.is_over:
            assert position.turn == deal.turn
            assert position.tricks_left
            move = random_move(deal, chance)
            deal.play(move)
            position.play(encode_move(move))
            assert position.hands[: rules.players] == [mask_of(hand) for hand in deal.hands]
        assert position.tricks_left == 0
        assert_scored_alike(deal, position)


def assert_scored_alike(deal, position):
    """Gives the rules' score. A sola's option is the one that a bot would really choose."""
    rules, sola = deal.rules, find_sola(deal)
    objective, score = Objective(rules, deal.totals_before, True), score_deal(deal, sola and best_sola_choice(sola))
    values = [objective.value(position, side) for side in range(rules.sides)]
    assert tuple(objective.points[: rules.sides]) == score.points, deal.totals_before
    assert not score.winners or values.index(max(values)) in score.winners
    return score


@pytest.mark.parametrize("ending", OPTIONS[Variant.TRAVERSONE]["ending"].choices)
@pytest.mark.parametrize("target", [31, 51, 101])
def test_the_core_expects_the_sola_option_that_the_bots_choose(ending, target):
    rules, chance, choices = Rules.of("traversone", sola="ask", ending=ending, target=target), random.Random(3), set()
    deal = play_first_legal(prepared_match(rules, TOP_CARDS)).deal
    position = twin_of(deal.restarted())
    for play in deal.plays:
        position.play(encode_move(play))
    for _ in range(500):
        # Adding would leave the maker level with the nearest rival, or nearly, which is where the choice turns.
        rivals = [chance.randrange(target) for _ in range(3)]
        deal.totals_before = (min(min(rivals) + rules.deal_worth + chance.randint(-3, 3), target - 1), *rivals)
        choices.add(assert_scored_alike(deal, position).sola[1])
    assert choices == set(SolaChoice)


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
    rules = Rules.of("traversone", sola=sola)
    position = twin_of(fresh_deal(rules, 0))
    position.thirds, position.winner = [62, *[0] * 7], 0
    objective = Objective(rules, totals, True)
    objective.settle(position)
    assert objective.points[:4] == points
    assert objective.points_of(0) == (21 if sola == "off" else -21)


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_policy_offers_only_legal_moves_and_never_peeks(name):
    rules, chance = RULE_SETS[name], random.Random(name)
    policy = Policy(network_for(Game.of(rules, rules.players)))
    for seed in range(4):
        deal = fresh_deal(rules, seed)
        position = twin_of(deal)
        while not deal.is_over:
            count = policy.score_moves(position)
            scores, hands, stock = policy.scores[:count], position.hands, position.stock
            for move in policy.features.moves[:count]:
                assert objection_to(decode_move(move), rules, deal.hands[deal.turn], deal.trick) is None
            position.hands = [hand if seat == deal.turn else hand & position.shown for seat, hand in enumerate(hands)]
            position.stock = [0] * 20
            assert policy.scores[: policy.score_moves(position)] == scores
            position.hands, position.stock = hands, stock
            move = random_move(deal, chance)
            deal.play(move)
            position.play(encode_move(move))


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


def test_lowest_finds_every_card():
    assert [tables.lowest(1 << card | 1 << 39) for card in PACK] == list(PACK)


@pytest.mark.parametrize("module", [codes, native])
def test_c_constants_equal_their_python_twins(module):
    declared = re.findall(
        r"\b([A-Z_]{3,}) = (-?\d+)", Path(module.__file__).with_suffix(".pxd").read_text(encoding="utf-8")
    )
    in_python = {name: value for name, value in vars(module).items() if re.fullmatch("[A-Z][A-Z_]+", name)}
    assert {name: int(value) for name, value in declared} | {"IS_INTERPRETED": 1} == in_python | {"IS_INTERPRETED": 1}


@pytest.mark.parametrize("game", Game)
def test_the_shipped_weights_fit_the_features_and_survive_packing(game):
    weights = network_for(game).weights
    assert len(weights) == features.row_count() * native.WIDTH
    assert unpack_weights(pack_weights(weights)) == weights


@needs_extension
def test_too_few_weights_are_refused_by_the_compiled_core():
    with pytest.raises(ValueError, match="not as many"):
        Network([0] * native.WIDTH, 1)


ON_A_SMALL_STACK = """
import threading
from concurrent.futures import ThreadPoolExecutor
from tests.bots.search_tables import Rules, played_at_random
from tressette_desktop.bots.analysis import analyse, solve
from tressette_desktop.bots.search.training.self_play import Game, random_weights, train

def use_the_whole_core():
    for deal in (played_at_random(Rules.of(variant), 1, 28) for variant in ("two-player", "classic")):
        analyse(deal.view(deal.turn), 0)
    solve(deal)
    train(Game.CLASSIC, random_weights(1), 1, 18.0, 1)

threading.stack_size(512 * 1024)
ThreadPoolExecutor().submit(use_the_whole_core).result()
"""


@needs_extension
def test_the_core_fits_the_half_megabyte_of_stack_that_a_thread_may_have(pytestconfig):
    done = subprocess.run([sys.executable, "-c", ON_A_SMALL_STACK], cwd=pytestconfig.rootpath, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_weights_of_another_version_are_refused():
    with pytest.raises(ValueError, match="another version"):
        unpack_weights(b"tressette-policy 0\n")


@needs_extension
def test_a_little_training_learns_much_but_less_than_the_shipped_weights_know():
    game, table = Game.CLASSIC, table_for(Rules.of("classic"))
    learner = Learner(train(game, random_weights(1), 3000, 18.0, 1), game.unit, 2)
    assert learner.duel(Policy(Network(random_weights(1), game.unit)), *table, 1000) > 1
    assert learner.duel(Policy(network_for(game)), *table, 1000) < -0.2
