"""This page shows while there is no preview. It says what to bring, that loading is under way, or why it failed."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.theme import MARGIN, colours
from tressette_desktop.ui.kit.widgets import button, column, label, row


class InvitationPage(QWidget):
    grid_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.heading = label(role="title", wrap=True, centred=True)
        self.problem = label(role="alert", wrap=True, centred=True)
        advice = tr("A folder or a zip with a picture for each card,\nor one picture with all the cards in rows.")
        self.grid_button = button(tr("Place the Grid Yourself…"), self.grid_requested.emit)
        texts = self.heading, self.problem, label(advice, "quiet", wrap=True, centred=True)
        self.setLayout(column(None, _Fan(), *texts, row(None, self.grid_button, None), None, margin=3 * MARGIN))
        self.invite()

    def invite(self, problem: str = "", *, may_be_montage: bool = False) -> None:
        self._show(tr("That cannot be imported") if problem else tr("Drop a deck here"), problem)
        self.grid_button.setVisible(may_be_montage)

    def show_waiting(self) -> None:
        self._show(tr("Reading the cards…"), "")

    def _show(self, heading: str, problem: str) -> None:
        self.grid_button.hide()
        self.heading.setText(heading)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours().line), 2, Qt.PenStyle.DashLine))
            painter.setBrush(QColor(colours().field))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)


class _Fan(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(7 * self.fontMetrics().height())

    def paintEvent(self, _event: QPaintEvent) -> None:
        height = self.height() * 0.8
        card = QRectF(-0.3 * height, -1.5 * height, 0.6 * height, height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours().accent), 2))
            painter.setBrush(QColor(colours().wash))
            painter.translate(self.width() / 2, 1.58 * height)
            for turn in (-18, 36, -18):
                painter.rotate(turn)
                painter.drawRoundedRect(card, height / 16, height / 16)
            middle, arm = card.center(), height / 8
            painter.drawLine(int(middle.x() - arm), int(middle.y()), int(middle.x() + arm), int(middle.y()))
            painter.drawLine(int(middle.x()), int(middle.y() - arm), int(middle.x()), int(middle.y() + arm))
