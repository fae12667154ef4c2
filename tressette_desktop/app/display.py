"""This module says in one line that no window can be opened, where Qt would abort with advice to reinstall."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

from tressette_desktop.app.missing_libraries import debian_package, missing_for

_BAD_INPUT = 2
_NOT_LOADED = re.compile(r'Could not load the Qt platform plugin "([\w-]+)"')


@contextmanager
def refusing_without_display() -> Iterator[None]:
    """Wrap the making of the application. Qt aborts as soon as the handler returns, so no exception can get out."""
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
    for platform in _NOT_LOADED.findall(" ".join(messages)):
        if missing := missing_for(platform):
            packages = " ".join(map(debian_package, missing))
            return f"this system lacks {', '.join(missing)}. On Debian or Ubuntu, run: sudo apt install {packages}"
    # Qt names xcb-cursor whatever went wrong.
    return " ".join(next(message for message in messages if "xcb-cursor" not in message).split())
