"""Attempts at puzzles are recorded, and the player's own mistakes come back by spaced repetition."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import takewhile
from typing import Any

from tressette_desktop.base.json_input import expect
from tressette_desktop.club.days import expect_day
from tressette_desktop.club.puzzles import Puzzle

INTERVALS = (1, 3, 7, 16, 35)
"""A mistake returns after this many days, by its right answers in a row. After the last it is learned."""


@dataclass(frozen=True, slots=True)
class Attempt:
    puzzle: str
    number: int
    """The number counts up for each puzzle, so that the order does not depend on the clock."""
    day: date
    is_right: bool

    def to_json(self) -> dict[str, Any]:
        return {"puzzle": self.puzzle, "number": self.number, "day": self.day.isoformat(), "right": self.is_right}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Attempt":
        puzzle, number = expect(data.get("puzzle"), str), expect(data.get("number"), int)
        return Attempt(puzzle, number, expect_day(data.get("day")), expect(data.get("right"), bool))


class Practice:
    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self._attempts: defaultdict[str, list[Attempt]] = defaultdict(list)
        for attempt in sorted(attempts, key=lambda attempt: attempt.number):
            self._attempts[attempt.puzzle].append(attempt)

    @property
    def is_empty(self) -> bool:
        return not any(self._attempts.values())

    def attempt(self, puzzle: Puzzle, day: date, *, is_right: bool) -> Attempt:
        earlier = self._attempts[puzzle.key]
        return Attempt(puzzle.key, earlier[-1].number + 1 if earlier else 1, day, is_right)

    def is_tried(self, puzzle: Puzzle) -> bool:
        return bool(self._attempts[puzzle.key])

    def is_solved(self, puzzle: Puzzle) -> bool:
        return any(attempt.is_right for attempt in self._attempts[puzzle.key])

    def was_right_last_time(self, puzzle: Puzzle) -> bool:
        return any(attempt.is_right for attempt in self._attempts[puzzle.key][-1:])

    def days_to_wait(self, key: str, today: date) -> int | None:
        """Return the days until the mistake with this key is due: 0 if it is due now, and None once it is learned."""
        attempts = self._attempts[key]
        in_a_row = len(list(takewhile(lambda attempt: attempt.is_right, reversed(attempts))))
        if in_a_row >= len(INTERVALS):
            return None
        if not attempts or (passed := (today - attempts[-1].day).days) < -1:  # Further back than a time zone goes.
            return 0
        return max(0, INTERVALS[in_a_row] - passed)
