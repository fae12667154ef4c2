"""A small ruled table of figures."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from tressette_desktop.ui.texts.letters import shortened
from tressette_desktop.ui.theme import GAP
from tressette_desktop.ui.widgets import label, rule

_NAME_LETTERS = 64
"""Shared among the columns' headings, so that eight long names still fit."""


class Ledger(QGridLayout):
    def __init__(self, headings: Sequence[str], corner: str = "") -> None:
        super().__init__()
        self._headings = headings
        self.setHorizontalSpacing(2 * GAP if len(headings) < 6 else GAP)
        self.setVerticalSpacing(GAP // 2)
        self.setColumnStretch(0, 1)
        self.add_headings(corner)
        self.add_rule()

    def add_headings(self, corner: str = "") -> None:
        most = max(7, _NAME_LETTERS // len(self._headings))
        self.add_row(corner, [shortened(text, most) for text in self._headings], "strong")

    def add_row(self, title: str, cells: Sequence[str], role: str = "", remark: str = "") -> None:
        line = self.rowCount()
        self.addWidget(label(title, role or "quiet"), line, 0)
        for place, (heading, text) in enumerate(zip(self._headings, cells, strict=True), 1):
            cell = label(text, role)
            cell.setAccessibleName(f"{title}, {heading}: {text}")
            self.addWidget(cell, line, place, Qt.AlignmentFlag.AlignRight)
            self.setColumnMinimumWidth(place, cell.fontMetrics().height() * 5 // 2)
        if remark:
            self.addWidget(label(remark, "quiet"), line, len(cells) + 1)

    def add_rule(self) -> None:
        self.addWidget(rule(), self.rowCount(), 0, 1, len(self._headings) + 1)
