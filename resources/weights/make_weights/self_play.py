"""The training's schedule says under which rules it plays, and with what steps."""

import random
from array import array
from collections.abc import Iterator
from itertools import cycle, islice
from statistics import fmean
from types import ModuleType

from resources.weights.make_weights import critic
from resources.weights.make_weights.learner import Learner
from tressette_desktop.bots.core import features, vectors
from tressette_desktop.bots.core.objective import Objective
from tressette_desktop.bots.core.policy import Network, Policy
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.search.payoffs import objective_for
from tressette_desktop.bots.search.strategy import Strategy, TrainingSettings
from tressette_desktop.rules.catalogue import terms_for
from tressette_desktop.rules.house_rules import Rules

TRAININGS = {each.name: (strategy, each) for strategy in STRATEGIES.values() for each in strategy.training}
GENERATIONS = 10
MOST_DUELS = 5000
TEMPERATURE = 50
ROW_NOISE, MATRIX_NOISE = 260, 3460
"""A weight starts at most this far from 0."""
CRITIC_SHARE = 0.2  # The critic first has this share of the deals to itself. They take a third of the time each.


def random_weights(seed: int, layout: ModuleType = features) -> bytes:
    """Make first weights for the policy or the critic. Noise in a few tables sets the units apart."""
    noise = random.Random(seed)
    weights = array("h", bytes(2 * layout.row_count() * vectors.WIDTH))
    for tables, reach in ((layout.symmetry_breaking_rows(), ROW_NOISE), (layout.matrix_rows(), MATRIX_NOISE)):
        for rows in tables:
            for index in range(rows.start * vectors.WIDTH, rows.stop * vectors.WIDTH):
                weights[index] = round(noise.uniform(-reach, reach))
    return weights.tobytes()


def train(strategy: Strategy, settings: TrainingSettings, weights: bytes, deals: int, rate: float, seed: int) -> bytes:
    """Train the weights by self-play. The policy's steps shrink to nothing as the deals go by."""
    learner = Learner(weights, random_weights(seed, critic), settings.unit, seed)
    tables = [training_deals(strategy, rules, random.Random(seed + at)) for at, rules in enumerate(settings.rule_sets)]
    in_turn = map(next, cycle(tables))
    for start, objective in islice(in_turn, round(CRITIC_SHARE * deals)):
        learner.learn(start, objective, TEMPERATURE, 0.0, 1.0)
    each = max(round((1 - CRITIC_SHARE) * deals / GENERATIONS), 1)
    for generation in range(GENERATIONS):
        previous = Policy(Network(learner.network.to_bytes(), settings.unit))
        for count, (start, objective) in enumerate(islice(in_turn, each), generation * each):
            remaining = 1 - count / (each * GENERATIONS)
            learner.learn(start, objective, TEMPERATURE, rate * remaining, 0.25 + 0.75 * remaining)
        gain = fmean(learner.duel(previous, *deal) for deal in islice(tables[0], min(each, MOST_DUELS)))
        print(f"generation {generation + 1}: {gain:+.3f} points a deal against the one before", flush=True)
    return learner.network.to_bytes()


def training_deals(strategy: Strategy, rules: Rules, chance: random.Random) -> Iterator[tuple[Position, Objective]]:
    terms = terms_for(rules, 0, (0,) * rules.sides)
    objective = objective_for(strategy, terms, tuple(map(rules.side_of, terms.seats)), plays_for_match=False)
    if rules.sides > 2 and not rules.is_avoidance:  # Two teams play for the card points, however these are paid.
        objective.scale, objective.card_share = 0.0, 1.0
    while True:
        yield strategy.training_deal(terms, chance).position(terms), objective
