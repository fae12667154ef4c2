"""These routes lead to the page of puzzles, and to one puzzle."""

from tressette_desktop.club.puzzles import PuzzleSet
from tressette_desktop.features.puzzle.screen import PuzzleScreen
from tressette_desktop.features.puzzle.shelf import PuzzlesPage
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.puzzle_book import game_with_puzzles, shipped_puzzles, still_to_solve
from tressette_desktop.ui.stage.screen import Context, Screen


def open_puzzles(context: Context, game: str = "") -> FeltPage:
    return PuzzlesPage(context, game or _usual_game(context))


def open_puzzle(context: Context, puzzles: PuzzleSet | None = None, index: int = 0) -> Screen | None:
    """Set one puzzle of a set, or else the next one of the player's usual game. After the last, go back."""
    if puzzles is None:
        puzzles = PuzzleSet(still_to_solve(shipped_puzzles()[_usual_game(context)], context.session.club.practice()))
    if index == len(puzzles.puzzles):
        context.navigator.back()
        return None
    screen = PuzzleScreen(context, puzzles, index)
    screen.onward_asked.connect(lambda: context.navigator.go("puzzle", puzzles, index + 1))
    context.session.club.looks.note_shown(screen.deal)
    return screen


def _usual_game(context: Context) -> str:
    return game_with_puzzles(context.settings.now.rules().variant)
