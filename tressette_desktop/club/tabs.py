"""The club's pages are named here, so that asking for one does not import the club's window."""

from enum import IntEnum


class ClubTab(IntEnum):
    DAILY = 0
    PUZZLES = 1
    TOURNAMENT = 2
    RATING = 3
    REGULARS = 4
