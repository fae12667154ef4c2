"""Starting the program's window, and ending it cleanly."""

import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tressette_desktop.controller.settings import Settings
from tressette_desktop.frozen import frozen
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.storage.log_file import start_logging
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.language import install_language
from tressette_desktop.ui.shell.last_picture import LastPicture
from tressette_desktop.ui.shell.main_window import MainWindow
from tressette_desktop.ui.shell.qt_application import Application, create_application
from tressette_desktop.ui.shell.start_up import resume_collecting
from tressette_desktop.ui.shell.termination import save_when_terminated


@frozen
class Launch:
    """The command line."""

    file: Path | None = None
    variant: str | None = None
    seed: int | None = None
    language: str | None = None
    autoplay: bool = False
    screenshots: Path | None = None
    size: tuple[int, int] | None = None


def open_window(profile: Profile, launch: Launch) -> MainWindow:
    """The profile must be open."""
    window = _new_window(profile, launch)
    window.furnish(profile)
    _begin(window, launch)
    return window


def run(launch: Launch) -> int:
    application = create_application()
    if not launch.autoplay:
        return _run_on(Profile.for_user(), application, launch)
    import tempfile

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        return _run_on(Profile.in_folder(Path(folder)), application, launch)


def _new_window(profile: Profile, launch: Launch) -> MainWindow:
    install_language(launch.language or "system")
    settings = Settings(profile)
    if not launch.language and settings.now.language != "system":
        install_language(settings.now.language)
    if launch.autoplay:
        settings.update(speed="instant", hold_ms=0, muted=True)
    window = MainWindow(settings, LastPicture(profile, settings, repr((launch.language, launch.size))))
    if launch.size:
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(*launch.size)
    if launch == Launch(language=launch.language, size=launch.size):
        window.show_last_picture()
    return window


def _begin(window: MainWindow, launch: Launch) -> None:
    director = window.director
    wants_another_game = launch.variant not in (None, *director.unfinished_game)
    if not launch.file and (wants_another_game or launch.seed is not None or launch.autoplay):
        director.start(window.settings.now.rules(launch.variant), seed=launch.seed)
    else:
        director.resume()
    window.reveal()
    if launch.file:
        director.open_file(launch.file)


def _run_on(profile: Profile, application: QApplication, launch: Launch) -> int:
    handler = start_logging(profile.log_folder)
    profile.open()
    window = _new_window(profile, launch)
    from tressette_desktop.ui.shell.crash_report import CrashReporter

    reporter = CrashReporter(profile.log_folder)
    if not launch.autoplay:
        reporter.install()
    window.furnish(profile)
    reporter.show_over(window, lambda: _record_on_table(window))
    save_when_terminated(window, window.keeper.save_before_quitting)
    try:
        _begin(window, launch)
    except Exception:
        if launch.autoplay:
            raise
        sys.excepthook(*sys.exc_info())  # Qt sends one that arises in a slot there by itself.
    if reporter.has_seen_a_fault:
        window.director.leave_match()  # Or the same fault would meet every launch.
        window.reveal()
    window.stage.view.first_painted.connect(resume_collecting)
    if isinstance(application, Application):
        application.open_files_with(window.director.open_file)
    if launch.autoplay:
        from tressette_desktop.ui.shell.autoplay import Autoplay

        Autoplay(window, launch.screenshots)
    status = application.exec()
    window.keeper.quit_anyway()  # The loop can also be ended from outside, with nobody there to ask.
    profile.close()
    handler.close()
    return status


def _record_on_table(window: MainWindow) -> MatchRecord | None:
    screen = window.director.screen
    match = screen.match if screen else window.director.session.match
    return match.record if match else None
