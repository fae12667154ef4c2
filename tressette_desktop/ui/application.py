"""Starting the program's window, and ending it cleanly."""

import os
import signal
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tressette_desktop import __version__
from tressette_desktop.controller.settings import Settings
from tressette_desktop.rules.record_format import record_text
from tressette_desktop.storage.log_file import start_logging
from tressette_desktop.storage.profile import APP_NAME, Profile
from tressette_desktop.ui.assets import asset
from tressette_desktop.ui.language import install_language
from tressette_desktop.ui.main_window import MainWindow


class NoDisplayError(Exception):
    """The message is for the player."""


@dataclass(frozen=True, slots=True)
class Launch:
    """The command line."""

    file: Path | None = None
    variant: str | None = None
    seed: int | None = None
    language: str | None = None
    autoplay: bool = False
    screenshots: Path | None = None
    size: tuple[int, int] | None = None


class _Application(QApplication):
    def __init__(self) -> None:
        self._early_files: list[Path] = []
        self._open_file: Callable[[Path], None] = self._early_files.append
        super().__init__(sys.argv[:1])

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
    # Handing small fills to Qt's thread pool costs more than it saves, and waits on any core that a bot is using.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    application = QApplication.instance() or _Application()
    assert isinstance(application, QApplication)
    application.setApplicationName(APP_NAME)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_NAME)
    application.setWindowIcon(QIcon(str(asset("icons", "tressette.svg"))))
    return application


def open_window(profile: Profile, launch: Launch) -> MainWindow:
    """The profile must be open."""
    install_language(launch.language or "system")
    settings = Settings(profile)
    if not launch.language and settings.now.language != "system":
        install_language(settings.now.language)
    if launch.autoplay:
        settings.update(speed="instant", hold_ms=0, muted=True)
    window = MainWindow(settings)
    if launch.size:
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(*launch.size)
    window.appear()
    window.furnish(profile)
    director = window.director
    wants_another_game = launch.variant not in (None, director.unfinished_variant)
    if not launch.file and (wants_another_game or launch.seed is not None or launch.autoplay):
        director.start(settings.now.rules(launch.variant), seed=launch.seed)
    else:
        director.resume()
    if launch.file:
        director.open_file(launch.file)
    return window


def run(launch: Launch) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never let Python's handler run. All is saved.
    application = create_application()
    if not launch.autoplay:
        return _run_on(Profile.for_user(), application, launch)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        return _run_on(Profile.in_folder(Path(folder)), application, launch)


def _run_on(profile: Profile, application: QApplication, launch: Launch) -> int:
    handler = start_logging(profile.log_folder)
    profile.open()
    window = open_window(profile, launch)
    if isinstance(application, _Application):
        application.open_files_with(window.director.open_file)
    if launch.autoplay:
        from tressette_desktop.ui.autoplay import Autoplay

        Autoplay(window, launch.screenshots)
    else:
        from tressette_desktop.ui.crash_report import CrashReporter

        director = window.director
        CrashReporter(
            window, profile.log_folder, lambda: record_text(director.screen.match.record) if director.screen else ""
        ).install()
    status = application.exec()
    window.close()
    profile.close()
    handler.close()
    return status
