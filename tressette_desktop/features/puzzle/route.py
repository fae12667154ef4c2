"""This route leads to a puzzle."""

from tressette_desktop.club.puzzles import PuzzleSet
from tressette_desktop.club.tabs import ClubTab
from tressette_desktop.features.puzzle.screen import PuzzleScreen
from tressette_desktop.ui.stage.screen import Context, Screen


def open_puzzle(context: Context, puzzles: PuzzleSet, index: int = 0) -> Screen | None:
    """Set one puzzle of a set. After the last, go back to the match and open the club."""
    if index == len(puzzles.puzzles):
        context.navigator.go("match")
        context.navigator.go("club", ClubTab.PUZZLES)
        return None
    screen = PuzzleScreen(context, puzzles, index)
    screen.onward_asked.connect(lambda: context.navigator.go("puzzle", puzzles, index + 1))
    context.session.club.looks.note_shown(screen.deal)
    return screen
