"""`--autoplay`: the computer takes the human's seat and plays one match through the real window."""

import json
import sys
from pathlib import Path
from threading import Event
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer

from tressette_desktop.app.main_window import MainWindow
from tressette_desktop.bots.api import DEFAULT_LEVEL
from tressette_desktop.controller.bot_turns import bot_action
from tressette_desktop.controller.controller import Phase
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.record_format import score_to_json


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
        window.director.state_changed.connect(self._next_action.start)
        if controller := window.director.controller:
            controller.stepped.connect(self._on_step)

    def _act(self) -> None:
        controller, stage = self._window.director.controller, self._window.stage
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
        picture = step.picture
        if step.beat is Beat.SORT:
            self._shoot("1-fresh-deal")
        elif step.beat is Beat.PLAY and picture.tricks and len(picture.trick) == len(picture.seats) - 1:
            self._shoot("2-mid-trick")

    def _finish(self) -> None:
        self._window.director.state_changed.disconnect(self._next_action.start)
        self._shoot("4-match-end")
        assert self._window.director.screen
        print(json.dumps(score_to_json(self._window.director.screen.match)), flush=True)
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
