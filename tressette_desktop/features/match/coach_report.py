"""The coach's reports add verdicts to the summary of a deal or a match. Each keeps room for those still to come."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.controller.verdicts import MatchVerdicts
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, column, label, rule
from tressette_desktop.ui.stage.coach.report_texts import play_summary, verdict_heading
from tressette_desktop.ui.texts.cards import decimal
from tressette_desktop.ui.texts.causes import cause_title

_MOMENTS = 3


class DealReport(QWidget):
    def __init__(self, verdicts: MatchVerdicts) -> None:
        super().__init__()
        self._verdicts = verdicts
        self.line = label(tr("Going over your play…") + "\n", "quiet", wrap=True, centred=True)
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(column(rule(), self.line))
        verdicts.progressed.connect(self._fill)

    def _fill(self) -> None:
        verdicts = [verdict for deal in self._verdicts.by_deal.values() for verdict in deal.values()]
        self.line.setText(play_summary(verdicts) or tr("You had no choice to make."))


class MatchReport(QWidget):
    def __init__(self, verdicts: MatchVerdicts, review: Callable[[int, int], None]) -> None:
        """`review` is given a deal's index, and the number of actions before the moment."""
        super().__init__()
        self._verdicts, self._review = verdicts, review
        self._places: list[tuple[int, int]] = []
        self.heading = label(tr("Going over your play…"), "strong", centred=True)
        self.moments = [button("", partial(self._open, place)) for place in range(_MOMENTS)]
        for each in self.moments:
            policy = each.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            each.setSizePolicy(policy)
            each.hide()
        layout = column(rule(), self.heading, *self.moments)
        layout.setSpacing(GAP // 2)
        self.setLayout(layout)
        verdicts.progressed.connect(self._fill)

    def _open(self, place: int) -> None:
        self._review(*self._places[place])

    def _fill(self) -> None:
        if not self._verdicts.is_complete:
            return
        by_deal = self._verdicts.by_deal
        faults = {(index, count): each for index in by_deal for count, each in by_deal[index].items() if each.is_fault}
        self._places = sorted(faults, key=lambda place: -faults[place].cost)[:_MOMENTS]
        self.heading.setText(tr("Your costliest moments") if faults else tr("Luck apart, you made no mistake."))
        for each, place in zip(self.moments, self._places, strict=False):
            verdict = faults[place]
            heading = verdict_heading(verdict, decimal(-verdict.cost))
            each.setText(heading)
            each.setToolTip(cause_title(verdict.causes[0].kind))
            each.show()
