"""A trend chart draws a line through the values of one figure, match after match."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.locale_texts import day_text
from tressette_desktop.ui.kit.theme import GAP, colours

_MOST_STEPS = 4
_MOST_DOTS = 30
_DATES = 4


def axis_marks(low: float, high: float) -> list[float]:
    """Return round, evenly spaced values that enclose these two."""
    if math.isclose(low, high, abs_tol=0.01):
        low, high = math.floor(low), math.floor(low) + 1
    unit = 10.0 ** math.floor(math.log10((high - low) / _MOST_STEPS))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * _MOST_STEPS >= high - low)
    return [count * step for count in range(math.floor(low / step), math.ceil(high / step) + 1)]


class TrendChart(QWidget):
    """Values are spaced evenly, not by the clock, so that a month without play leaves no hole."""

    def __init__(self) -> None:
        super().__init__()
        self._values: Sequence[tuple[int, float]] = ()
        self._marks: dict[float, str] = {}
        self._when_empty = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(16, 7) * self.fontMetrics().height()

    def plot(
        self,
        values: Sequence[tuple[int, float]],
        marks: Sequence[float],
        text_of: Callable[[float], str],
        when_empty: str,
    ) -> None:
        """`values` pair a time with a figure, which `marks` must enclose."""
        self._values, self._when_empty = values, when_empty
        self._marks = {mark: text_of(mark) for mark in marks}
        self.setAccessibleDescription(_description(values, text_of) if len(values) > 1 else when_empty)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if len(self._values) < 2:
                painter.setPen(QColor(colours().quiet))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._when_empty)
                return
            metrics = self.fontMetrics()
            left = max(map(metrics.horizontalAdvance, self._marks.values())) + GAP
            area = QRectF(self.rect()).adjusted(left, metrics.height() * 0.6, -GAP / 2, -metrics.height() * 1.4)
            self._paint_marks(painter, area)
            self._paint_dates(painter, area)
            self._paint_line(painter, area)

    def _height_of(self, value: float, area: QRectF) -> float:
        low, high = min(self._marks), max(self._marks)
        return area.bottom() - area.height() * (value - low) / (high - low)

    def _paint_marks(self, painter: QPainter, area: QRectF) -> None:
        line = self.fontMetrics().height()
        for mark, text in self._marks.items():
            y = round(self._height_of(mark, area)) + 0.5
            painter.setPen(QColor(colours().line if mark == min(self._marks) else colours().raised))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(colours().quiet))
            box = QRectF(0, y - line / 2, area.left() - GAP * 0.7, line)
            painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)

    def _paint_dates(self, painter: QPainter, area: QRectF) -> None:
        metrics, last = self.fontMetrics(), len(self._values) - 1
        room = round(area.width()) // (2 * metrics.horizontalAdvance(day_text(self._values[-1][0])) + 1)
        gaps, previous = max(1, min(_DATES, room, last)), ""
        painter.setPen(QColor(colours().quiet))
        for gap in range(gaps + 1):
            index = round(last * gap / gaps)
            text = day_text(self._values[index][0])
            width = metrics.horizontalAdvance(text)
            centred = area.left() + area.width() * index / last - width / 2
            x = max(area.left(), min(centred, area.right() - width))
            if text != previous:
                painter.drawText(QPointF(x, self.height() - metrics.descent()), text)
            previous = text

    def _paint_line(self, painter: QPainter, area: QRectF) -> None:
        step, accent = area.width() / (len(self._values) - 1), QColor(colours().accent)
        points = [
            QPointF(area.left() + step * index, self._height_of(value, area))
            for index, (_, value) in enumerate(self._values)
        ]
        shade = QLinearGradient(area.topLeft(), area.bottomLeft())
        for place, alpha in ((0, 80), (1, 8)):
            shade.setColorAt(place, QColor(accent.red(), accent.green(), accent.blue(), alpha))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        painter.drawPolygon(QPolygonF([*points, area.bottomRight(), area.bottomLeft()]))
        painter.setPen(QPen(accent, 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(points))
        painter.setBrush(accent)
        for point in points if len(points) <= _MOST_DOTS else points[-1:]:
            painter.drawEllipse(point, 2.5, 2.5)


def _description(values: Sequence[tuple[int, float]], text_of: Callable[[float], str]) -> str:
    figures = [figure for _, figure in values]
    return tr(
        "From {first} on {start} to {last} on {end}. Lowest {lowest}, highest {highest}.",
        first=text_of(figures[0]),
        start=day_text(values[0][0]),
        last=text_of(figures[-1]),
        end=day_text(values[-1][0]),
        lowest=text_of(min(figures)),
        highest=text_of(max(figures)),
    )
