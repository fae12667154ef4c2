"""A lesson shows its text in this panel beside the table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.games.guides import LESSONS
from tressette_desktop.ui.games.lesson_script import Page
from tressette_desktop.ui.kit.theme import GAP, colours
from tressette_desktop.ui.kit.widgets import button, column, holding, label, refill, row, scrolling
from tressette_desktop.ui.stage.figure_view import FigureView
from tressette_desktop.ui.table.card_art import CardArt

_CARD_LINES = 6.5


class LessonPanel(QWidget):
    appeared = Signal()
    onward_asked = Signal()
    restart_asked = Signal()
    leave_asked = Signal()

    def __init__(self, art: CardArt) -> None:
        super().__init__()
        self._art = art
        self._place, self._title = label(role="quiet", wrap=True), label(role="heading", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.text = label(wrap=True)
        self.instruction, self.correction = label(role="strong", wrap=True), label(wrap=True)
        for each in (self.text, self.instruction, self.correction):
            each.setProperty("reading", True)
        for callout in (self.instruction, self.correction):
            callout.setIndent(0)  # With a border, Qt would reckon the height for a narrower text than it draws.
        self._figure = column()
        self._body = holding(column(self.text, self._figure, self.instruction, self.correction, None))
        self._body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.scroller = scrolling(self._body)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.verticalScrollBar().rangeChanged.connect(self._on_overflow_changed)
        self.onward = button("", self.onward_asked.emit, "primary")
        self.restart, self.leave = button("", self.restart_asked.emit), button("", self.leave_asked.emit)
        self._exits = row(self.restart, self.leave)
        heading = column(self._place, self._title)
        heading.setSpacing(0)
        self.setLayout(column(heading, self.progress, self.scroller, self.onward, self._exits))

    def show_heading(self, number: int, title: str, *, is_finished: bool) -> None:
        if is_finished:
            self._place.setText("✓ " + tr("Lesson {number} of {count} finished", number=number, count=len(LESSONS)))
        else:
            self._place.setText(tr("Lesson {number} of {count}", number=number, count=len(LESSONS)))
        self._title.setText(title)
        self.progress.setAccessibleName(tr("Progress through the lesson"))
        self.restart.setText(tr("Start Again"))
        self.leave.setText(tr("Leave"))
        self._fit_exits()

    def show_page(self, page: Page, instruction: str) -> None:
        self.text.setText(page.text)
        self.instruction.setText(instruction)
        self.instruction.setVisible(bool(instruction))
        scheme = colours()
        self.instruction.setStyleSheet(_callout(scheme.wash, scheme.accent))
        self.correction.setStyleSheet(_callout(scheme.raised, scheme.alert))
        refill(self._figure, FigureView(self._art, page.figure, _CARD_LINES) if page.figure else None)
        self.scroller.verticalScrollBar().setValue(0)

    def show_correction(self, text: str) -> None:
        self.correction.setText(text)
        self.correction.setVisible(bool(text))
        self._reveal_correction()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.appeared.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_exits()

    def _fit_exits(self) -> None:
        is_narrow = self.restart.sizeHint().width() + GAP + self.leave.sizeHint().width() > self.width()
        self._exits.setDirection(QBoxLayout.Direction.TopToBottom if is_narrow else QBoxLayout.Direction.LeftToRight)

    def _on_overflow_changed(self, _least: int, most: int) -> None:
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus if most else Qt.FocusPolicy.NoFocus)
        self._reveal_correction()

    def _reveal_correction(self) -> None:
        if self.correction.text():
            bar = self.scroller.verticalScrollBar()
            bar.setValue(bar.maximum())


def _callout(background: str, edge: str) -> str:
    return f"background: {background}; border-left: 3px solid {edge}; padding: {GAP - 2}px;"
