"""Finished matches that the history could not take yet. Each waits in a file of its own, named by when it ended."""

import contextlib
import re
import time
from collections.abc import Iterator
from pathlib import Path

from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import SUFFIX, load_match, record_text
from tressette_desktop.storage.files import names_in
from tressette_desktop.storage.profile import Profile

_NAME = re.compile(rf"(\d{{12}})-\d+{re.escape(SUFFIX)}")


class HistoryQueue:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.folder = profile.data_folder / "finished"

    def put(self, match: Match, finished: int) -> bool:
        """`finished` is in seconds since 1970."""
        path = self.folder / f"{finished:012}-{time.time_ns()}{SUFFIX}"
        return self._profile.add(path, record_text(match.record), place=self.folder)

    def paths(self) -> list[Path]:
        """Oldest first. Raises OSError."""
        return [self.folder / name for name in names_in(self.folder) if _NAME.fullmatch(name)]

    def matches(self) -> Iterator[tuple[Path, Match, int]]:
        """Oldest first, each with the time of its end. Raises OSError."""
        for path in self.paths():
            if match := self._profile.read(path, load_match):
                yield path, match, int(path.name.partition("-")[0])

    def count(self) -> int:
        with contextlib.suppress(OSError):
            return len(self.paths())
        return 0
