"""Study's panel lays out, words and fills its controls. The screen drives them."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QProgressBar, QPushButton, QSizePolicy, QSlider, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import solvable_variants
from tressette_desktop.controller.deal_analysis import DealAnalysis
from tressette_desktop.features.study import commentary
from tressette_desktop.features.study.chart import DealChart
from tressette_desktop.features.study.cursor import FrameCursor
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.features.study.trick_list import TrickList
from tressette_desktop.ui.kit.fold import Fold
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import chain_focus, column, holding, label, refill, row, rule, scrolling
from tressette_desktop.ui.stage.coach.advice import stage_name
from tressette_desktop.ui.stage.coach.verdict_view import VerdictView


def panel_button(role: str = "") -> QPushButton:
    made = QPushButton(autoDefault=True)
    made.setProperty("role", role)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return made


def _show_texts(texts: Mapping[QLabel, str]) -> None:
    for each, text in texts.items():
        each.setText(text)
        each.setVisible(bool(text))


class ReviewPanel(QWidget):
    def __init__(self, deal_count: int) -> None:
        super().__init__()
        self.title = label(role="heading")
        self.deals = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.deals.setMinimumWidth(1)  # A friend's long name must not widen the panel.
        self.deals.addItems([""] * deal_count)
        self.progress = QProgressBar(textVisible=False)
        self.tricks = TrickList()
        self.heading, self.moment = label(role="heading", wrap=True), label(wrap=True)
        self.answer, self.why, self.analyse = panel_button(), panel_button(), panel_button()
        self.verdict: VerdictView | None = None
        self._verdict_place = column()
        self.open_cards, self.summary = label(role="quiet", wrap=True), label(wrap=True)
        self.surprise = panel_button()
        self.chart, self.legend, self.whole_deal = DealChart(), label(role="quiet", wrap=True), label(wrap=True)
        self.all_open, self.what_if = QCheckBox(), panel_button()
        self.send = QPushButton(autoDefault=True)
        self._held: QWidget | None = None
        self._held_place = column()
        more = column(self.chart, self.legend, self.whole_deal, self.all_open)
        self._more = holding(more)
        self.more = Fold("", lambda: self._more)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.back, self.forward = QPushButton("‹", autoDefault=True), QPushButton("›", autoDefault=True)
        self.previous_mistake, self.next_mistake = panel_button(), panel_button("primary")
        self.progress.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # It gives way to the words.
        top = row(self.title, self.progress, None, self.deals)
        top.setStretch(1, 1)
        steps, mistakes = row(self.back, self.slider, self.forward), row(self.previous_mistake, self.next_mistake)
        ways = row(self.what_if, self.send)
        ways.setStretch(0, 1)
        moment = (self.heading, self.moment, self.answer, self.why, self._verdict_place, self.open_cards)
        reading = column(self._held_place, *moment, rule(), self.analyse, self.summary, self.surprise, self.more, None)
        self.reading = scrolling(holding(reading))
        layout = column(top, self.tricks, self.reading, steps, mistakes, ways)
        for each in (top, more, steps, mistakes, ways, reading, layout):
            each.setSpacing(GAP // 2)
        self.setLayout(layout)
        self._more.setParent(self)
        self._more.hide()

    def take_focus(self) -> None:
        """The line's controls come first if they ask for the focus."""
        (self._held if self._held and self._held.focusProxy() else self.slider).setFocus()

    def hold_controls(self, controls: QWidget | None) -> None:
        """Show a line's own controls, and hand back those of the line before."""
        if self._held:
            self._held.setParent(None)
        self._held = controls
        if controls:
            self._held_place.addWidget(controls)
            controls.show()
            chain_focus(self.tricks, controls)

    def show_moment(self, heading: str, moment: str, open_cards: str) -> None:
        _show_texts({self.heading: heading, self.moment: moment, self.open_cards: open_cards})

    def show_analysis(self, line: StudyLine, analysis: DealAnalysis, cursor: FrameCursor, *, is_asking: bool) -> None:
        deal = line.deal
        in_tricks = (each for each in analysis.verdicts if not stage_name(each.played, deal.rules))
        worst = {len(each.view.tricks): each for each in sorted(in_tricks, key=lambda each: each.grade)}
        tricks = len(deal.tricks) if deal.is_over else deal.terms.plan.tricks
        self.tricks.show_tricks(tricks, worst, len(cursor.frame.snapshot.tricks))
        self.tricks.setVisible(bool(tricks))
        legend = tr("Line: expected points. ◆ Mistake.")
        is_solvable = line.is_whole and deal.rules.variant in solvable_variants()
        _show_texts(
            {
                # The summary would give a try's answer away, and a branch has a result of its own.
                self.summary: "" if is_asking or line.is_a_branch else commentary.summary_text(analysis, line.player),
                self.whole_deal: commentary.whole_deal_text(analysis),
                self.legend: f"{legend} {tr('Dashes: all cards open.')}" if is_solvable else legend,
            }
        )
        self.chart.show_curves(commentary.curves(analysis, cursor.frames), self.slider.value())
        self.chart.setAccessibleDescription(self.summary.text())
        self.progress.setMaximum(len(analysis.decisions))
        self.progress.setValue(len(analysis.findings))
        self.progress.setVisible(not analysis.is_complete)

    def offer_buttons(self, lasting: Mapping[QWidget, bool], passing: Mapping[QWidget, bool]) -> None:
        """Say which controls are of use. The `lasting` ones are greyed out when they are not, and the others hidden."""
        for each, is_of_use in (*lasting.items(), *passing.items()):
            if each.hasFocus() and not is_of_use:  # Qt would pass the focus on to whichever button comes next.
                self.slider.setFocus()
            each.setEnabled(is_of_use)
        for each, is_of_use in passing.items():
            each.setVisible(is_of_use)

    def show_verdict(self, view: VerdictView | None) -> None:
        if self.verdict and self.verdict.isAncestorOf(self.window().focusWidget() or self):
            self.slider.setFocus()
        self.verdict = view
        refill(self._verdict_place, view)
        if view:
            view.show()
            chain_focus(self.why, view)

    def retranslate(self, line: StudyLine, deal_titles: Sequence[str]) -> None:
        self.title.setText(line.title)
        self.deals.setVisible(not line.is_a_branch and len(deal_titles) > 1)
        for index, title in enumerate(deal_titles):
            self.deals.setItemText(index, title)
        self.more.set_title(tr("The whole deal"))
        self.previous_mistake.setText(f"‹ {tr('Mistake')}")
        self.next_mistake.setText(f"{tr('Mistake')} ›")
        self.send.setText(tr("Send…"))
        self.all_open.setText(tr("Show all hands"))
        self.answer.setText(tr("Show the Answer"))
        self.why.setText(tr("Why This Card?"))
        self.analyse.setText(tr("Analyse"))
        self.surprise.setText(tr("Explain a Surprising Card"))
        self.what_if.setText(f"‹ {tr('Real Deal')}" if line.is_a_branch else tr("What If…"))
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
