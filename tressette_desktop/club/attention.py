"""This module decides whether a regular is paying attention to one decision."""

from tressette_desktop.club.regulars import Habit, Regular
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.view import SeatView

_STEPS = 1000
_HABIT_STRENGTH = 0.6
"""Habits are mild, since the shares are set in one game and must serve in all."""


def level_now(regular: Regular, view: SeatView, seed: int) -> str:
    """The draw is the same for every regular, so that a lapse of one is mostly a lapse of those below."""
    draw = derive_seed(seed, "attention", *view.hand) % _STEPS / _STEPS
    swing = min(regular.attention, 1 - regular.attention) * _HABIT_STRENGTH
    is_attentive = draw < regular.attention + swing * _leaning(regular.habit, view)
    return regular.attentive if is_attentive else regular.lapsing


def _leaning(habit: Habit, view: SeatView) -> float:
    """Return how the habit favours this moment, from -1 to 1 and about 0 over a deal."""
    lateness = 2 * len(view.tricks) / (view.terms.plan.tricks - 2) - 1
    match habit:
        case Habit.EARLY:
            return -min(lateness, 1)
        case Habit.LATE:
            return min(lateness, 1)
        case Habit.ON_LEAD:
            return -1 / (len(view.seats) - 1) if view.trick else 1
    return 0
