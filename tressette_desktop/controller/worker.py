"""Run work off the interface thread, and drop its result once that is no longer wanted."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class Worker(QObject):
    """A worker runs one job at a time. The job gets an Event that is set when it should give up."""

    _finished = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._stop = Event()
        self._wanted: tuple[Future[Any], Callable[[Any], None], Callable[[], None] | None] | None = None
        self._is_closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._wanted is not None

    def start(
        self, job: Callable[[Event], T], done: Callable[[T], None], failed: Callable[[], None] | None = None
    ) -> None:
        """Replace any earlier job. `done` runs on the interface thread.

        A job's exception is raised there too, after `failed` has released whatever was waiting for the result.
        """
        self.cancel()
        if self._is_closed:
            return
        self._stop = Event()
        future = self._thread.submit(job, self._stop)
        self._wanted = future, done, failed
        future.add_done_callback(self._finished.emit)

    def cancel(self) -> None:
        self._stop.set()
        if self._wanted:
            self._wanted[0].cancel()
        self._wanted = None

    def finish(self) -> None:
        """Block until the job, and any that its result starts, has been delivered."""
        while self._wanted:
            self._deliver(self._wanted[0])

    def close(self) -> None:
        """Stop the thread. Call this before the owner goes, because the thread must not outlive this object."""
        self._is_closed = True
        self.cancel()
        self._thread.shutdown()

    def _deliver(self, future: Future[Any]) -> None:
        if self._wanted and self._wanted[0] is future:
            (_, done, failed), self._wanted = self._wanted, None
            if failed and future.exception():
                failed()
            done(future.result())
