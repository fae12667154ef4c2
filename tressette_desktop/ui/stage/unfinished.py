"""This widget lists the matches that were left for another, to go back to or to delete."""

from collections import deque
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QDateTime, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.json_input import read_json
from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.catalogue import mode_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import head_from_json, load_match
from tressette_desktop.storage.files import cause_of
from tressette_desktop.ui.games.catalogue import table_title
from tressette_desktop.ui.kit.dialog import confirm, tell
from tressette_desktop.ui.kit.empty_page import EmptyPage
from tressette_desktop.ui.kit.lazy_table import Column, Table
from tressette_desktop.ui.kit.locale_texts import NO_FIGURE, moment_text
from tressette_desktop.ui.kit.widgets import button, column, holding, row
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.texts.cards import whole

_READING = "…"
_HEADS_AT_ONCE = 20
_ROWS_ON_A_GAMES_PAGE = 4


@dataclass(eq=False, slots=True)
class _Line:
    source: Match | Path
    head: MatchRecord | None = None
    deal_count: int = 0
    totals: tuple[int, ...] = ()
    is_unreadable: bool = False


class UnfinishedList(QWidget):
    """The list shows before any file is read. The totals come last, since each match must be replayed for them."""

    changed = Signal()

    def __init__(self, context: Context, variant: str = "", *, studies_only: bool = False) -> None:
        """With a variant, only that game's matches are listed, and the list is only as high as they need."""
        super().__init__()
        self._session, self._go, self._variant = context.session, context.navigator.go, variant
        self._studies_only = studies_only
        self._worker = Worker()  # Not a child: it must outlast a list that is destroyed with its page.
        self.destroyed.connect(partial(Worker.close, self._worker))
        self.table = Table(
            tr("Unfinished matches"),
            _columns(marks_studies=not studies_only),
            most_rows=_ROWS_ON_A_GAMES_PAGE * bool(variant),
        )
        self.table.activated.connect(self._resume)
        self.empty_page = EmptyPage()
        self.empty_page.explain(
            tr("No unfinished matches"), tr("A match that you leave for another is kept here until you finish it.")
        )
        self._buttons = holding(
            row(button(tr("Delete…"), self._ask_to_delete), None, button(tr("Resume"), self._resume, "primary"))
        )
        delete = QShortcut(QKeySequence(QKeySequence.StandardKey.Delete), self.table)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(self._ask_to_delete)
        self.setLayout(column(self.table, self.empty_page, self._buttons))
        self._lines = [_Line(source) for source in self._listed()]
        batches = (self._lines[at : at + _HEADS_AT_ONCE] for at in range(0, len(self._lines), _HEADS_AT_ONCE))
        self._jobs = deque([*(partial(_read_heads, batch) for batch in batches)])
        self._jobs += (partial(self._read_totals, line) for line in self._lines)
        self._show(0)
        self._read_on()

    @property
    def has_matches(self) -> bool:
        return bool(self.table.rows.items)

    @property
    def is_reading(self) -> bool:
        return self._worker.is_busy

    def stop_reading(self) -> None:
        self._worker.close()

    def _listed(self) -> list[Match | Path]:
        try:
            return self._session.unfinished()
        except OSError as error:
            self.empty_page.explain(tr("The unfinished matches cannot be read"), cause_of(error))
            return []

    def _is_shown(self, line: _Line) -> bool:
        if self._studies_only:
            return line.head is not None and line.head.notes.is_study
        return not self._variant or (line.head is not None and line.head.rules.variant == self._variant)

    def _read_on(self, _result: None = None) -> None:
        if len(self.table.rows.items) != sum(map(self._is_shown, self._lines)):
            self._show(max(0, self.table.currentIndex().row()))
        self.table.reword()
        if self._jobs:
            self._worker.start(self._jobs.popleft(), self._read_on, self._read_on)

    def _read_totals(self, line: _Line, _stop: Event) -> None:
        try:
            if self._is_shown(line):
                line.totals = (line.source if isinstance(line.source, Match) else load_match(line.source)).totals
        except (OSError, RefusalError):
            line.is_unreadable = True

    def _show(self, selected_row: int) -> None:
        lines = list(filter(self._is_shown, self._lines))
        self.table.show_items(lines, min(selected_row, len(lines) - 1))
        self.table.setVisible(bool(lines))
        self._buttons.setVisible(bool(lines))
        self.empty_page.setVisible(not lines)
        self.changed.emit()

    def _resume(self) -> None:
        if line := self.table.selected:
            self._go("take_up", line.source)

    def _ask_to_delete(self) -> None:
        if line := self.table.selected:
            question = tr("Delete this unfinished match? This cannot be undone.")
            confirm(self, tr("Unfinished matches"), question, tr("Delete"), lambda: self._delete(line))

    def _delete(self, line: _Line) -> None:
        try:
            self._session.delete(line.source)
        except OSError as error:
            tell(self, tr("Unfinished matches"), tr("The match could not be deleted ({cause}).", cause=cause_of(error)))
            return
        self._lines.remove(line)
        self._show(self.table.currentIndex().row())
        self.table.setFocus()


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


def _columns(*, marks_studies: bool) -> list[Column[_Line]]:
    def started(line: _Line) -> str:
        moment = QDateTime.fromString(line.head.notes.started if line.head else "", Qt.DateFormat.ISODate)
        return moment_text(moment.toSecsSinceEpoch()) if moment.isValid() else NO_FIGURE

    def game(line: _Line) -> str:
        if line.is_unreadable:
            return tr("Cannot be read")
        if line.head is None:
            return _READING
        title = table_title(mode_of(line.head.rules), line.head.rules.players)
        return f"{title} · {tr('Study')}" if line.head.notes.is_study and marks_studies else title

    def deals(line: _Line) -> str:
        return str(line.deal_count or NO_FIGURE)

    def totals(line: _Line) -> str:
        if not line.totals or line.head is None:
            return NO_FIGURE if line.is_unreadable else _READING
        others = list(map(whole, line.totals))
        own = others.pop(line.head.rules.side_of(HUMAN))
        return tr("{own} against {others}", own=own, others=", ".join(others))

    return [
        Column(tr("Started"), started, is_optional=True),
        Column(tr("Game"), game),
        Column(tr("Deal", "heading of a column"), deals, is_figure=True, is_optional=True),
        Column(tr("Score"), totals, is_figure=True),
    ]
