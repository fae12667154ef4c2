"""The puzzles page lists one game's puzzles by cause and difficulty, and the player's mistakes that are due."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club import days
from tressette_desktop.club.practice import Practice
from tressette_desktop.club.puzzles import Difficulty, Puzzle, PuzzleSet
from tressette_desktop.features.club.host import ClubHost
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.kit.forms import combo_box
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.tiles import Panel
from tressette_desktop.ui.kit.widgets import button, column, holding, label, refill, row
from tressette_desktop.ui.stage.puzzle_book import shipped_puzzles
from tressette_desktop.ui.texts.causes import cause_title
from tressette_desktop.ui.texts.club import difficulty_name


class PuzzlesPage(FeltPage):
    def __init__(self, host: ClubHost) -> None:
        super().__init__(tr("Puzzles"))
        self.host, self.game = host, host.settings.now.variant
        self.main = self.first_focus = button("", self.go, "primary")
        titles = {game: listing_of(game).title for game in shipped_puzzles()}
        self.games = combo_box(
            titles, self.game if self.game in titles else next(iter(titles)), lambda _: self.refresh()
        )
        self.games.setAccessibleName(tr("Game"))
        self.solved, self.due = label(role="quiet"), label(wrap=True)
        self.practise = button(tr("Practise"), self._practise)
        self._groups, own = column(), column(label(tr("My mistakes"), "heading"), self.due)
        own.setSpacing(0)
        mistakes = row(own, self.practise)
        mistakes.setStretch(0, 1)
        grading = label(tr("Most regulars find the easy ones. Only the best find the hard ones."), "quiet", wrap=True)
        self.main.setText(tr("Next Puzzle"))
        self.fill(Panel(mistakes), row(self.games, None, self.solved, self.main), self._groups, grading)
        self.refresh()

    @property
    def _puzzles(self) -> list[Puzzle]:
        return shipped_puzzles()[self.games.currentData()]

    def refresh(self) -> None:
        practice, puzzles = self.host.progress.practice(), self._puzzles
        self._show_mistakes()
        self.solved.setText(tr("{tally} solved", tally=_tally(puzzles, practice)))
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP // 2)
        for difficulty in Difficulty:
            grid.addWidget(label(difficulty_name(difficulty), "strong", centred=True), 0, difficulty)
        for line, (cause, _) in enumerate(Counter(puzzle.cause for puzzle in puzzles).most_common(), 1):
            grid.addWidget(label(cause_title(cause), "strong"), line, 0)
            grid.setRowStretch(line, 1)
            for difficulty in Difficulty:
                if group := [each for each in puzzles if (each.cause, each.difficulty) == (cause, difficulty)]:
                    grid.addWidget(self._group_button(group, practice), line, difficulty)
        refill(self._groups, holding(grid))

    def go(self) -> None:
        self._start(self._puzzles)

    def _start(self, puzzles: Sequence[Puzzle]) -> None:
        """Set the untried puzzles and then the missed ones. Once all are solved, set them all again."""
        practice = self.host.progress.practice()
        unsolved = sorted((each for each in puzzles if not practice.is_solved(each)), key=practice.is_tried)
        self.host.go("puzzle", PuzzleSet(tuple(unsolved or puzzles)))

    def _group_button(self, group: list[Puzzle], practice: Practice) -> QPushButton:
        is_done, tally = all(map(practice.is_solved, group)), _tally(group, practice)
        made = button(f"✓ {tally}" if is_done else tally, partial(self._start, group))
        made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        made.setAccessibleName(f"{cause_title(group[0].cause)}, {difficulty_name(group[0].difficulty)}: {tally}")
        return made

    def _practise(self) -> None:
        self.host.go("puzzle", PuzzleSet(self.host.progress.mistakes_due(days.today()), are_own_mistakes=True))

    def _show_mistakes(self) -> None:
        waits = list(self.host.progress.mistake_waits(days.today()).values())
        self.practise.setEnabled(0 in waits)
        if due := waits.count(0):
            self.due.setText(trn("{n} position waits for another try.", "{n} positions wait for another try.", due))
        elif soonest := min(filter(None, waits), default=0):
            self.due.setText(trn("The next comes back in {n} day.", "The next comes back in {n} days.", soonest))
        else:
            self.due.setText(tr("The cards that the coach faults in your matches come back here, until you know them."))


def _tally(puzzles: Sequence[Puzzle], practice: Practice) -> str:
    return tr("{solved} of {count}", solved=sum(map(practice.is_solved, puzzles)), count=len(puzzles))
