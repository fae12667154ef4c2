"""While the player reads a page, the other features are imported, so that the first visit to each is quick too."""

import gc
import sys
from collections.abc import Callable
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from tressette_desktop.app.routes import ROUTES, WARM_UPS, module_of

_PAUSE_MS = 100
"""The window answers between one feature and the next."""


class Preloader(QObject):
    def __init__(self, parent: QObject, is_at_leisure: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._is_at_leisure = is_at_leisure
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._load_one)

    @property
    def missing(self) -> list[str]:
        return [name for name in map(module_of, ROUTES) if name not in sys.modules]

    def go_on(self) -> None:
        if self._is_at_leisure() and self.missing:
            self._pause.start()

    def _load_one(self) -> None:
        if self._is_at_leisure() and (missing := self.missing):
            import_module(missing[0])
            if not self.missing:
                for warm_up in WARM_UPS:
                    warm_up()
            gc.freeze()  # Or each full collection would search the modules, which takes three frames.
            self.go_on()
