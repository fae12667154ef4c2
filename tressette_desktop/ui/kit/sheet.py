"""A sheet is a panel that lies over the table, and an overlay holds it there."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QWidget

from tressette_desktop.ui.kit.gaps import grow_gaps_in, growth_of
from tressette_desktop.ui.kit.theme import GAP, MARGIN
from tressette_desktop.ui.kit.widgets import Part, column, holding, label, row, scrolling


class Cover(QFrame):
    """A cover is anything that lies over the table."""

    is_sheer = False
    """A sheer cover lies over the whole stage, rail included, and lets the table show through undimmed."""
    buttons: list[QPushButton]
    first_focus: QWidget
    scroller: QScrollArea

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)

    def size_within(self, room: QSize) -> QSize:
        raise NotImplementedError


class Sheet(Cover):
    """A sheet has a title, a body that scrolls if it must, and buttons. The last button starts with the focus."""

    least_width_in_lines = 22

    def __init__(self, title: str, body: Sequence[Part], buttons: Sequence[QPushButton | None]) -> None:
        super().__init__(title)
        self.setProperty("role", "sheet")
        self.buttons = [each for each in buttons if each]
        self.first_focus = self.buttons[-1] if self.buttons else self
        self._title = label(title, "title", wrap=True, centred=True)
        self._body = holding(column(*body))
        self._body.installEventFilter(self)
        self.scroller = scrolling(self._body)
        self._footer = row(*buttons) if None in buttons else row(None, *buttons, None)
        self._whole = column(self._title, self.scroller, self._footer, margin=MARGIN)
        self.setLayout(self._whole)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A scroll area keeps to itself that its content has grown.
        if event.type() is QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return False

    def size_within(self, room: QSize) -> QSize:
        grow_gaps_in(self)
        margin = round(MARGIN * growth_of(self))
        self._whole.setContentsMargins(margin, margin, margin, margin)
        edges, gaps = 2 * (margin + self.frameWidth()), 2 * self._whole.spacing()
        title_width = self._title.fontMetrics().horizontalAdvance(self._title.text()) + GAP
        least = self.fontMetrics().height() * self.least_width_in_lines
        width = min(
            max(least, title_width, self._body.sizeHint().width(), self._footer.sizeHint().width()),
            room.width() - edges,
        )
        # Allowing for a scroll bar: one that shows for a moment would wrap a line and so make itself needed.
        bar = self.scroller.verticalScrollBar().sizeHint().width()
        body = (
            self._body.heightForWidth(width - bar) if self._body.hasHeightForWidth() else self._body.sizeHint().height()
        )
        height = self._title.heightForWidth(width) + body + self._footer.sizeHint().height() + gaps + edges
        if self._body.minimumSizeHint().width() > width:
            height += self.scroller.horizontalScrollBar().sizeHint().height()
        if height > room.height():
            width += bar
        return QSize(width + edges, height).boundedTo(room)


class Overlay(QWidget):
    """An overlay dims the table and centres one sheet on it."""

    dismissed = Signal()
    """The player has pressed Escape, or clicked beside the sheet."""

    def __init__(self, parent: QWidget, *, takes_escape: bool = True) -> None:
        """An overlay whose sheet cannot be dismissed leaves Escape to the window, which goes back."""
        super().__init__(parent)
        self._takes_escape = takes_escape
        self.sheet: Cover | None = None
        self._stage, self._rail_height = QRect(), 0
        self.hide()

    def fit(self, stage: QRect, rail_height: int) -> None:
        self._stage, self._rail_height = stage, rail_height
        self.setGeometry(stage if self.sheet and self.sheet.is_sheer else stage.adjusted(0, rail_height, 0, 0))

    def set_sheet(self, sheet: Cover | None) -> None:
        if self.sheet:
            if sheet and (focused := self.sheet.focusWidget()) and focused.objectName():
                # It has been made anew for a preference that was set on it.
                sheet.first_focus = sheet.findChild(QWidget, focused.objectName()) or sheet.first_focus
            self.sheet.hide()
            self.sheet.deleteLater()
        self.sheet = sheet
        self.setVisible(sheet is not None)
        if sheet:
            sheet.setParent(self)
            self.fit(self._stage, self._rail_height)
            sheet.show()
            self._centre()
        if sheet and not sheet.is_sheer:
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
        if not (self.sheet and self.sheet.is_sheer):
            with QPainter(self) as painter:
                painter.fillRect(event.rect(), QColor(0, 0, 0, 105))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._takes_escape:
            self.dismissed.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.sheet and not self.sheet.geometry().contains(event.position().toPoint()):
            self.dismissed.emit()

    def _centre(self) -> None:
        if self.sheet:
            room = self.size() - QSize(MARGIN, MARGIN) * (not self.sheet.is_sheer)
            box = QRect(self.rect().topLeft(), self.sheet.size_within(room))
            box.moveCenter(self.rect().center())
            self.sheet.setGeometry(box)
