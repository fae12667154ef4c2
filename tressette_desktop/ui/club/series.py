"""Puzzles to be set one after another."""

from tressette_desktop.club.puzzles import Puzzle
from tressette_desktop.frozen import frozen


@frozen
class Series:
    puzzles: tuple[Puzzle, ...]
    are_own_mistakes: bool = False
