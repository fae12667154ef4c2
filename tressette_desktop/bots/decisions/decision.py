"""What a bot answers: an action, and why."""

from dataclasses import dataclass

from tressette_desktop.bots.decisions.reasons import Breach, Reason
from tressette_desktop.rules.actions import Action, Choice, Say
from tressette_desktop.rules.cards import Card


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    reason: Reason


@dataclass(frozen=True, slots=True)
class Estimate:
    points: float
    """What the seat's side can expect from this deal. Where points are shunned, its own sola counts as negative."""
    error: float
    """The standard error of the difference from what was chosen."""
    breach: Breach | None = None
    gaining: float | None = None
    """For a word where deals are played for stakes: how often the seat's total then rises."""


@dataclass(frozen=True, slots=True)
class Analysis:
    decision: Decision
    values: dict[Choice, Estimate]
    """For every legal choice. One is better than the decision's only through a breach, or with the match at stake."""
    equals_of_best: tuple[Card, ...] = ()
    """The cards that play just as the decision's does."""
    plan: tuple[Say, ...] = ()
    """The decision and those meant to follow it, where several are settled together."""


CardChoice = tuple[Card, Reason]
"""A decision before its signal is added."""
