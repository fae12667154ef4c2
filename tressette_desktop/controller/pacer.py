"""The pacer is the one queue that shows steps, at the player's tempo."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.controller.tempo import Tempo

_DEALING = {Beat.GATHER, Beat.RIFFLE, Beat.DEAL}
_PAUSES = {Beat.HOLD, Beat.ACCUSO, Beat.SAY, Beat.SHOW, Beat.REVEAL, Beat.SHOW_DRAW, Beat.FEAT, Beat.VICTORY}


class Pacer(QObject):
    stepped = Signal(Step)
    drained = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tempo = Tempo()
        self.current: Step | None = None
        self._queue: deque[Step] = deque()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._on_time)
        self._is_held = False

    @property
    def is_timing(self) -> bool:
        return self._timer.isActive()

    @property
    def is_idle(self) -> bool:
        return not self.is_timing and not self._is_held

    @property
    def is_on_last_step(self) -> bool:
        return not self._queue

    def show(self, steps: Iterable[Step]) -> None:
        """Drop whatever was waiting and start on these at once."""
        self._queue = deque(steps)
        self._advance()

    def stop(self) -> None:
        self._queue.clear()
        self._timer.stop()
        self.current = None

    def hold(self, is_held: bool) -> None:
        was_held, self._is_held = self._is_held, is_held
        if was_held and self.is_idle and self.current:
            self._advance()

    def skip(self) -> bool:
        """Cut short a pause or the dealing. Return False if there is neither."""
        if self._is_held or not self.is_timing or self.current is None or self.current.beat not in _PAUSES | _DEALING:
            return False
        while self._queue and self._queue[0].beat in _DEALING:
            self._queue.popleft()
        self._advance()
        return True

    def _on_time(self) -> None:
        if not self._is_held:
            self._advance()

    def _advance(self) -> None:
        if not self._queue:
            self._timer.stop()
            self.drained.emit()
            return
        self.current = self._queue.popleft()
        self._timer.start(self.tempo.wait_ms(self.current))
        self.stepped.emit(self.current)
