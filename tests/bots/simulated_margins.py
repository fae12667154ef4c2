"""Try the sequential test on simulated margins: `python -m tests.bots.simulated_margins` prints its record."""

import random
from collections.abc import Callable
from statistics import NormalDist, fmean
from typing import NamedTuple

from tressette_desktop.bots.arena.sequential import ERROR_RATE, Conclusion, SequentialTest

DEAL, MATCH = 11, 1


class Shape(NamedTuple):
    """`draw` takes a generator and the true mean. `deviation` is the standard deviation under the gain."""

    gain: float
    swing: int
    deviation: float
    draw: Callable[[random.Random, float], float]


def rare(size, share):
    """Most rounds are ties. The others are won or lost by `size`, and all are won if the mean is `size * share`."""
    return lambda chance, mean: (
        0 if chance.random() >= share else size if chance.random() < (1 + mean / size / share) / 2 else -size
    )


SHAPES = {
    "normal": Shape(0.25, DEAL, 1.9, lambda chance, mean: chance.gauss(mean, 1.9)),
    "whole points": Shape(0.5, DEAL, 3.4, lambda chance, mean: round(chance.gauss(mean, 3.4))),
    "skewed right": Shape(0.25, DEAL, 2, lambda chance, mean: mean + chance.expovariate(1 / 2) - 2),
    "skewed left": Shape(0.25, DEAL, 2, lambda chance, mean: mean - chance.expovariate(1 / 2) + 2),
    "rare swings": Shape(0.25, DEAL, 1.09, rare(5, 0.05)),
    "matches": Shape(0.1, MATCH, 0.62, rare(1, 0.4)),
}


def run_test(shape, mean, chance):
    test, rounds = SequentialTest(shape.gain, shape.swing), 0
    while test.conclusion is Conclusion.OPEN:
        test.add(shape.draw(chance, mean))
        rounds += 1
    return test.conclusion, rounds


def record(shape, runs, seed):
    """Return the share of false gains, the share of missed gains, and the mean length."""
    chance = random.Random(seed)
    equal, better = ([run_test(shape, mean, chance) for _ in range(runs)] for mean in (0, shape.gain))
    return (
        fmean(conclusion is Conclusion.GAINS for conclusion, _ in equal),
        fmean(conclusion is Conclusion.DOES_NOT for conclusion, _ in better),
        fmean(rounds for _, rounds in equal + better),
    )


def fixed_length(shape):
    """Return the rounds that a test of fixed length needs for the same error rates."""
    return (2 * NormalDist().inv_cdf(ERROR_RATE) * shape.deviation / shape.gain) ** 2


if __name__ == "__main__":
    for name, shape in SHAPES.items():
        false, missed, length = record(shape, 4000, 2401)
        print(f"{name}: {false:.1%} false, {missed:.1%} missed, {length:.0f} rounds, fixed {fixed_length(shape):.0f}")
