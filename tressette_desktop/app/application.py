"""Starting the program's window, and ending it cleanly."""

import sys
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tressette_desktop.app.hand_over import Listener, Request, own_or_hand_over
from tressette_desktop.app.last_picture import LastPicture
from tressette_desktop.app.main_window import MainWindow
from tressette_desktop.app.qt_application import Application, create_application
from tressette_desktop.app.start_up import resume_collecting
from tressette_desktop.app.termination import save_when_terminated
from tressette_desktop.controller.settings import Settings
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.storage.log_file import start_logging
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.kit.language import install_language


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

    def as_request(self) -> Request:
        """Say what an open window is to do. It may have another working folder."""
        file = self.file and str(self.file.absolute())
        return {"file": file, "variant": self.variant, "seed": self.seed, "language": self.language, "size": self.size}

    @staticmethod
    def from_request(request: Request) -> "Launch":
        file, size = request["file"] and Path(request["file"]), request["size"] and tuple(request["size"])
        return Launch(file, request["variant"], request["seed"], request["language"], size=size)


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
    _size(window, launch)
    if launch == Launch(language=launch.language, size=launch.size):
        window.show_last_picture()
    return window


def _size(window: MainWindow, launch: Launch) -> None:
    if launch.size:
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(*launch.size)


def _wants_a_new_match(window: MainWindow, launch: Launch) -> bool:
    wants_another_game = launch.variant not in (None, *window.director.unfinished_game)
    return not launch.file and (wants_another_game or launch.seed is not None or launch.autoplay)


def _begin(window: MainWindow, launch: Launch) -> None:
    director = window.director
    if _wants_a_new_match(window, launch):
        director.start(window.settings.now.rules(launch.variant), seed=launch.seed)
    else:
        director.resume()
    window.reveal()
    if launch.file:
        director.open_file(launch.file)


def serve_later_launch(window: MainWindow, launch: Launch) -> None:
    """Do what that launch would have done, and come to the front. One that asks for nothing disturbs nothing."""
    if launch.language:
        window.speak(launch.language)
    _size(window, launch)
    if launch.file or launch.variant or launch.seed is not None:
        window.dialogs.close_all()
        _begin(window, launch)
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()


def _run_on(profile: Profile, application: QApplication, launch: Launch) -> int:
    if not own_or_hand_over(profile, launch.as_request()):
        return 0
    listener = Listener(profile)
    handler = start_logging(profile.log_folder)
    window = _new_window(profile, launch)
    from tressette_desktop.app.crash_report import CrashReporter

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
    listener.serve_with(lambda request: serve_later_launch(window, Launch.from_request(request)))
    if launch.autoplay:
        from tressette_desktop.app.autoplay import Autoplay

        Autoplay(window, launch.screenshots)
    status = application.exec()
    listener.close()
    window.keeper.quit_anyway()  # The loop can also be ended from outside, with nobody there to ask.
    profile.close()
    handler.close()
    return status


def _record_on_table(window: MainWindow) -> MatchRecord | None:
    screen = window.director.screen
    match = screen.match if screen else window.director.session.match
    return match.record if match else None
