"""The schedule of training: at which tables, how sharply and with what steps."""

import random

from tressette_desktop.bots.search.core import features, native
from tressette_desktop.bots.search.core.objective import Objective
from tressette_desktop.bots.search.core.policy import Network, Policy
from tressette_desktop.bots.search.core.position import Position
from tressette_desktop.bots.search.encoding import opening_position
from tressette_desktop.bots.search.payoffs import objective_for
from tressette_desktop.bots.search.training.learner import Learner
from tressette_desktop.bots.strategy import Schooling, Strategy
from tressette_desktop.rules.catalogue import terms_for
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.zones import STOCK

GENERATIONS = 10
BATCH = 50
FIRST_TEMPERATURE, LAST_TEMPERATURE = 90, 25


def random_weights(seed: int) -> list[int]:
    """Noise in one table sets the units apart. Rows never met then stay 0 and take no room."""
    noise = random.Random(seed)
    weights = [0] * (features.row_count() * native.WIDTH)
    for rows in features.effect_rows():
        for index in range(rows.start * native.WIDTH, rows.stop * native.WIDTH):
            weights[index] = round(noise.gauss(0, 25))
    return weights


def train(
    strategy: Strategy, schooling: Schooling, weights: list[int], deals: int, rate: float, seed: int
) -> list[int]:
    """The steps shrink to nothing and the play grows sharper as the deals go by."""
    learner = Learner(weights, schooling.unit, seed)
    tables = [table_for(strategy, rules) for rules in schooling.tables]
    batches = max(deals // BATCH // GENERATIONS, 1)
    for generation in range(GENERATIONS):
        elder = Policy(Network(learner.network.weights, schooling.unit))
        for batch in range(generation * batches, (generation + 1) * batches):
            remaining = 1 - batch / (batches * GENERATIONS)
            temperature = round(LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * remaining**3)
            learner.learn(*tables[batch % len(tables)], BATCH, temperature, rate * remaining)
        gain = learner.duel(elder, *tables[0], min(batches * BATCH, 10_000))
        print(f"generation {generation + 1}: {gain:+.3f} points a deal against the one before", flush=True)
    return learner.network.weights


def table_for(strategy: Strategy, rules: Rules) -> tuple[Position, Objective]:
    terms = terms_for(rules, 0, (0,) * rules.sides)
    teams = tuple(map(rules.side_of, terms.seats))
    position = opening_position(terms, teams, [0] * rules.players, [0] * terms.plan.size_of(STOCK), 0)
    return position, objective_for(strategy, terms, teams, plays_for_match=False)
