"""These widgets head a sheet's columns and rows: portraits, a mark, and a name that gives way when room is short."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from tressette_desktop.ui.table.marks import Badge, CardMark
from tressette_desktop.ui.table.plates import Medallion
from tressette_desktop.ui.table.portraits import Mood
from tressette_desktop.ui.table.sprites import draw_sprite
from tressette_desktop.ui.table.stations import centred

_PITCH = 0.85
_SHADOW = 0.06
_LEAST_NAME_IN_LINES, _MOST_NAME_IN_LINES = 2, 9


class Portraits(QWidget):
    """The portraits stand side by side. Their height is in lines of text, so they grow with the font."""

    def __init__(self, faces: Sequence[str], lines: float, *, has_won: bool = False, is_growing: bool = False) -> None:
        super().__init__()
        self._faces, self._lines, self._has_won = faces, lines, has_won
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Minimum, policy.MinimumExpanding if is_growing else policy.Fixed)

    def sizeHint(self) -> QSize:
        side = self.fontMetrics().height() * self._lines
        return QSize(round(side * (1 + _PITCH * (len(self._faces) - 1))), round(side))

    def paintEvent(self, event: QPaintEvent) -> None:
        room = min(self.height(), self.width() / (1 + _PITCH * (len(self._faces) - 1)))
        side = room * (1 - 2 * _SHADOW)
        top = (self.height() - room + side * _SHADOW) / 2
        with QPainter(self) as painter:
            for place, face in enumerate(self._faces):
                left = (self.width() - side) / 2 + (place - (len(self._faces) - 1) / 2) * side * _PITCH
                mood = Mood.GLAD if self._has_won else Mood.CALM
                draw_sprite(painter, Medallion(face, side, mood, self._has_won), QRectF(left, top, side, side).center())


class MarkSample(QWidget):
    def __init__(self, mark: CardMark) -> None:
        super().__init__()
        self._mark = mark
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self.fontMetrics().height() * 1.5)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.height() * 0.84
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            Badge(self._mark, side).paint(painter, centred(QRectF(self.rect()).center(), side, side))


class Name(QLabel):
    """A long name is cut in the middle, since long names usually differ at an end."""

    def __init__(self, text: str) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", "strong")

    def minimumSizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(_LEAST_NAME_IN_LINES * line, line)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = min(metrics.horizontalAdvance(self.text()) + 2, _MOST_NAME_IN_LINES * metrics.height())
        return QSize(width, metrics.height()).expandedTo(self.minimumSizeHint())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, text)
