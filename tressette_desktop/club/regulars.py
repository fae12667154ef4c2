"""The club has ten regulars, listed weakest first. Each plays at one of two levels, as their attention varies."""

from dataclasses import dataclass
from enum import Enum, auto

from tressette_desktop.base.levels import LEVELS


class Habit(Enum):
    """A habit says when a regular's attention is at its best."""

    STEADY = auto()
    EARLY = auto()
    LATE = auto()
    ON_LEAD = auto()


@dataclass(frozen=True, slots=True)
class Regular:
    rung: int
    name: str
    portrait: str
    lapsing: str
    attentive: str
    attention: float = 1.0
    """This share of their decisions is at the attentive level. It is set in the arena, to space the rungs evenly."""
    habit: Habit = Habit.STEADY

    @property
    def level(self) -> str:
        return f"club:{self.rung}"


CLUB = (
    Regular(1, "Ciro", "ciro", "beginner", "beginner"),
    Regular(2, "Marta", "marta", "beginner", "casual", 0.225, Habit.EARLY),
    Regular(3, "Peppe", "peppe", "beginner", "casual", 0.41),
    Regular(4, "Rosa", "rosa", "beginner", "casual", 0.6, Habit.LATE),
    Regular(5, "Ante", "ante", "beginner", "casual", 0.79),
    Regular(6, "Lucia", "lucia", "casual", "casual"),
    Regular(7, "Gennaro", "gennaro", "casual", "strong", 0.27, Habit.ON_LEAD),
    Regular(8, "Carmela", "carmela", "casual", "strong", 0.66, Habit.LATE),
    Regular(9, "Totò", "toto", "casual", "strong", 0.89),
    Regular(10, "Ettore", "ettore", "expert", "expert"),
)
REGULARS = {regular.level: regular for regular in CLUB}
BOTS = (*LEVELS, *REGULARS)
"""Any of these may take a seat: a level, or one of the regulars."""
BOTS_IN_BRIEF = f"{', '.join(LEVELS)}, {CLUB[0].level} to {CLUB[-1].level}"
