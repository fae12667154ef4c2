"""The progress bar appears only on a terminal."""

from contextlib import suppress
from typing import TextIO

WIDTH = 30


class ProgressBar:
    def __init__(self, stream: TextIO | None, total: int) -> None:
        self._terminal = stream if stream is not None and stream.isatty() else None
        self._total = total
        self._shown = ""
        self.show(0)

    def show(self, done: int) -> None:
        self._draw(f"[{'#' * (WIDTH * done // self._total):<{WIDTH}}] {100 * done // self._total}% of {self._total}")

    def close(self) -> None:
        """Leave the line empty for whatever is printed next."""
        self._draw(" " * len(self._shown))

    def _draw(self, text: str) -> None:
        if self._terminal and text != self._shown:
            with suppress(OSError):  # The terminal may have been closed.
                print(text, end="\r", file=self._terminal, flush=True)
            self._shown = text
