"""A command that fails prints one line on stderr and returns an exit status."""

import os
import sys
from pathlib import Path
from typing import TextIO

NOT_WRITTEN = 1
BAD_INPUT = 2


class InputError(Exception):
    """The command's input is bad. The message names the file, the place and the cause."""


def report(error: Exception, status: int = BAD_INPUT) -> int:
    if sys.stderr is not None:
        try:
            print("tressette:", *str(error).splitlines(), file=sys.stderr, flush=True)
        except OSError:
            abandon(sys.stderr)
    return status


def abandon(stream: TextIO) -> None:
    """Point a broken stream at the null device, or Python's last flush would fail and change the exit status."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def without_qt(error: ImportError) -> InputError:
    return InputError(f"Qt could not be loaded: {error}. docs/guide/installing.md lists the system libraries it needs")
