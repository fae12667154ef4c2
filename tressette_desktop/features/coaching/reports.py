"""The coach's reports add verdicts to the summary of a deal or a match. Each keeps room for those still to come."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import technique_title
from tressette_desktop.controller.verdicts import MatchVerdicts
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, column, label, restyle, row, rule
from tressette_desktop.ui.stage.coach.report_texts import place_of, play_summary, remark_on

_MOMENTS = 3


class DealReport(QWidget):
    def __init__(self, verdicts: MatchVerdicts, review: Callable[[int, int], None]) -> None:
        """`review` is given a deal's index, and the number of actions before the moment."""
        super().__init__()
        self._verdicts, self._places = verdicts, list[tuple[int, int]]()
        self.line = label(tr("Going over your play…") + "\n", "quiet", wrap=True)
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.moment = _kept_room_for(button(tr("See Your Key Moment"), lambda: review(*self._places[0])))
        parts = row(self.line, self.moment)
        parts.setStretch(0, 1)
        self.setLayout(column(rule(), parts))
        verdicts.progressed.connect(self._fill)

    def _fill(self) -> None:
        verdicts = [verdict for deal in self._verdicts.by_deal.values() for verdict in deal.values()]
        self.line.setText(play_summary(verdicts) or tr("You had no choice to make."))
        self._places = _key_moments(self._verdicts)
        self.moment.setVisible(bool(self._places))


class MatchReport(QWidget):
    def __init__(self, verdicts: MatchVerdicts, review: Callable[[int, int], None]) -> None:
        """`review` is given a deal's index, and the number of actions before the moment."""
        super().__init__()
        self._verdicts, self._review = verdicts, review
        self._places: list[tuple[int, int]] = []
        self.heading = label(tr("Going over your play…"), "quiet", centred=True)
        self.moments = [_kept_room_for(button("", partial(self._open, place))) for place in range(_MOMENTS)]
        layout = column(rule(), self.heading, *self.moments)
        layout.setSpacing(GAP // 2)
        self.setLayout(layout)
        verdicts.progressed.connect(self._fill)

    def _open(self, place: int) -> None:
        self._review(*self._places[place])

    def _fill(self) -> None:
        if not self._verdicts.is_complete:
            return
        self._places = _key_moments(self._verdicts)[:_MOMENTS]
        moments = [self._verdicts.by_deal[index][count] for index, count in self._places]
        has_fault = any(verdict.is_fault for verdict in moments)
        self.heading.setText(tr("Your key moments") if has_fault else tr("Luck apart, you made no mistake."))
        restyle(self.heading, "role", "strong")
        for each, verdict in zip(self.moments, moments, strict=False):
            idea = technique_title(verdict.technique) if verdict.technique and verdict.is_fault else remark_on(verdict)
            each.setText(f"{place_of(verdict)} · {idea}")
            each.show()


def _key_moments(verdicts: MatchVerdicts) -> list[tuple[int, int]]:
    """List the faults, the costliest first, and then the hard cards that were found."""
    found = {(index, count): each for index, deal in verdicts.by_deal.items() for count, each in deal.items()}
    places = [place for place, each in found.items() if each.is_fault or each.is_hard]
    return sorted(places, key=lambda place: (not found[place].is_fault, -found[place].cost))


def _kept_room_for(made: QPushButton) -> QPushButton:
    policy = made.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    made.setSizePolicy(policy)
    made.hide()
    return made
