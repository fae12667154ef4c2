"""Utility is the one scale on which higher is better, also in a game where points are shunned."""

from typing import TypeVar

from tressette_desktop.rules.house_rules import Rules

_Number = TypeVar("_Number", int, float)


def utility(rules: Rules, points: _Number) -> _Number:
    """Return what these points are worth to the side that takes them. Applied to a utility, it gives the points."""
    return -points if rules.is_avoidance else points
