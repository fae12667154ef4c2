"""This route leads to a puzzle."""

from tressette_desktop.club.puzzles import PuzzleSet
from tressette_desktop.features.puzzle.screen import PuzzleScreen
from tressette_desktop.ui.stage.puzzle_book import puzzles_for, still_to_solve
from tressette_desktop.ui.stage.screen import Context, Screen


def open_puzzle(context: Context, puzzles: PuzzleSet | None = None, index: int = 0) -> Screen | None:
    """Set one puzzle of a set. After the last, go back."""
    if puzzles is None:
        puzzles = still_to_solve(puzzles_for(context.settings.now.rules().variant), context.session.club.practice())
    if index == len(puzzles.puzzles):
        context.navigator.back()
        return None
    screen = PuzzleScreen(context, puzzles, index)
    screen.onward_asked.connect(lambda: context.navigator.go("puzzle", puzzles, index + 1))
    context.session.club.looks.note_shown(screen.deal)
    return screen
