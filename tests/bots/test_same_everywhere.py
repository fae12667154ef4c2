"""A seed gives the same play on every system, since no figure depends on the system's or Python's own rounding."""

import ast
import builtins
import json
import math
import random
import sys
from pathlib import Path

import pytest

from tests.bots import exact_figures
from tests.bots.family_tables import moments
from tests.long_cases import long_except
from tressette_desktop import bots
from tressette_desktop.bots.core import native

PACKAGE = Path(bots.__file__).parents[1]
FOLDERS = (PACKAGE / "bots", PACKAGE / "coach", PACKAGE.parent / "resources/weights")
DIGESTS = json.loads((Path(__file__).parents[1] / "data/exact_figures.json").read_bytes())
SAFE_NAMES = {"math": {"ceil", "comb", "floor", "fsum", "inf", "sqrt"}, "statistics": {"fmean", "stdev"}}
"""Their results are exact, or rounded in the one way that IEEE 754 allows."""


@pytest.fixture
def no_sum_of_floats(monkeypatch):
    """`sum` adds floats in one way up to Python 3.11, and in another since."""
    usual = sum

    def checked(*arguments):
        total = usual(*arguments)
        caller = sys._getframe(1).f_code
        is_ours = caller.co_filename.startswith(tuple(map(str, FOLDERS)))
        assert not (isinstance(total, float) and is_ours), f"{caller} needs fsum"
        return total

    monkeypatch.setattr(builtins, "sum", checked)


@pytest.mark.usefixtures("no_sum_of_floats")
@pytest.mark.parametrize("name", exact_figures.NAMES)
def test_every_bit_of_the_figures_is_as_on_other_systems(name):
    assert exact_figures.digest(name) == DIGESTS[name]


@pytest.mark.usefixtures("no_sum_of_floats")
@pytest.mark.parametrize("name", long_except(exact_figures.TABLES, "classic", "traversone"))
def test_the_rules_of_thumb_never_give_floats_to_sum(name):
    for seed in range(20):
        *_, deal = moments(exact_figures.TABLES[name], seed, "casual")
        assert deal.is_over


def sources_ending(suffix):
    return [path for folder in FOLDERS for path in folder.rglob(f"*.{suffix}")]


def left_to_the_system(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()) | ast.Name(id="pow"):
                yield ast.unparse(node)
            case ast.ImportFrom(module=module) if module in SAFE_NAMES:
                yield from {alias.name for alias in node.names} - SAFE_NAMES[module]
            case ast.Attribute(value=ast.Name(id=module)) if module in SAFE_NAMES:
                yield from {node.attr} - SAFE_NAMES[module]
            case ast.Attribute(attr=name) | ast.alias(name=name) if name.endswith(("gauss", "variate")):
                yield name


def test_the_bots_and_par_leave_no_function_to_the_system():
    paths = [*sources_ending("py"), PACKAGE / "club/par.py", PACKAGE / "club/attention.py"]
    assert [(path.name, use) for path in paths for use in left_to_the_system(path.read_bytes())] == []


@pytest.mark.parametrize("source", ["x**2", "math.exp(x)", "from math import hypot", "pow(x, y)", "noise.gauss(0, 1)"])
def test_a_function_left_to_the_system_would_be_noticed(source):
    assert list(left_to_the_system(source))


def test_the_core_takes_only_exact_functions_from_the_c_library():
    sources = [path.read_text(encoding="utf-8") for end in ("pxd", "pyx", "h") for path in sources_ending(end)]
    lines = {line for source in sources for line in source.splitlines()}
    assert {line for line in lines if "libc.math" in line or "math.h" in line} == {
        "from libc.math cimport sqrt",
        "from libc.math cimport floor, frexp, ldexp",
    }


def test_exp_and_log_are_right_to_the_last_few_bits():
    chance = random.Random(1)
    for _ in range(5000):
        x = chance.uniform(-1, 1) * chance.choice((1e-9, 1, 30, 700))
        assert native.exp(x) == pytest.approx(math.exp(x), rel=1e-15, abs=0)
        assert native.log(math.exp(x)) == pytest.approx(math.log(math.exp(x)), rel=1e-15, abs=0)


def test_exp_is_exact_at_zero_and_safe_at_both_ends():
    assert (native.exp(0), native.exp(-1e300), native.exp(math.inf)) == (1, 0, native.exp(700))


@pytest.mark.parametrize(("base", "exponent"), [(0.3, 0), (0.3, 7), (-2, 3), (0, 0), (0, 0.48), (0.7, 0.48), (1, 0.5)])
def test_power_agrees_with_python(base, exponent):
    assert native.power(base, exponent) == pytest.approx(base**exponent, rel=1e-15, abs=0)


@pytest.mark.parametrize(("base", "exponent"), [(2, -1), (-2, 0.5), (2, math.nan)])
def test_power_refuses_what_it_cannot_do(base, exponent):
    with pytest.raises(ValueError, match=r"negative|positive"):
        native.power(base, exponent)
