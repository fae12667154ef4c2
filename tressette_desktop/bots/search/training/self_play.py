"""The schedule of training: at which tables, how sharply and with what steps."""

import random

from tressette_desktop.bots.search.core import features, native
from tressette_desktop.bots.search.core.objective import Objective
from tressette_desktop.bots.search.core.policy import Network, Policy
from tressette_desktop.bots.search.core.position import Position
from tressette_desktop.bots.search.encoding import opening_position
from tressette_desktop.bots.search.networks import Game
from tressette_desktop.bots.search.training.learner import Learner
from tressette_desktop.rules.house_rules import Rules, stock_size

GENERATIONS = 10
BATCH = 50
FIRST_TEMPERATURE, LAST_TEMPERATURE = 90, 25

# The tables that each game is learned at, in turn. The first is the one that progress is reported on.
TABLES = {
    Game.CLASSIC: [
        Rules.of("classic", accusi=False, signals=False),
        Rules.of("classic"),
        Rules.of("classic", accusi=False, signals=False),
        Rules.of("classic"),
        Rules.of("classic", signals=False),
    ],
    Game.TWO_PLAYER: [Rules.of("two-player"), Rules.of("two-player"), Rules.of("two-player", accusi=False)],
    Game.TRAVERSONE: [
        *[Rules.of("traversone")] * 14,
        *[Rules.of("traversone", players=players) for players in (3, 3, 5, 5, 6, 7, 8)],
        Rules.of("traversone", ace_of_batons=1),
        Rules.of("traversone", ace_of_batons=1, players=5),
        Rules.of("traversone", sola="off"),
    ],
    Game.TRAVERSONE_FOR_TWO: [
        *[Rules.of("traversone", players=2)] * 4,
        Rules.of("traversone", players=2, ace_of_batons=1),
        Rules.of("traversone", players=2, sola="off"),
    ],
}


def random_weights(seed: int) -> list[int]:
    """Noise in one table sets the units apart. Rows never met then stay 0 and take no room."""
    noise = random.Random(seed)
    weights = [0] * (features.row_count() * native.WIDTH)
    for rows in features.effect_rows():
        for index in range(rows.start * native.WIDTH, rows.stop * native.WIDTH):
            weights[index] = round(noise.gauss(0, 25))
    return weights


def train(game: Game, weights: list[int], deals: int, rate: float, seed: int) -> list[int]:
    """The steps shrink to nothing and the play grows sharper as the deals go by."""
    learner = Learner(weights, game.unit, seed)
    tables = [table_for(rules) for rules in TABLES[game]]
    batches = max(deals // BATCH // GENERATIONS, 1)
    for generation in range(GENERATIONS):
        elder = Policy(Network(learner.network.weights, game.unit))
        for batch in range(generation * batches, (generation + 1) * batches):
            remaining = 1 - batch / (batches * GENERATIONS)
            temperature = round(LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * remaining**3)
            learner.learn(*tables[batch % len(tables)], BATCH, temperature, rate * remaining)
        gain = learner.duel(elder, *tables[0], min(batches * BATCH, 10_000))
        print(f"generation {generation + 1}: {gain:+.3f} points a deal against the one before", flush=True)
    return learner.network.weights


def table_for(rules: Rules) -> tuple[Position, Objective]:
    totals = [0] * rules.sides
    position = opening_position(rules, totals, [0] * rules.players, [0] * stock_size(rules.players), 0)
    return position, Objective(rules, totals, False)
