"""This dialog lists the matches that were left for another, to go back to or to delete."""

from collections import deque
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QDateTime, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from tressette_desktop.base.json_input import read_json
from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.catalogue import mode_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import head_from_json, load_match
from tressette_desktop.storage.files import cause_of
from tressette_desktop.storage.session import Session
from tressette_desktop.ui.games.catalogue import table_title
from tressette_desktop.ui.kit.empty_page import EmptyPage
from tressette_desktop.ui.kit.lazy_table import Column, Table
from tressette_desktop.ui.kit.locale_texts import NO_FIGURE, moment_text
from tressette_desktop.ui.kit.widgets import Dialog, button, confirm, row, tell

_READING = "…"
_HEADS_AT_ONCE = 20


@dataclass(eq=False, slots=True)
class _Line:
    source: Match | Path
    head: MatchRecord | None = None
    deal_count: int = 0
    totals: tuple[int, ...] = ()
    is_unreadable: bool = False


class UnfinishedDialog(Dialog):
    """The dialog opens before any file is read. The totals come last, since each match must be replayed for them."""

    chosen = Signal(object)
    """This carries a Match that is still in memory, or the Path of its file."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Unfinished Matches"))
        self._session = session
        self._worker = Worker()  # Not a child: it must outlast a dialog that is destroyed with its parent.
        self.finished.connect(self._worker.close)
        self.table = Table(tr("Unfinished Matches"), _columns())
        self.table.activated.connect(self._resume)
        self.empty_page = EmptyPage()
        self.empty_page.explain(
            tr("No unfinished matches"), tr("A match that you leave for another is kept here until you finish it.")
        )
        self._stack = QStackedWidget()
        self._stack.addWidget(self.table)
        self._stack.addWidget(self.empty_page)
        self._delete_button = button(tr("Delete…"), self._ask_to_delete)
        self._resume_button = button(tr("Resume"), self._resume, "primary")
        self._close_button = button(tr("Close"), self.accept)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Delete), self).activated.connect(self._ask_to_delete)
        self.fill(
            self._stack,
            row(self._delete_button, None, self._resume_button, self._close_button),
        )
        self._resume_button.setDefault(True)
        self.resize_in_lines(42, 25)
        self._lines = [_Line(source) for source in self._listed()]
        batches = (self._lines[at : at + _HEADS_AT_ONCE] for at in range(0, len(self._lines), _HEADS_AT_ONCE))
        self._jobs = deque([*(partial(_read_heads, batch) for batch in batches)])
        self._jobs += (partial(_read_totals, line) for line in self._lines)
        self._show(0)
        self._read_on()

    @property
    def is_reading(self) -> bool:
        return self._worker.is_busy

    def _listed(self) -> list[Match | Path]:
        try:
            return self._session.unfinished()
        except OSError as error:
            self.empty_page.explain(tr("The unfinished matches cannot be read"), cause_of(error))
            return []

    def _read_on(self, _result: None = None) -> None:
        self.table.reword()
        if self._jobs:
            self._worker.start(self._jobs.popleft(), self._read_on, self._read_on)

    def _show(self, selected_row: int) -> None:
        self.table.show_items(list(self._lines), selected_row)
        self._stack.setCurrentWidget(self.table if self._lines else self.empty_page)
        for each in (self._delete_button, self._resume_button):
            each.setEnabled(bool(self._lines))
        (self.table if self._lines else self._close_button).setFocus()

    def _resume(self) -> None:
        if line := self.table.selected:
            self.accept()
            self.chosen.emit(line.source)

    def _ask_to_delete(self) -> None:
        if line := self.table.selected:
            question = tr("Delete this unfinished match? This cannot be undone.")
            confirm(self, tr("Unfinished Matches"), question, tr("Delete"), lambda: self._delete(line))

    def _delete(self, line: _Line) -> None:
        try:
            self._session.delete(line.source)
        except OSError as error:
            tell(self, tr("Unfinished Matches"), tr("The match could not be deleted ({cause}).", cause=cause_of(error)))
            return
        place = self._lines.index(line)
        del self._lines[place]
        self._show(min(place, len(self._lines) - 1))


def _read_heads(lines: list[_Line], stop: Event) -> None:
    for line in (each for each in lines if not stop.is_set()):
        if isinstance(line.source, Match):
            line.head, line.deal_count = line.source.record, len(line.source.deals)
            continue
        try:
            line.head, deals = head_from_json(read_json(line.source))
            line.deal_count = len(deals)
        except (OSError, RefusalError):
            line.is_unreadable = True


def _read_totals(line: _Line, _stop: Event) -> None:
    try:
        line.totals = (line.source if isinstance(line.source, Match) else load_match(line.source)).totals
    except (OSError, RefusalError):
        line.is_unreadable = True


def _columns() -> list[Column[_Line]]:
    def started(line: _Line) -> str:
        moment = QDateTime.fromString(line.head.notes.started if line.head else "", Qt.DateFormat.ISODate)
        return moment_text(moment.toSecsSinceEpoch()) if moment.isValid() else NO_FIGURE

    def game(line: _Line) -> str:
        if line.is_unreadable:
            return tr("Cannot be read")
        return table_title(mode_of(line.head.rules), line.head.rules.players) if line.head else _READING

    def totals(line: _Line) -> str:
        return " – ".join(map(str, line.totals)) or (NO_FIGURE if line.is_unreadable else _READING)

    return [
        Column(tr("Started"), started),
        Column(tr("Game"), game),
        Column(tr("Deal", "column of deal counts"), lambda line: str(line.deal_count or NO_FIGURE), is_figure=True),
        Column(tr("Score"), totals, is_figure=True),
    ]
