"""This module opens the program's window, and ends it cleanly."""

import os
import sys
from contextlib import closing
from functools import partial

from PySide6.QtCore import Qt

from tressette_desktop.app.crash_report import CrashReporter
from tressette_desktop.app.hand_over import Listener, own_or_hand_over
from tressette_desktop.app.launch import Launch
from tressette_desktop.app.main_window import MainWindow
from tressette_desktop.app.qt_application import Application, create_application
from tressette_desktop.app.termination import save_when_terminated
from tressette_desktop.controller.settings import Settings
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.storage.log_file import start_logging
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.kit.dialog import dismiss_dialogs
from tressette_desktop.ui.kit.language import install_language


def run(launch: Launch) -> int:
    """Run the window on the player's profile, or pass the launch on to the window that has it. Return the status."""
    application, profile = create_application(), Profile.for_user()
    if not own_or_hand_over(profile, launch):
        return 0
    with closing(profile), closing(Listener(profile)) as listener, closing(start_logging(profile.log_folder)):
        reporter = CrashReporter(profile.log_folder)
        reporter.install()
        window = new_window(profile, launch)
        reporter.show_over(window, partial(_record_on_table, window))
        save_when_terminated(window, window.save_guard.save_before_quitting)
        try:
            begin(window, launch)
        except Exception:
            sys.excepthook(*sys.exc_info())  # Qt sends one that arises in a slot there by itself.
        if reporter.has_seen_a_fault:
            _leave_the_match(window)
        if isinstance(application, Application):
            application.open_files_with(partial(window.navigator.go, "open_record"))
        listener.serve_with(partial(serve_later_launch, window))
        status = application.exec()
        listener.close()  # A later launch must wait for the lock from here on.
        window.save_guard.quit_anyway()  # The loop can also be ended from outside, with nobody there to ask.
    return status


def new_window(profile: Profile, launch: Launch) -> MainWindow:
    """Build the window, without showing it. The profile must be open."""
    install_language(launch.language or "system")
    settings = Settings(profile)
    if not launch.language and settings.now.language != "system":
        install_language(settings.now.language)
    window = MainWindow(settings, profile)
    _resize(window, launch)
    window.fit_screen(window.screen().availableSize())
    return window


def begin(window: MainWindow, launch: Launch) -> None:
    """Show the window on the match that the launch asks for, or else on the player's own, Home or the welcome."""
    wants_another_game = launch.variant not in (None, *window.matches.names_of_unfinished)
    if not launch.file and (wants_another_game or launch.seed is not None):
        window.matches.start(window.settings.now.rules(launch.variant), seed=launch.seed)
    elif not launch.file and _is_first_launch(window):
        window.settings.update(is_new=True)
        window.navigator.go("welcome")
    else:
        window.navigator.go("match")
    window.show()
    if launch.file:
        window.navigator.go("open_record", launch.file)


def serve_later_launch(window: MainWindow, launch: Launch) -> None:
    """Do what that launch would have done, and come to the front. One that asks for nothing disturbs nothing."""
    if launch.language:
        window.speak(launch.language)
    _resize(window, launch)
    if launch.file or launch.variant or launch.seed is not None:
        dismiss_dialogs(window)
        begin(window, launch)
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()


def _is_first_launch(window: MainWindow) -> bool:
    """A player who has a profile from before is not asked, and neither is one who has begun a match meanwhile."""
    session, settings = window.session, window.settings
    has_played = session.match is not None or os.path.lexists(session.history.archive.folder.path)
    return not has_played and (settings.now.is_new or settings.is_fresh)


def _resize(window: MainWindow, launch: Launch) -> None:
    if launch.size:
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(*launch.size)


def _leave_the_match(window: MainWindow) -> None:
    """Put a match that fails to resume with the unfinished ones, or the same fault would meet every launch."""
    window.stage.clear_cards()  # This comes first, since the fault may lie in showing them.
    window.navigator.clear_stage()
    window.session.leave()
    window.navigator.go("home")
    window.show()


def _record_on_table(window: MainWindow) -> MatchRecord | None:
    screen = window.navigator.screen
    match = screen.match if screen else window.session.match
    return match.record if match else None
