"""An unexpected exception: logged, and shown to the player."""

import logging
import sys
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication, QWidget

from tressette_desktop.storage.log_file import LOG_NAME
from tressette_desktop.ui.widgets import Dialog, button, label, row
from tressette_desktop.wording import tr

log = logging.getLogger(__name__)


class CrashReporter:
    def __init__(self, window: QWidget, log_folder: Path, record: Callable[[], str]) -> None:
        self._window, self._log_path, self._record = window, log_folder / LOG_NAME, record
        self._is_showing = False

    def install(self) -> None:
        sys.excepthook = self.report

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        log.error("Unexpected exception", exc_info=(kind, error, trace))
        if self._is_showing:  # One that recurs with each frame would bury the screen.
            return
        self._is_showing = True
        dialog = Dialog(self._window, tr("Something went wrong"))
        advice = tr("You can play on. To report the fault, send the match record and this log:")
        dialog.fill(
            label(tr("Something went wrong"), "heading"),
            label(f"{kind.__name__}: {error}"[:300], "quiet", wrap=True),
            label(f"{advice}\n{self._log_path}", wrap=True),
            row(
                button(tr("Copy the Match Record"), lambda: QApplication.clipboard().setText(self._record())),
                None,
                dialog.close_button(),
            ),
        )
        dialog.finished.connect(lambda: setattr(self, "_is_showing", False))
        dialog.open()
