"""This strip shows a deal's tricks, each marked with the grade of the player's card. Choosing one goes to it."""

from collections.abc import Mapping
from math import ceil

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.ui.kit.theme import colours
from tressette_desktop.ui.stage.coach.report_texts import remark_on

_IN_A_ROW = 10
_MARKS = {
    None: "",
    Grade.FORCED: "–",
    Grade.BEST: "★",
    Grade.FINE: "✓",
    Grade.INACCURACY: "?!",
    Grade.MISTAKE: "?",
    Grade.BLUNDER: "??",
}


class TrickList(QListWidget):
    trick_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.currentRowChanged.connect(self.trick_chosen)
        self.itemClicked.connect(lambda item: self.trick_chosen.emit(self.row(item)))

    def show_tricks(self, count: int, verdicts: Mapping[int, Verdict], current: int) -> None:
        """Tricks count from 0."""
        with QSignalBlocker(self):
            if count != self.count():
                self.clear()
                self.addItems([""] * count)
            for index in range(count):
                item, verdict = self.item(index), verdicts.get(index)
                grade = verdict.grade if verdict else None
                name = tr("Trick {count}", count=index + 1) + (f" · {remark_on(verdict)}" if verdict else "")
                item.setText(f"{index + 1}\n{'!' if verdict and verdict.is_hard else _MARKS[grade]}")
                item.setToolTip(name)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, name)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                item.setForeground(QColor(colours().alert if (grade or 0) >= Grade.INACCURACY else colours().text))
            self.setCurrentRow(min(current, count - 1))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        rows = max(ceil(self.count() / _IN_A_ROW), 1)
        across = max(ceil(self.count() / rows), 1)
        cell = QSize((self.viewport().width() - 2) // across, round(self.fontMetrics().height() * 2.2))
        for index in range(self.count()):
            self.item(index).setSizeHint(cell)
        self.setGridSize(cell)
        self.setFixedHeight(cell.height() * rows + 2 * self.frameWidth())
