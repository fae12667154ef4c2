"""This chart shows the expected points through a deal. A click or a drag on it moves through the deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.ui.kit.theme import colours

Point = tuple[int, float]
"""A point of the chart is a frame's index and the points expected there."""


@dataclass(frozen=True, slots=True)
class Curves:
    frames: int = 1
    expected: Sequence[Point] = ()
    open_cards: Sequence[Point] = ()
    mistakes: Sequence[Point] = ()


class DealChart(QWidget):
    frame_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.curves = Curves()
        self._frame = 0
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_curves(self, curves: Curves, frame: int) -> None:
        self.curves, self._frame = curves, frame
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        share = min(1.0, max(0.0, (event.position().x() - plot.left()) / plot.width()))
        self.frame_chosen.emit(round(share * (self.curves.frames - 1)))

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, plot, curves, line = colours(), self._plot(), self.curves, self.fontMetrics().height()
        values = [value for _, value in (*curves.expected, *curves.open_cards)] or [0.0]
        low = floor(min(values))
        high = max(ceil(max(values)), low + 2)

        def at(frame: int, value: float) -> QPointF:
            x = plot.left() + plot.width() * frame / max(1, curves.frames - 1)
            return QPointF(x, plot.bottom() - plot.height() * (value - low) / (high - low))

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(scheme.field))
            painter.drawRoundedRect(self.rect(), 6, 6)
            for value in (low, (low + high) // 2, high):
                y = at(0, value).y()
                painter.setPen(QColor(scheme.raised))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(QColor(scheme.quiet))
                box = QRectF(0, y - line / 2, plot.left() - line * 0.3, line)
                painter.drawText(box, Qt.AlignmentFlag.AlignRight, str(value).replace("-", "−"))
            painter.setPen(QPen(QColor(scheme.line), line * 0.14))
            painter.drawLine(at(self._frame, low), at(self._frame, high))
            painter.setPen(QPen(QColor(scheme.quiet), line * 0.08, Qt.PenStyle.DashLine))
            painter.drawPolyline([at(*point) for point in curves.open_cards])
            painter.setPen(QPen(QColor(scheme.accent), line * 0.12, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline([at(*point) for point in curves.expected])
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(scheme.alert))
            for centre in (at(*point) for point in curves.mistakes):
                painter.drawPolygon(
                    [centre + QPointF(x, y) * line * 0.32 for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))]
                )

    def _plot(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(line * 2.3, line * 0.7, -line * 0.6, -line * 0.7)
