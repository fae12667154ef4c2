"""A puzzle is set and explained in this panel beside the table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QSlider, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import column, holding, label, row, rule, scrolling_by_keyboard
from tressette_desktop.ui.stage.counter import Counter


class PuzzlePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.place, self.title = label(role="quiet", wrap=True), label(role="heading", wrap=True)
        self.text, self.remark, self.counter = label(wrap=True), label(role="quiet", wrap=True), Counter()
        self.text.setProperty("reading", True)
        self.slider, self._looking_back = QSlider(Qt.Orientation.Horizontal), label(role="quiet", wrap=True)
        self.back, self.forward = QPushButton("‹", autoDefault=True), QPushButton("›", autoDefault=True)
        self.show_me, self.skip, self.onward, self.leave = (QPushButton(autoDefault=True) for _ in range(4))
        body = holding(column(self.text, self.remark, self.show_me, rule(), self.counter, None))
        body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._scroller = scrolling_by_keyboard(body, tr("Puzzles"))
        self.onward.setProperty("role", "primary")
        heading = column(self.place, self.title)
        steps = column(self._looking_back, row(self.back, self.slider, self.forward))
        heading.setSpacing(0)
        steps.setSpacing(GAP // 3)
        self.setLayout(column(heading, self._scroller, steps, row(self.leave, self.skip, self.onward)))

    def retranslate(self) -> None:
        self._looking_back.setText(tr("Look back at the play so far"))
        self.show_me.setText(tr("Show Me"))
        self.skip.setText(tr("Skip"))
        self.leave.setText(tr("Leave"))
        self._scroller.setAccessibleName(tr("Puzzles"))
        self.slider.setAccessibleName(tr("Position in the deal"))
        self.back.setAccessibleName(tr("Previous card"))
        self.forward.setAccessibleName(tr("Next card"))
