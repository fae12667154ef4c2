"""A list that has nothing to show shows an EmptyPage instead."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tressette_desktop.ui.kit.theme import colours
from tressette_desktop.ui.kit.widgets import column, label


class _Fan(QWidget):
    """This widget paints three blank cards."""

    def minimumSizeHint(self) -> QSize:
        return QSize(170, 116)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() / 2 + 90)
            painter.rotate(-36)
            for _card in range(3):
                painter.rotate(18)
                card = QRectF(-29, -140, 58, 92)
                painter.setPen(QPen(QColor(colours().faint), 1.5))
                painter.setBrush(QColor(colours().field))
                painter.drawRoundedRect(card, 6, 6)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours().wash))
                painter.drawRoundedRect(card.adjusted(5, 5, -5, -5), 3, 3)
                painter.setPen(QPen(QColor(colours().accent), 1.5))
                for radius in (12, 7, 1):
                    painter.drawEllipse(card.center(), radius, radius)


class EmptyPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading = label(role="heading", wrap=True, centred=True)
        self._advice = label(role="quiet", wrap=True, centred=True)
        self.setLayout(column(None, _Fan(), self.heading, self._advice, None))

    def explain(self, heading: str, advice: str) -> None:
        self.heading.setText(heading)
        self._advice.setText(advice)
