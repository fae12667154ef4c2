"""A what-if's controls hand the deal to the bots or to one seat, and show its result beside the real one."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.features.study.branch import Branch
from tressette_desktop.features.study.panel import panel_button
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import column, holding, label, refill, rule
from tressette_desktop.ui.table.ledger import NOTHING, Ledger
from tressette_desktop.ui.texts.cards import whole
from tressette_desktop.ui.texts.players import Names


class WhatIfControls(QWidget):
    seat_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.finish, self.sit, self.seats = panel_button(), panel_button(), QMenu(self)
        self.sit.setMenu(self.seats)
        self._results, self._shown = column(), ""
        self.setLayout(layout := column(self._results, self.finish, self.sit, rule()))
        layout.setSpacing(GAP // 2)

    def show_branch(self, branch: Branch, *, can_go_on: bool, is_finishing: bool) -> None:
        deal, names = branch.match.deal, Names.at(branch.match)
        self.finish.setText(tr("Stop the Computer") if is_finishing else tr("Let the Computer Finish"))
        self.sit.setText(tr("Take a Seat"))
        for each in (self.finish, self.sit):
            each.setVisible(can_go_on)
        self.seats.clear()
        for seat in (seat for seat in deal.seats if not deal.rules.is_vacant(seat)):
            text = tr("Stay in Your Seat") if seat == HUMAN else tr("Change Places with {name}", name=names.seat(seat))
            self.seats.addAction(text.replace("&", "&&"), partial(self.seat_chosen.emit, seat))
        results = results_of(branch) if branch.real_points and (deal.is_over and branch.fork is not None) else None
        refill(self._results, results)
        told, self._shown = self._shown, results.accessibleName() if results else ""
        if self._shown and self._shown != told:
            announce(self, self._shown)


def results_of(branch: Branch) -> QWidget:
    """Set each side's points in a finished branch beside those of the real deal."""
    score, real, names = branch.match.deal.score, branch.real_points, Names.at(branch.match)
    assert score
    ledger = Ledger([tr("Really"), tr("What if")], tr("Points", "counted in a deal"))
    ledger.setHorizontalSpacing(GAP)
    ledger.setVerticalSpacing(GAP // 4)
    for side in score.sides:
        cells = [whole(real[side]) if real else NOTHING, whole(score.points[side])]
        ledger.add_row(names.side(side), cells, "strong" if names.is_ours(side) else "")
    verdict = _comparison(branch, "") if branch.gain is not None else ""
    results = holding(layout := column(*[label(verdict, "strong", wrap=True)] * bool(verdict), ledger))
    layout.setSpacing(GAP // 4)
    results.setAccessibleName(verdict)
    return results


def comparison_lines(branch: Branch, rival: str = "") -> list[QWidget]:
    """Compare a finished branch with the real deal, which a `rival` may have played, under the branch's own summary."""
    score, real, names = branch.match.deal.score, branch.real_points, Names.at(branch.match)
    if not (score and real and branch.gain is not None):
        return []
    alone = {HUMAN: rival} if rival and not branch.match.rules.has_partners else {}
    points = ", ".join(f"{alone.get(side) or names.side(side)}\N{NBSP}{whole(real[side])}" for side in score.sides)
    told = (
        tr("When {name} played: {points}.", name=rival, points=points)
        if rival
        else tr("In the real deal: {points}.", points=points)
    )
    lines = column(label(_comparison(branch, rival), "strong", wrap=True), label(told, wrap=True))
    lines.setSpacing(0)
    return [holding(lines)]


def _comparison(branch: Branch, rival: str) -> str:
    gain = branch.gain or 0
    if rival:
        lead = tr("You did better than {name}.", name=rival) if gain > 0 else tr("{name} did better.", name=rival)
        helped = tr("{name} had help.", name=rival) if branch.real.match.notes.is_helped else ""
        return f"{lead if gain else tr('You did just as well as {name}.', name=rival)} {helped}".strip()
    if gain:
        return tr("That goes better for you.") if gain > 0 else tr("That goes worse for you.")
    return tr("That comes to the same for you.")
