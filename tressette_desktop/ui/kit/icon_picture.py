"""This widget shows one of the game's icons, at a size that grows with the text."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.ui.kit.assets import asset


class IconPicture(QWidget):
    def __init__(self, name: str, lines: float) -> None:
        super().__init__()
        self._icon, self._lines = QIcon(str(asset("icons", f"{name}.svg"))), lines
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self.fontMetrics().height() * self._lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())
