"""Saying in one line that no window can be opened, where Qt would abort with advice to reinstall."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

_BAD_INPUT = 2


@contextmanager
def refusing_without_display() -> Iterator[None]:
    """For the making of the application. Qt aborts as soon as the handler returns, so no exception can get out."""
    messages: list[str] = []

    def note(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        messages.append(message)
        if kind is QtMsgType.QtFatalMsg:
            print(f"tressette: no window can be opened: {_cause(messages)}", file=sys.stderr, flush=True)
            os._exit(_BAD_INPUT)

    qInstallMessageHandler(note)
    try:
        yield
    finally:
        qInstallMessageHandler(None)
    for message in messages:
        print(message, file=sys.stderr)


def _cause(messages: list[str]) -> str:
    if any("could not connect to display" in message for message in messages):
        display = os.environ.get("DISPLAY")
        cause = f"the display {display} does not answer" if display else "there is no display"
        return f"{cause}. To run without one, set QT_QPA_PLATFORM=offscreen"
    return " ".join(messages[0].split())
