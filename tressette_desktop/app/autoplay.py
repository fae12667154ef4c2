"""With `--autoplay`, the computer takes the player's seat and plays one match through the real window."""

import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from threading import Event
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer

from tressette_desktop.app.application import begin, new_window
from tressette_desktop.app.launch import Launch
from tressette_desktop.app.main_window import MainWindow
from tressette_desktop.app.qt_application import create_application
from tressette_desktop.app.termination import save_when_terminated
from tressette_desktop.bots.api import DEFAULT_LEVEL
from tressette_desktop.controller.bot_turns import bot_action
from tressette_desktop.controller.controller import Phase
from tressette_desktop.controller.settings import Settings
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.record_format import score_to_json
from tressette_desktop.storage.profile import Profile


def run_autoplay(launch: Launch, screenshots: Path | None) -> int:
    """Play on a throwaway profile, print the score and return the exit status."""
    application = create_application()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        profile = Profile.in_folder(Path(folder))
        Settings(profile).update(speed="instant", hold_ms=0, muted=True)
        window = new_window(profile, launch)
        save_when_terminated(window, window.save_guard.save_before_quitting)
        begin(window, replace(launch, variant=launch.variant or window.settings.now.variant))
        Autoplay(window, screenshots)
        status = application.exec()
        window.save_guard.quit_anyway()
    return status


class Autoplay(QObject):
    def __init__(self, window: MainWindow, folder: Path | None) -> None:
        super().__init__(window)
        self._window, self._folder = window, folder
        self._taken: set[str] = set()
        self._status = 0
        self._next_action = QTimer(self, singleShot=True)
        self._next_action.timeout.connect(self._act)
        self._next_action.start()
        sys.excepthook = self._fail
        window.navigator.state_changed.connect(self._next_action.start)
        if controller := window.navigator.controller:
            controller.stepped.connect(self._on_step)

    def _act(self) -> None:
        controller, stage = self._window.navigator.controller, self._window.stage
        if controller is None:  # A finished record opens in review.
            self._finish()
        elif position := controller.position:
            action = bot_action(position, DEFAULT_LEVEL, Event())
            (controller.act if stage.awaited.sheet else stage.hand.attempt)(action)
        elif controller.phase is Phase.NEXT_DEAL and stage.awaited.sheet:
            self._shoot("3-deal-score")
            stage.awaited.sheet.buttons[-1].click()
        elif controller.phase is Phase.MATCH_OVER:
            self._finish()

    def _on_step(self, step: Step) -> None:
        snapshot = step.snapshot
        if step.beat is Beat.SORT:
            self._shoot("1-fresh-deal")
        elif step.beat is Beat.PLAY and snapshot.tricks and len(snapshot.trick) == len(snapshot.seats) - 1:
            self._shoot("2-mid-trick")

    def _finish(self) -> None:
        self._window.navigator.state_changed.disconnect(self._next_action.start)
        self._shoot("4-match-end")
        assert self._window.navigator.screen
        print(json.dumps(score_to_json(self._window.navigator.screen.match)), flush=True)
        QCoreApplication.exit(self._status)

    def _shoot(self, name: str) -> None:
        if self._folder is None or name in self._taken:
            return
        self._taken.add(name)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._window.grab()  # Painting is what asks for the cards on a sheet.
        self._window.stage.view.finish_drawing()
        if not self._window.grab().save(str(path := self._folder / f"{name}.png")):
            print(f"tressette: {path}: cannot be written", file=sys.stderr)
            self._status = 2

    def _fail(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        QCoreApplication.exit(1)
