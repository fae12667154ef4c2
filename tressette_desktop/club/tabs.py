"""These are the pages of the club's window, as a route names them."""

from enum import IntEnum


class ClubTab(IntEnum):
    DAILY = 0
    PUZZLES = 1
    TOURNAMENT = 2
    RATING = 3
    REGULARS = 4
