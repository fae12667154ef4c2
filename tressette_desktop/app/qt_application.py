"""This module makes and sets up the program's one QApplication."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from tressette_desktop import APP_NAME, __version__
from tressette_desktop.app.display import refusing_without_display

_STYLE = "Fusion"
"""Fusion is the one style that takes a palette alike on every system."""


class Application(QApplication):
    def __init__(self) -> None:
        self._early_files: list[Path] = []
        self._open_file: Callable[[Path], None] = self._early_files.append
        with refusing_without_display():
            # macOS sends any argument that Qt has not seen again, as a file to open.
            super().__init__([*sys.argv, "-style", _STYLE])

    def open_files_with(self, open_file: Callable[[Path], None]) -> None:
        self._open_file = open_file
        for path in self._early_files:
            open_file(path)

    def event(self, event: QEvent) -> bool:
        # macOS hands over a double-clicked record this way, not on the command line.
        if isinstance(event, QFileOpenEvent):
            self._open_file(Path(event.file()))
            return True
        return super().event(event)


def create_application() -> QApplication:
    """Make the application unless there is one, and set it up."""
    # Handing small fills to Qt's thread pool costs more than it saves, and waits on any core that a bot is using.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    application = QApplication.instance() or Application()
    assert isinstance(application, QApplication)
    if not isinstance(application, Application):
        application.setStyle(_STYLE)  # Slower than naming it at the start.
    application.setApplicationName(APP_NAME)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_NAME)
    # On macOS, Tab would otherwise skip whatever a click does not focus too.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    return application
