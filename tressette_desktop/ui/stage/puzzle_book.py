"""The puzzles that come with the game are read once, and set in the order that suits the player."""

from collections.abc import Sequence
from functools import cache

from tressette_desktop.base.wording import tr
from tressette_desktop.club.practice import Practice
from tressette_desktop.club.puzzles import Difficulty, Puzzle, read_puzzles
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.ui.kit.assets import asset


@cache
def shipped_puzzles() -> dict[str, list[Puzzle]]:
    """Return each game's puzzles, the easiest first."""
    puzzles = sorted(read_puzzles(asset("puzzles")), key=lambda puzzle: puzzle.difficulty)
    by_game = {game: [each for each in puzzles if each.record.rules.variant == game] for game in game_modes()}
    return {game: found for game, found in by_game.items() if found}


def tried_puzzles(practice: Practice) -> list[Puzzle]:
    """Return the puzzles that the player has tried. For a player with no attempts, none need be read."""
    if practice.is_empty:
        return []
    return [puzzle for puzzles in shipped_puzzles().values() for puzzle in puzzles if practice.is_tried(puzzle)]


def game_with_puzzles(game: str) -> str:
    """Return this game or, if it has no puzzles, the first game that has."""
    return game if game in shipped_puzzles() else next(iter(shipped_puzzles()))


def still_to_solve(puzzles: Sequence[Puzzle], practice: Practice) -> tuple[Puzzle, ...]:
    """Return the untried puzzles and then the missed ones. Once all are solved, return them all again."""
    unsolved = sorted((each for each in puzzles if not practice.is_solved(each)), key=practice.is_tried)
    return tuple(unsolved or puzzles)


def difficulty_name(difficulty: Difficulty) -> str:
    return (tr("Easy"), tr("Medium"), tr("Hard"))[difficulty - 1]
