"""A small ruled table of figures."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton

from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, label, rule
from tressette_desktop.ui.table.headings import Name, Portraits
from tressette_desktop.ui.texts.cards import listed

NOTHING = "–"
_MANY_COLUMNS = 6


class Ledger(QGridLayout):
    def __init__(self, headings: Sequence[str], corner: str = "", faces: Sequence[Sequence[str]] = ()) -> None:
        """`faces` stand above each heading."""
        super().__init__()
        self._headings, self._is_crowded = headings, len(headings) >= _MANY_COLUMNS
        self.setHorizontalSpacing(GAP // 2 if self._is_crowded else 2 * GAP)
        self.setVerticalSpacing(GAP // 2)
        self.setColumnStretch(0, 1)
        for place, side in enumerate(faces, 1):
            self.addWidget(Portraits(side, 2.1), 0, place)
        self.add_headings(corner)
        self.add_rule()

    def add_headings(self, corner: str = "") -> None:
        line = self.rowCount()
        self.addWidget(label(corner, "strong"), line, 0)
        for place, text in enumerate(self._headings, 1):
            self.addWidget(Name(text), line, place)

    def add_row(self, title: str, cells: Sequence[str], role: str = "", spans: Sequence[int] = ()) -> None:
        """`spans` says how many columns share each cell."""
        line, place = self.rowCount(), 0
        self.addWidget(label(title, role or "quiet", wrap=self._is_crowded), line, 0)
        for text, span in zip(cells, spans or [1] * len(self._headings), strict=True):
            cell = label(text, role, centred=True)
            cell.setAccessibleName(f"{title}, {listed(self._headings[place : place + span])}: {text}")
            self.addWidget(cell, line, place + 1, 1, span)
            place += span

    def link_cell(self, place: int, on_click: Callable[[], object]) -> QPushButton:
        """Make a figure of the row above a link. Its places count from 0."""
        line = self.rowCount() - 1
        item = self.itemAtPosition(line, place + 1)
        cell = item.widget() if item else None
        assert isinstance(cell, QLabel)
        link = button(cell.text(), on_click, "link")
        link.setAccessibleName(cell.accessibleName())
        link.setCursor(Qt.CursorShape.PointingHandCursor)
        self.replaceWidget(cell, link)
        cell.deleteLater()
        return link

    def add_remark(self, text: str) -> None:
        """On the row above."""
        remark = label(text, "quiet", wrap=True)
        remark.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.addWidget(remark, self.rowCount(), 0, 1, len(self._headings) + 1)

    def add_rule(self) -> None:
        self.addWidget(rule(), self.rowCount(), 0, 1, len(self._headings) + 1)
