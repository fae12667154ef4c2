"""On this screen the player plays one deal of Study against the bots, with the other hands hidden. It is not stored."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.controller.automatic import Automatic
from tressette_desktop.features.study.branch import Branch
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.features.study.what_if_controls import comparison_lines
from tressette_desktop.ui.kit.widgets import button
from tressette_desktop.ui.stage.game_screen import GameScreen
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.furniture import Company


class SeatScreen(GameScreen):
    def __init__(
        self, context: Context, lines: Sequence[StudyLine], branch: Branch, *, with_dealing: bool = False
    ) -> None:
        """The branch comes from one of the `lines`, to which the player returns."""
        super().__init__(context, branch.match, with_dealing=with_dealing)
        self._go, self._lines, self._branch = context.navigator.go, lines, branch
        self._first_count = len(branch.match.deal.actions)

    @property
    def _played(self) -> Branch:
        return replace(self._branch, match=self.match)

    def step_back(self) -> bool:
        self._go("study_line", self._lines, self._branch.real, self._played.real_moment(self._first_count))
        return True

    def automatic(self) -> Automatic:
        return Automatic(self.settings.now.auto_declare, self.settings.now.forced_cards)

    def company(self) -> Company:
        return replace(super().company(), occasion=tr("What if"), games=())

    def report(self) -> list[QWidget]:
        return comparison_lines(self._played)

    def sheet_buttons(self) -> list[QPushButton | None]:
        def review() -> None:
            self._go("study_branch", self._lines, self._played, self._first_count)

        return [button(tr("Review"), review), None, button(tr("Back to the Real Deal"), self.step_back, "primary")]
