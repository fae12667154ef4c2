"""This module lets a signal stop the arena without leaving behind the processes that it started."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_FROM_THE_TERMINAL = [getattr(signal, name) for name in ("SIGINT", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """The first signal exits through every `finally`, with a shell's status for it. Later ones let that finish."""
    has_begun = False

    def unwind(number: int, _frame: FrameType | None) -> None:
        nonlocal has_begun
        if not has_begun:
            has_begun = True
            raise SystemExit(128 + number)

    # What `nohup` or a shell's `&` has silenced stays silent.
    heard = [number for number in _FROM_THE_TERMINAL if signal.getsignal(number) is not signal.SIG_IGN]
    handlers = {number: signal.signal(number, unwind) for number in (signal.SIGTERM, *heard)}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
