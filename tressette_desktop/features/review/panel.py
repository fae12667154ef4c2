"""The review's panel lays out and words its controls. The screen drives them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QProgressBar, QPushButton, QSizePolicy, QSlider, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.review.chart import DealChart
from tressette_desktop.features.review.trick_list import TrickList
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import column, holding, label, row, rule, scrolling


def _button(text: str = "") -> QPushButton:
    made = QPushButton(text, autoDefault=True)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return made


class ReviewPanel(QWidget):
    def __init__(self, deal_count: int) -> None:
        super().__init__()
        self.title, self.legend = label(role="heading"), label(role="quiet", wrap=True)
        self.deals = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.deals.addItems([""] * deal_count)
        self.chart, self.tricks = DealChart(), TrickList()
        self.show_me, self.why = _button(), _button()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.progress = QProgressBar(textVisible=False)
        self.toggle_analysis = QPushButton(autoDefault=True)
        self.heading, self.moment, self.summary = label(role="heading"), label(wrap=True), label(wrap=True)
        self.all_open = QCheckBox()
        self.back, self.forward = QPushButton("‹", autoDefault=True), QPushButton("›", autoDefault=True)
        self.previous_mistake, self.next_mistake = _button(), _button()
        self.par, self.play_on, self.leave = _button(), _button(), QPushButton(autoDefault=True)
        self.leave.setProperty("role", "primary")
        self.analysing = holding(row(self.progress, self.toggle_analysis))
        steps, mistakes = row(self.back, self.slider, self.forward), row(self.previous_mistake, self.next_mistake)
        last_row = row(self.play_on, self.leave)
        last_row.setStretch(0, 1)
        reading = column(
            self.heading, self.moment, self.show_me, self.why, rule(), self.summary, self.legend, self.par, None
        )
        overview = (row(self.title, None, self.deals), self.chart, self.analysing, self.tricks)
        layout = column(*overview, steps, mistakes, scrolling(holding(reading)), self.all_open, last_row)
        for each in (steps, mistakes, reading, last_row, layout):
            each.setSpacing(GAP // 2)
        self.setLayout(layout)

    def retranslate(self, deal_titles: Sequence[str], *, has_open_cards: bool) -> None:
        self.title.setText(tr("Review", "title"))
        for index, title in enumerate(deal_titles):
            self.deals.setItemText(index, title)
        legend = tr("Line: expected points. ◆ Mistake.")
        self.legend.setText(f"{legend} {tr('Dashes: all cards open.')}" if has_open_cards else legend)
        self.previous_mistake.setText(f"‹ {tr('Mistake')}")
        self.next_mistake.setText(f"{tr('Mistake')} ›")
        self.all_open.setText(tr("Show all hands"))
        self.show_me.setText(tr("Show Me"))
        self.why.setText(tr("Was It the Right Card?"))
        self.par.setText(tr("Let the Computer Play My Cards"))
        self.play_on.setText(tr("Play On from Here"))
        self.leave.setText(tr("Close"))
        for widget, name in (
            (self.deals, tr("Deal to review")),
            (self.chart, tr("Chart of expected points")),
            (self.tricks, tr("Tricks, with the grades of your cards")),
            (self.slider, tr("Position in the deal")),
            (self.progress, tr("Progress of the analysis")),
            (self.back, tr("Previous card")),
            (self.forward, tr("Next card")),
            (self.previous_mistake, tr("Previous mistake")),
            (self.next_mistake, tr("Next mistake")),
        ):
            widget.setAccessibleName(name)
