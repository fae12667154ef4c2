"""An unexpected exception is logged, and shown to the player."""

import logging
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_text
from tressette_desktop.storage.log_file import LOG_NAME
from tressette_desktop.ui.kit.dialog import Dialog
from tressette_desktop.ui.kit.widgets import button, label

log = logging.getLogger(__name__)


class CrashReporter:
    def __init__(self, log_folder: Path) -> None:
        self._log_path = log_folder / LOG_NAME
        self._window: QWidget | None = None
        self._record: Callable[[], MatchRecord | None] = lambda: None
        self._is_showing = False
        self._shown: set[object] = set()

    @property
    def has_seen_a_fault(self) -> bool:
        return bool(self._shown)

    def install(self) -> None:
        sys.excepthook = self.report

    def show_over(self, window: QWidget, record: Callable[[], MatchRecord | None]) -> None:
        """Until this is called, a fault goes to the log and the terminal."""
        self._window, self._record = window, record

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        log.error("Unexpected exception", exc_info=(kind, error, trace))
        if self._window is None:
            sys.__excepthook__(kind, error, trace)
            return
        # One that recurs with each frame or each move would bury the game.
        fault = kind, *((place.filename, place.lineno) for place in traceback.extract_tb(trace, -1))
        if not self._is_showing and fault not in self._shown:
            self._is_showing = True
            self._shown.add(fault)
            cause, record = f"{kind.__name__}: {error}"[:300], self._record()
            QTimer.singleShot(0, self._window, lambda: self._show(cause, record))  # The fault may be in mid-paint.

    def _show(self, cause: str, record: MatchRecord | None) -> None:
        assert self._window
        dialog = Dialog(self._window, tr("Something went wrong"), cause)
        advice = tr("You can play on. To report the fault, send the match record and this log:")
        text = record_text(record) if record else ""
        copy = button(tr("Copy the Match Record"), lambda: QApplication.clipboard().setText(text))
        copy.setEnabled(bool(text))
        dialog.finished.connect(lambda: setattr(self, "_is_showing", False))
        where = label(f"{advice}\n{self._log_path}", "quiet", wrap=True, centred=True)
        dialog.open([where], [copy, dialog.answer(tr("Close"), role="primary")])
