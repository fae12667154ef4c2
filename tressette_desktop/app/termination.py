"""The game makes a last save when the system, rather than the player, ends it."""

import os
import signal
import sys
from collections.abc import Callable
from types import FrameType

from PySide6.QtCore import QObject, QSocketNotifier


def save_when_terminated(owner: QObject, save: Callable[[], None]) -> None:
    """The program still ends by the signal. If the window is stuck, a second one ends it at once."""
    if sys.platform == "win32":  # It sends no such signal: logging off closes the window.
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never let Python's handler run.
        return

    def stand_down(number: int, _frame: FrameType | None) -> None:
        signal.signal(number, signal.SIG_DFL)

    def save_and_end() -> None:
        number = os.read(reader, 1)[0]
        try:
            save()
        finally:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    # A handler could run in mid-move, and not at all while Qt waits. The pipe brings the signal to the event loop.
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)
    QSocketNotifier(reader, QSocketNotifier.Type.Read, owner).activated.connect(lambda: save_and_end())
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, stand_down)
