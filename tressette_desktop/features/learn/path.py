"""A chapter's lessons are drawn as stops on a path, which is gilded as far as the player has come."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.games.course import Topic
from tressette_desktop.ui.kit.theme import GAP, colours
from tressette_desktop.ui.kit.tiles import TileGrid
from tressette_desktop.ui.kit.widgets import Button, column, label

_DISC_LINES = 2.1
_STOP_LINES = 5.7
_MOST_STOPS_ACROSS = 7
_TICK = ((-0.42, 0.02), (-0.12, 0.33), (0.44, -0.3))
"""These are the corners of a tick, in radii from the middle of its disc."""


class _Status(Enum):
    DONE = auto()
    NEXT = auto()
    AHEAD = auto()


class _Disc(QWidget):
    def __init__(self, number: int, status: _Status) -> None:
        super().__init__()
        self._number, self._status = number, status
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = round(self.fontMetrics().height() * _DISC_LINES)
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, middle, stroke = colours(), QRectF(self.rect()).center(), self.height() / 18
        radius, gilt = self.height() / 2 - stroke, QColor(scheme.gilt)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._status is _Status.DONE:
                painter.setPen(QPen(gilt, stroke))
                painter.setBrush(gilt)
                painter.drawEllipse(middle, radius, radius)
                ink = Qt.GlobalColor.black if gilt.lightnessF() > 0.4 else Qt.GlobalColor.white
                painter.setPen(QPen(QColor(ink), 1.6 * stroke, c=Qt.PenCapStyle.RoundCap))
                painter.drawPolyline([middle + QPointF(*corner) * radius for corner in _TICK])
                return
            is_next = self._status is _Status.NEXT
            painter.setPen(QPen(gilt, 2 * stroke) if is_next else QPen(QColor(scheme.on_felt_quiet), stroke * 0.7))
            painter.drawEllipse(middle, radius, radius)
            font = self.font()
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(gilt if is_next else QColor(scheme.on_felt))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, str(self._number))


class _Stop(Button):
    def __init__(self, number: int, topic: Topic, status: _Status, start: Callable[[], object]) -> None:
        super().__init__(autoDefault=True)
        self.status, self.disc = status, _Disc(number, status)
        done = tr("Done", "a lesson")
        self.setObjectName(f"lesson-{topic.key}")
        self.setAccessibleName(f"{topic.title}, {done}" if status is _Status.DONE else topic.title)
        self.setAccessibleDescription(topic.summary)
        self.setToolTip(topic.summary)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: start())
        title = label(topic.title, "own" if status is _Status.NEXT else "", wrap=True, centred=True)
        self._parts = column(self.disc, title, None, margin=GAP // 2)
        self._parts.setSpacing(GAP // 3)
        self.setLayout(self._parts)

    def sizeHint(self) -> QSize:
        return self._parts.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._parts.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or self.underMouse():
            scheme = colours()
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(scheme.on_felt), 2) if self.hasFocus() else QPen(QColor(scheme.gilt), 1))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), GAP, GAP)


class LessonPath(TileGrid):
    def __init__(
        self, topics: Sequence[Topic], done: Collection[str], coming: str | None, start: Callable[[str], object]
    ) -> None:
        def status(key: str) -> _Status:
            return _Status.DONE if key in done else _Status.NEXT if key == coming else _Status.AHEAD

        stops = [
            _Stop(number, topic, status(topic.key), partial(start, topic.key)) for number, topic in enumerate(topics, 1)
        ]
        rows = -(-len(stops) // _MOST_STOPS_ACROSS)
        super().__init__(stops, _STOP_LINES, -(-len(stops) // rows))
        self._stops = stops

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for stop, following in pairwise(self._stops):
                if stop.y() == following.y():
                    start, end = (self._middle_of(each.disc) for each in (stop, following))
                    clear, stroke = QPointF(stop.disc.height() * 0.72, 0), stop.disc.height() / 16
                    if stop.status is _Status.DONE:
                        painter.setPen(QPen(QColor(scheme.gilt), stroke, c=Qt.PenCapStyle.RoundCap))
                    else:
                        painter.setPen(QPen(QColor(scheme.on_felt_quiet), stroke * 0.7, Qt.PenStyle.DotLine))
                    painter.drawLine(start + clear, end - clear)

    def _middle_of(self, disc: QWidget) -> QPointF:
        return disc.mapTo(self, QRectF(disc.rect()).center())
