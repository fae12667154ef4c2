"""Cases that do not fit the usual run's ten minutes. `run.py test -m long` runs them."""

import pytest


def long_except(cases, *usual):
    """For `parametrize`. Some case stays in the usual run."""
    assert usual and set(usual) <= set(cases)
    return [pytest.param(case, marks=() if case in usual else pytest.mark.long) for case in cases]


def long_only(cases, *slow):
    assert set(slow) < set(cases)
    return long_except(cases, *(case for case in cases if case not in slow))
