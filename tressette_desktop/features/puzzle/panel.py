"""A puzzle is set and explained in this panel beside the table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QSlider, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import (
    Button,
    chain_focus,
    column,
    holding,
    label,
    refill,
    row,
    rule,
    scrolling_by_keyboard,
)
from tressette_desktop.ui.stage.coach.verdict_view import VerdictView
from tressette_desktop.ui.stage.counter import Counter


class PuzzlePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.place, self.title = label(role="quiet", wrap=True), label(role="heading", wrap=True)
        self.text, self.remark, self.counter = label(wrap=True), label(role="quiet", wrap=True), Counter()
        self.text.setProperty("reading", True)
        self.slider, self._looking_back = QSlider(Qt.Orientation.Horizontal), label(role="quiet", wrap=True)
        self.back, self.forward = QPushButton("‹", autoDefault=True), QPushButton("›", autoDefault=True)
        self.lesson, self.skip, self.onward = (Button(autoDefault=True) for _ in range(3))
        self.verdict: VerdictView | None = None
        self._verdict_place = column()
        body = holding(column(self.text, self._verdict_place, self.lesson, self.remark, rule(), self.counter, None))
        body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.scroller = scrolling_by_keyboard(body, tr("Puzzles"))
        self.onward.setProperty("role", "primary")
        heading = column(self.place, self.title)
        steps = column(self._looking_back, row(self.back, self.slider, self.forward))
        heading.setSpacing(0)
        steps.setSpacing(GAP // 3)
        self.steps = holding(steps)
        self.setLayout(column(heading, self.scroller, self.steps, row(self.skip, self.onward)))

    def show_verdict(self, view: VerdictView | None) -> None:
        """A verdict takes the place of the text."""
        self.verdict = view
        refill(self._verdict_place, view)
        self.text.setVisible(view is None)
        if view:
            view.show()
            chain_focus(self.scroller, view)

    def retranslate(self) -> None:
        self._looking_back.setText(tr("Look back at the play so far"))
        self.lesson.setText(tr("Lesson"))
        self.skip.setText(tr("Skip"))
        self.scroller.setAccessibleName(tr("Puzzles"))
        self.slider.setAccessibleName(tr("Position in the deal"))
        self.back.setAccessibleName(tr("Previous card"))
        self.forward.setAccessibleName(tr("Next card"))
