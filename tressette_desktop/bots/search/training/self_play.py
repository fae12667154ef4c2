"""The schedule of training: at which tables, and with what steps."""

import random
from array import array
from types import ModuleType

from tressette_desktop.bots.search.core import features, vectors
from tressette_desktop.bots.search.core.objective import Objective
from tressette_desktop.bots.search.core.policy import Network, Policy
from tressette_desktop.bots.search.core.position import Position
from tressette_desktop.bots.search.encoding import opening_position
from tressette_desktop.bots.search.payoffs import objective_for
from tressette_desktop.bots.search.training import critic
from tressette_desktop.bots.search.training.learner import Learner
from tressette_desktop.bots.strategy import Schooling, Strategy
from tressette_desktop.rules.catalogue import terms_for
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.zones import STOCK

GENERATIONS = 10
BATCH = 50
TEMPERATURE = 50
CRITIC_SHARE = 0.2
"""Of the deals, those that the critic first has to itself. They take a third of the time each."""


def random_weights(seed: int, layout: ModuleType = features) -> bytes:
    """For the policy, or for the critic. Noise in a few tables sets the units apart; rows never met stay 0."""
    noise = random.Random(seed)
    weights = array("h", bytes(2 * layout.row_count() * vectors.WIDTH))
    for tables, spread in ((layout.telling_rows(), 150), (layout.matrix_rows(), 2000)):
        for rows in tables:
            for index in range(rows.start * vectors.WIDTH, rows.stop * vectors.WIDTH):
                weights[index] = round(noise.gauss(0, spread))
    return weights.tobytes()


def train(strategy: Strategy, schooling: Schooling, weights: bytes, deals: int, rate: float, seed: int) -> bytes:
    """The policy's steps shrink to nothing as the deals go by."""
    learner = Learner(weights, random_weights(seed, critic), schooling.unit, seed)
    tables = [table_for(strategy, rules) for rules in schooling.tables]
    for batch in range(round(CRITIC_SHARE * deals / BATCH)):
        learner.learn(*tables[batch % len(tables)], BATCH, TEMPERATURE, 0.0, 1.0)
    batches = max(round((1 - CRITIC_SHARE) * deals / BATCH / GENERATIONS), 1)
    for generation in range(GENERATIONS):
        elder = Policy(Network(learner.network.to_bytes(), schooling.unit))
        for batch in range(generation * batches, (generation + 1) * batches):
            remaining = 1 - batch / (batches * GENERATIONS)
            learner.learn(*tables[batch % len(tables)], BATCH, TEMPERATURE, rate * remaining, 0.25 + 0.75 * remaining)
        gain = learner.duel(elder, *tables[0], min(batches * BATCH, 10_000))
        print(f"generation {generation + 1}: {gain:+.3f} points a deal against the one before", flush=True)
    return learner.network.to_bytes()


def table_for(strategy: Strategy, rules: Rules) -> tuple[Position, Objective]:
    terms = terms_for(rules, 0, (0,) * rules.sides)
    teams = tuple(map(rules.side_of, terms.seats))
    position = opening_position(terms, teams, [0] * rules.players, [0] * terms.plan.size_of(STOCK), 0)
    return position, objective_for(strategy, terms, teams, plays_for_match=False)
