"""Standard output is wrapped, so that its failure is noticed and not mistaken for another file's."""

import errno
import io
import sys
from typing import TextIO

from tressette_desktop.cli.errors import abandon

# Windows calls a pipe with no reader an invalid argument.
_READER_LEFT = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class OutputError(Exception):
    """Standard output cannot be written. This is not an OSError, which argparse would swallow."""

    def __init__(self, cause: object, *, has_reader_left: bool = False) -> None:
        super().__init__(f"standard output cannot be written: {cause}")
        self.has_reader_left = has_reader_left


class CheckedOutput:
    """This stands in for `sys.stdout`, which is None if it was closed before the program began."""

    def __init__(self, stream: TextIO | None) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A file's name may not fit the console's encoding.
        self._stream = stream

    def write(self, text: str) -> int:
        if self._stream is None:
            raise OutputError("it is closed")
        try:
            written = self._stream.write(text)
            if "\n" in text:
                self._stream.flush()
        except OSError as error:
            abandon(self._stream)
            raise OutputError(error.strerror or error, has_reader_left=error.errno in _READER_LEFT) from None
        return written

    def flush(self) -> None:
        """Do nothing, since `write` flushes every line."""
