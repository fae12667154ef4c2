"""The three expressions."""

from enum import Enum
from typing import TypeVar

_Choice = TypeVar("_Choice")


class Mood(Enum):
    """A mood's value is the end of the portrait's file name."""

    CALM = ""
    GLAD = "-glad"
    VEXED = "-vexed"

    def pick(self, calm: _Choice, glad: _Choice, vexed: _Choice) -> _Choice:
        return {Mood.CALM: calm, Mood.GLAD: glad, Mood.VEXED: vexed}[self]
