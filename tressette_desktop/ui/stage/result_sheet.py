"""A result's sheet has two sides: what happened, and the figures behind it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import Part, button, column, holding


class ResultSheet(Sheet):
    least_width_in_lines = 32

    def __init__(
        self,
        verdict: str,
        remarks: Sequence[Part],
        face: Sequence[Part],
        figures: tuple[str, QWidget],
        buttons: Sequence[QPushButton | None],
    ) -> None:
        """The remarks stand on both sides. The figures come with the text of the button that turns to them."""
        self._face, self._figures = holding(column(*face)), figures[1]
        self.turn = button(figures[0], lambda: self.show_figures(self.turn.isChecked()))
        self.turn.setCheckable(True)
        self.turn.setObjectName("figures")
        super().__init__(verdict, [*remarks, self._face, self._figures], [self.turn, *buttons])
        self._figures.hide()

    def show_figures(self, is_shown: bool) -> None:
        self.turn.setChecked(is_shown)
        self._face.setHidden(is_shown)
        self._figures.setHidden(not is_shown)
