"""The pages of the club's window, apart so that asking for one does not load it."""

from enum import IntEnum


class ClubTab(IntEnum):
    DAILY = 0
    PUZZLES = 1
    TOURNAMENT = 2
    RATING = 3
    REGULARS = 4
