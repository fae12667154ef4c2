"""The review's panel lays out and words its controls. The screen drives them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QProgressBar, QPushButton, QSizePolicy, QSlider, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.study.chart import DealChart
from tressette_desktop.features.study.trick_list import TrickList
from tressette_desktop.ui.kit.fold import Fold
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import chain_focus, column, holding, label, refill, row, rule, scrolling
from tressette_desktop.ui.stage.coach.verdict_view import VerdictView


def _button(role: str = "") -> QPushButton:
    made = QPushButton(autoDefault=True)
    made.setProperty("role", role)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return made


class ReviewPanel(QWidget):
    def __init__(self, deal_count: int) -> None:
        super().__init__()
        self.title = label(role="heading")
        self.deals = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.deals.addItems([""] * deal_count)
        self.progress = QProgressBar(textVisible=False)
        self.tricks = TrickList()
        self.heading, self.moment = label(role="heading", wrap=True), label(wrap=True)
        self.answer, self.why, self.analyse = _button(), _button(), _button()
        self.verdict: VerdictView | None = None
        self._verdict_place = column()
        self.open_cards, self.summary = label(role="quiet", wrap=True), label(wrap=True)
        self.surprise = _button()
        self.chart, self.legend, self.whole_deal = DealChart(), label(role="quiet", wrap=True), label(wrap=True)
        self.all_open, self.par, self.play_on = QCheckBox(), _button(), _button()
        more = column(self.chart, self.legend, self.whole_deal, self.all_open, self.par, self.play_on)
        self._more = holding(more)
        self.more = Fold("", lambda: self._more)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.back, self.forward = QPushButton("‹", autoDefault=True), QPushButton("›", autoDefault=True)
        self.previous_mistake, self.next_mistake = _button(), _button("primary")
        top = row(self.title, self.progress, None, self.deals)
        steps, mistakes = row(self.back, self.slider, self.forward), row(self.previous_mistake, self.next_mistake)
        moment = (self.heading, self.moment, self.answer, self.why, self._verdict_place, self.open_cards)
        reading = column(*moment, rule(), self.analyse, self.summary, self.surprise, self.more, None)
        self.reading = scrolling(holding(reading))
        layout = column(top, self.tricks, self.reading, steps, mistakes)
        for each in (top, more, steps, mistakes, reading, layout):
            each.setSpacing(GAP // 2)
        self.setLayout(layout)
        self._more.setParent(self)
        self._more.hide()

    def show_verdict(self, view: VerdictView | None) -> None:
        if self.verdict and self.verdict.isAncestorOf(self.window().focusWidget() or self):
            self.slider.setFocus()
        self.verdict = view
        refill(self._verdict_place, view)
        if view:
            chain_focus(self.why, view)

    def retranslate(self, deal_titles: Sequence[str], *, has_open_cards: bool) -> None:
        self.title.setText(tr("Review", "title"))
        for index, title in enumerate(deal_titles):
            self.deals.setItemText(index, title)
        legend = tr("Line: expected points. ◆ Mistake.")
        self.legend.setText(f"{legend} {tr('Dashes: all cards open.')}" if has_open_cards else legend)
        self.more.set_title(tr("The whole deal"))
        self.previous_mistake.setText(f"‹ {tr('Mistake')}")
        self.next_mistake.setText(f"{tr('Mistake')} ›")
        self.all_open.setText(tr("Show all hands"))
        self.answer.setText(tr("Show the Answer"))
        self.why.setText(tr("Why This Card?"))
        self.analyse.setText(tr("Analyse"))
        self.surprise.setText(tr("Explain a Surprising Card"))
        self.par.setText(tr("Let the Computer Play My Cards"))
        self.play_on.setText(tr("Play On from Here"))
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
