"""A bot answers with a decision, and on request with an analysis of every choice."""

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
    points: float  # What the seat's side can expect from the deal. Its own sola counts as negative.
    error: float  # The standard error of the difference from the choice made.
    breach: Breach | None = None
    gaining: float | None = None
    """`gaining` is how often the seat's total rises after this say, where deals are played for stakes."""
    winning: float | None = None
    """`winning` is the chance of winning the match after this choice, where the deal is played for the match."""


@dataclass(frozen=True, slots=True)
class Analysis:
    decision: Decision
    values: dict[Choice, Estimate]
    """Every legal choice has a value. Only a breach or the match score lets one beat the decision's."""
    equals_of_best: tuple[Card, ...] = ()
    """These cards play just as the decision's does."""
    plan: tuple[Say, ...] = ()
    """The plan is the decision and those meant to follow it, where several are settled together."""


CardChoice = tuple[Card, Reason]  # A card choice is a decision before its signal is added.
