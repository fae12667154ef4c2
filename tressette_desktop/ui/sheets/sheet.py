"""A sheet, and the overlay that holds one above the table."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from tressette_desktop.ui.theme import GAP, MARGIN
from tressette_desktop.ui.widgets import Part, column, holding, label, row, scrolling

_LEAST_WIDTH_IN_LINES = 22


class Sheet(QFrame):
    """A title, a body that scrolls if it must, and buttons. The last button starts with the focus."""

    def __init__(self, title: str, body: Sequence[Part], buttons: Sequence[QPushButton | None]) -> None:
        super().__init__()
        self.setProperty("role", "sheet")
        self.setAccessibleName(title)
        self.buttons = [each for each in buttons if each]
        self.first_focus: QWidget = self.buttons[-1]
        self._title = label(title, "title", wrap=True, centred=True)
        self._body = holding(column(*body))
        self._body.installEventFilter(self)
        self.scroller = scrolling(self._body)
        self._footer = row(*buttons) if None in buttons else row(None, *buttons, None)
        self.setLayout(column(self._title, self.scroller, self._footer, margin=MARGIN))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A scroll area keeps to itself that its content has grown.
        if event.type() is QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return False

    def size_within(self, room: QSize) -> QSize:
        edges = 2 * (MARGIN + self.frameWidth())
        title_width = self._title.fontMetrics().horizontalAdvance(self._title.text()) + GAP
        least = self.fontMetrics().height() * _LEAST_WIDTH_IN_LINES
        width = min(
            max(least, title_width, self._body.sizeHint().width(), self._footer.sizeHint().width()),
            room.width() - edges,
        )
        # Allowing for a scroll bar: one that shows for a moment would wrap a line and so make itself needed.
        bar = self.scroller.verticalScrollBar().sizeHint().width()
        body = (
            self._body.heightForWidth(width - bar) if self._body.hasHeightForWidth() else self._body.sizeHint().height()
        )
        height = self._title.heightForWidth(width) + body + self._footer.sizeHint().height() + 2 * GAP + edges
        if self._body.minimumSizeHint().width() > width:
            height += self.scroller.horizontalScrollBar().sizeHint().height()
        if height > room.height():
            width += bar
        return QSize(width + edges, height).boundedTo(room)


class Overlay(QWidget):
    """Dims the table and centres one sheet on it."""

    dismissed = Signal()
    """Escape, or a click beside the sheet."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.sheet: Sheet | None = None
        self.hide()

    def set_sheet(self, sheet: Sheet | None) -> None:
        if self.sheet:
            self.sheet.hide()
            self.sheet.deleteLater()
        self.sheet = sheet
        self.setVisible(sheet is not None)
        if sheet:
            sheet.setParent(self)
            sheet.show()
            self._centre()
            bar = sheet.scroller.verticalScrollBar()
            bar.rangeChanged.connect(
                lambda: sheet.scroller.setFocusPolicy(
                    Qt.FocusPolicy.TabFocus if bar.maximum() else Qt.FocusPolicy.NoFocus
                )
            )

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._centre()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(0, 0, 0, 105))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.sheet and not self.sheet.geometry().contains(event.position().toPoint()):
            self.dismissed.emit()

    def _centre(self) -> None:
        if self.sheet:
            box = QRect(self.rect().topLeft(), self.sheet.size_within(self.size() - QSize(MARGIN, MARGIN)))
            box.moveCenter(self.rect().center())
            self.sheet.setGeometry(box)
