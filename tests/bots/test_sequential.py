"""The arena's sequential test keeps its error rates, and is not fooled by a few rounds or by ties."""

import math
import random

import pytest

from tests.bots.simulated_margins import DEAL, SHAPES, Shape, fixed_length, record, run_test
from tressette_desktop.bots.arena.sequential import ERROR_RATE, FEWEST_ROUNDS, Conclusion

RUNS = 600
MOST_ERRORS = ERROR_RATE + 3 * math.sqrt(ERROR_RATE * (1 - ERROR_RATE) / RUNS)


def always(margin, gain):
    return run_test(Shape(gain, DEAL, 0, lambda _, mean: mean), margin, random.Random(0))


@pytest.mark.parametrize("name", SHAPES)
def test_it_seldom_errs_and_is_shorter_than_a_fixed_test(name):
    false, missed, length = record(SHAPES[name], RUNS, 1)
    assert 0 < false < MOST_ERRORS
    assert 0 < missed < MOST_ERRORS
    assert length < fixed_length(SHAPES[name]) * (0.9 if name == "rare swings" else 0.6)


@pytest.mark.parametrize(("margin", "conclusion"), [(DEAL, Conclusion.GAINS), (-DEAL, Conclusion.DOES_NOT)])
def test_a_handful_of_rounds_decides_nothing(margin, conclusion):
    assert always(margin, 5) == (conclusion, FEWEST_ROUNDS)


@pytest.mark.parametrize("gain", [0.05, 0.25, 1])
def test_ties_go_on_until_a_gain_from_rare_swings_would_have_shown(gain):
    conclusion, rounds = always(0, gain)
    assert conclusion is Conclusion.DOES_NOT
    assert ERROR_RATE / 5 < (1 - gain / DEAL) ** rounds < ERROR_RATE


def test_a_gain_without_variance_takes_as_long_as_ties():
    assert always(0.25, 0.25) == (Conclusion.GAINS, always(0, 0.25)[1])
