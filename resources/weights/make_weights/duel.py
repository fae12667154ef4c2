"""Measure one file of weights against another, as bare policies in duplicate. One process uses one core."""

import argparse
import json
import math
import random
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import fmean, stdev

from resources.weights.make_weights import critic
from resources.weights.make_weights.learner import Learner
from resources.weights.make_weights.self_play import TRAININGS, random_weights, training_deals
from tressette_desktop.bots.core.policy import Network, Policy
from tressette_desktop.bots.search.networks import unpack_weights
from tressette_desktop.bots.search.strategy import Strategy, TrainingSettings

DEFAULT_ERROR = 0.01
LEAST_ERROR = 0.001  # This already takes millions of deals.
FEWEST_DEALS = 2000  # So many give a first estimate of the variance, even where the policies seldom differ.


def margins(strategy: Strategy, settings: TrainingSettings, a: bytes, b: bytes, seed: int) -> Iterator[float]:
    """Yield A's margin in one deal after another, on the arena's scale. No seed gives a training's deals."""
    rules = settings.rule_sets[0]
    learner, rival = Learner(a, random_weights(seed, critic), settings.unit, 0), Policy(Network(b, settings.unit))
    scale = 1 if rules.is_avoidance else 2  # Where points are wanted, the core counts half the lead.
    for start, objective in training_deals(strategy, rules, random.Random(f"duel {seed}")):
        yield scale * learner.duel(rival, start, objective)


def sample_to(error: float, source: Iterator[float]) -> list[float]:
    """Take margins until their mean has at most this standard error. The mean itself has no say in when that is."""
    sample: list[float] = []
    needed = FEWEST_DEALS
    while len(sample) < needed:
        sample += islice(source, max(needed - len(sample), FEWEST_DEALS))
        ratio = stdev(sample) / error
        needed = math.ceil(ratio * ratio)
    return sample


def _weights_in(path: str) -> bytes:
    try:
        return unpack_weights(Path(path).read_bytes())
    except (OSError, ValueError, zlib.error) as error:
        raise argparse.ArgumentTypeError(f"{path} cannot be read as weights: {error}") from None


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", choices=TRAININGS, help="the kind of weights, which decides the game")
    parser.add_argument("a", metavar="A", type=_weights_in, help="a file of weights")
    parser.add_argument("b", metavar="B", type=_weights_in, help="its opponent's")
    parser.add_argument("--error", type=float, default=DEFAULT_ERROR, help="play until the standard error is this")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args(words)
    if not arguments.error >= LEAST_ERROR:
        parser.error(f"--error must be at least {LEAST_ERROR}")
    strategy, settings = TRAININGS[arguments.weights]
    sample = sample_to(arguments.error, margins(strategy, settings, arguments.a, arguments.b, arguments.seed))
    print(f"{json.dumps(settings.rule_sets[0].to_json())}, seed {arguments.seed}, deals: {len(sample)}")
    margin, error = round(fmean(sample), 3) or 0.0, stdev(sample) / math.sqrt(len(sample))
    print(f"A's margin: {margin:+.3f} points a deal, standard error {error:.3f}")


if __name__ == "__main__":
    main()
