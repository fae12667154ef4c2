"""The page shown while there is no deck to preview: what to bring, the wait, or why it was refused."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tressette_desktop.ui.theme import MARGIN, colours
from tressette_desktop.ui.widgets import column, label
from tressette_desktop.wording import tr


class InvitationPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading = label(role="title", wrap=True, centred=True)
        self.problem = label(role="alert", wrap=True, centred=True)
        self._advice = label(
            tr(
                "A folder or a zip with a picture for each card,\n"
                "or one picture with all forty, laid out 10 × 4 or 4 × 10."
            ),
            "quiet",
            wrap=True,
            centred=True,
        )
        self.setLayout(column(None, _Fan(), self.heading, self.problem, self._advice, None, margin=MARGIN))
        self.invite()

    def invite(self, problem: str = "") -> None:
        self._show(tr("That cannot be imported") if problem else tr("Drop a deck here"), problem)

    def show_waiting(self) -> None:
        self._show(tr("Reading the cards…"), "")

    def _show(self, heading: str, problem: str) -> None:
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
    """Three blank cards."""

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
