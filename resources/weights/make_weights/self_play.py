"""The training's schedule says under which rules it plays, and with what steps."""

import random
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from statistics import fmean
from types import ModuleType
from typing import NamedTuple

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
WARM_UP_SHARE, CRITIC_WARM_UP = 0.1, 2000
"""Adagrad's first steps are its longest, and would wreck trained weights. So the rates rise from 0 over these deals."""


def random_weights(seed: int, layout: ModuleType = features) -> bytes:
    """Make first weights for the policy or the critic. Noise in a few tables sets the units apart."""
    noise = random.Random(seed)
    weights = array("h", bytes(2 * layout.row_count() * vectors.WIDTH))
    for tables, reach in ((layout.symmetry_breaking_rows(), ROW_NOISE), (layout.matrix_rows(), MATRIX_NOISE)):
        for rows in tables:
            for index in range(rows.start * vectors.WIDTH, rows.stop * vectors.WIDTH):
                weights[index] = round(noise.uniform(-reach, reach))
    return weights.tobytes()


class Networks(NamedTuple):
    policy: bytes
    critic: bytes


@dataclass(frozen=True, slots=True, kw_only=True)
class Schedule:
    deals: int
    critic_deals: int = 0  # The critic first has so many deals to itself. Each takes a quarter of the time.
    rate: float = 0.8
    horizon: int = 2  # Rival cards are played on for so many tricks before the critic values them.
    last_temperature: int = TEMPERATURE  # By the end, the seats stray from the policy's scores by about so much.
    seed: int = 1


SCHEDULES = {name: Schedule(deals=15_000_000) for name in TRAININGS} | {
    # A point has a quarter of the usual score here, so the usual temperature would keep every seat careless.
    "traversone": Schedule(deals=15_000_000, last_temperature=20),
    # The sola decides so much here that the critic misjudges lines, and they are played to the end instead.
    "traversone-pairs": Schedule(deals=15_000_000, rate=0.4, horizon=10),
}


def random_networks(seed: int) -> Networks:
    return Networks(random_weights(seed), random_weights(seed, critic))


def train(strategy: Strategy, settings: TrainingSettings, start: Networks, schedule: Schedule) -> Networks:
    """Train both networks by self-play. The policy's steps grow at first, and then shrink to nothing."""
    seed = schedule.seed << 40
    if len(start.critic) != 2 * critic.row_count() * vectors.WIDTH:
        raise ValueError("this critic is for another version of the training")
    learner = Learner(*start, settings.unit, seed)
    learner.horizon = schedule.horizon
    tables = [training_deals(strategy, rules, random.Random(seed + at)) for at, rules in enumerate(settings.rule_sets)]
    in_turn = map(next, cycle(tables))
    for count, deal in enumerate(islice(in_turn, schedule.critic_deals)):
        learner.learn(*deal, TEMPERATURE, 0.0, min(count / CRITIC_WARM_UP, 1.0))
    first, each = Policy(Network(start.policy, settings.unit)), max(schedule.deals // GENERATIONS, 1)
    for generation in range(GENERATIONS):
        for count, deal in enumerate(islice(in_turn, each), generation * each + 1):
            done = count / (each * GENERATIONS + 1)
            rate = schedule.rate * min(done / WARM_UP_SHARE, 1 - done)
            temperature = round(TEMPERATURE + done * (schedule.last_temperature - TEMPERATURE))
            learner.learn(*deal, temperature, rate, 1 - 0.75 * done)
        gain = fmean(learner.duel(first, *deal) for deal in islice(tables[0], min(each, MOST_DUELS)))
        print(f"generation {generation + 1}: {gain:+.3f} a deal against the first weights", flush=True)
    return Networks(learner.network.to_bytes(), learner.critic.layers.network.to_bytes())


def training_deals(strategy: Strategy, rules: Rules, chance: random.Random) -> Iterator[tuple[Position, Objective]]:
    terms = terms_for(rules, 0, (0,) * rules.sides)
    objective = objective_for(strategy, terms, tuple(map(rules.side_of, terms.seats)), plays_for_match=False)
    if rules.sides > 2 and not rules.is_avoidance:  # Two teams play for the card points, however these are paid.
        objective.scale, objective.card_share = 0.0, 1.0
    while True:
        yield strategy.training_deal(terms, chance).position(terms), objective
