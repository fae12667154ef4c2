"""A lesson shows its text in this panel beside the table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.course import chapter_of, lesson_title
from tressette_desktop.ui.games.lesson_script import Page
from tressette_desktop.ui.kit.theme import GAP, colours
from tressette_desktop.ui.kit.widgets import button, column, holding, label, refill, row, scrolling
from tressette_desktop.ui.stage.counter import Counter
from tressette_desktop.ui.stage.figure_view import LEAST_LINES, FigureView
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.texts.players import Names

_CARD_LINES = 6.5
_LARGE_CARD_LINES, _MOST_LARGE_CARDS = (9.0, 7.5), 6
"""A few cards on a page that asks nothing are at most, and at least, this high."""
_ROOMY_LINES = 34
"""A panel lower than this draws small cards, so that a figure and its question are seen together."""


class LessonPanel(QWidget):
    appeared = Signal()
    previous_asked = Signal()
    onward_asked = Signal()
    restart_asked = Signal()

    def __init__(self, art: CardArt) -> None:
        super().__init__()
        self._art = art
        self._page: Page | None = None
        self._card_lines, self._is_indexed = _CARD_LINES, False
        self.place, self._title = label(role="quiet", wrap=True), label(role="heading", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.caption, self.text = label(role="own", wrap=True), label(wrap=True)
        self.instruction, self.correction = label(role="strong", wrap=True), label(wrap=True)
        for each in (self.text, self.instruction, self.correction):
            each.setProperty("reading", True)
        for callout in (self.instruction, self.correction):
            callout.setIndent(0)  # With a border, Qt would reckon the height for a narrower text than it draws.
        self._figure, self.counter = column(), Counter()
        words = column(self.caption, self.text)
        words.setSpacing(2)
        self._body = holding(column(words, self._figure, self.instruction, self.correction, self.counter, None))
        self._body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.scroller = scrolling(self._body)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.verticalScrollBar().rangeChanged.connect(self._on_overflow_changed)
        self.restart = button("↺", self.restart_asked.emit)
        self.previous = button("", self.previous_asked.emit)
        self.onward = button("", self.onward_asked.emit, "primary")
        self._steps = row(self.previous, self.onward)
        self._steps.setStretch(1, 1)
        names = column(self.place, self._title)
        names.setSpacing(0)
        heading = row(names, self.restart)
        heading.setStretch(0, 1)
        self.setLayout(column(heading, self.progress, self.scroller, self._steps))

    def show_heading(self, key: str, *, is_finished: bool) -> None:
        chapter = chapter_of(key)
        keys = [topic.key for topic in chapter.topics]
        place = f"{chapter.title} · {tr('{number} of {count}', number=keys.index(key) + 1, count=len(keys))}"
        self.place.setText(f"✓ {place}" if is_finished else place)
        self._title.setText(lesson_title(key))
        self.progress.setAccessibleName(tr("Progress through the lesson"))
        self.restart.setAccessibleName(tr("Start Again"))
        self.restart.setToolTip(tr("Start Again"))
        self.previous.setText("‹ " + tr("Previous", "page"))
        self.previous.setAccessibleName(tr("Previous", "page"))

    def show_page(self, page: Page, instruction: str, *, is_indexed: bool) -> None:
        """The figure's cards have their indices if the cards on the table do."""
        self._page, self._is_indexed = page, is_indexed
        self.caption.setText(page.caption)
        self.caption.setVisible(bool(page.caption))
        self.text.setText(page.text)
        self.instruction.setText(instruction)
        self.instruction.setVisible(bool(instruction))
        scheme = colours()
        self.instruction.setStyleSheet(_callout(scheme.wash, scheme.accent))
        self.correction.setStyleSheet(_callout(scheme.raised, scheme.alert))
        self._show_figure()
        self.scroller.verticalScrollBar().setValue(0)

    def show_counter(self, view: SeatView | None, names: Names) -> None:
        self.counter.setVisible(view is not None)
        if view:
            self.counter.show_view(view, names)

    def show_correction(self, text: str) -> None:
        self.correction.setText(text)
        self.correction.setVisible(bool(text))
        self._reveal_correction()

    def show_onward(self, text: str) -> None:
        self.onward.setText(text)
        self._fit_steps()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.appeared.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_steps()
        lines = _CARD_LINES if self.height() >= _ROOMY_LINES * self.fontMetrics().height() else LEAST_LINES
        if lines != self._card_lines:
            self._card_lines = lines
            self._show_figure()

    def _show_figure(self) -> None:
        if not (page := self._page) or not page.figure:
            refill(self._figure, None)
            return
        is_alone = not (page.task or page.asking or page.has_counter)
        is_large = (
            is_alone and self._card_lines == _CARD_LINES and len(parse_cards(page.figure.codes)) <= _MOST_LARGE_CARDS
        )
        most, least = _LARGE_CARD_LINES if is_large else (self._card_lines, LEAST_LINES)
        refill(self._figure, FigureView(self._art, page.figure, most, least, is_indexed=self._is_indexed))

    def _fit_steps(self) -> None:
        is_narrow = self.previous.sizeHint().width() + GAP + self.onward.sizeHint().width() > self.width()
        self._steps.setDirection(QBoxLayout.Direction.TopToBottom if is_narrow else QBoxLayout.Direction.LeftToRight)

    def _on_overflow_changed(self, _least: int, most: int) -> None:
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus if most else Qt.FocusPolicy.NoFocus)
        self._reveal_correction()

    def _reveal_correction(self) -> None:
        if self.correction.text():
            if layout := self._body.layout():
                layout.activate()
            self.scroller.ensureWidgetVisible(self.correction, 0, 0)


def _callout(background: str, edge: str) -> str:
    return f"background: {background}; border-left: 3px solid {edge}; padding: {GAP - 2}px;"
