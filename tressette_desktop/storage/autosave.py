"""The match in progress, saved after every action, and the unfinished ones that were put aside for another."""

import contextlib
import hashlib
from collections.abc import Iterator
from pathlib import Path

from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import SUFFIX, load_match, record_text
from tressette_desktop.storage.profile import Profile


class Autosave:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.path = profile.data_folder / f"autosave{SUFFIX}"
        self._shelf = profile.data_folder / "unfinished"

    def load(self) -> Match | None:
        return self._profile.read(self.path, load_match)

    def save(self, match: Match) -> bool:
        return self._profile.write(self.path, record_text(match.record))

    def shelve(self, match: Match) -> None:
        """Named by its content, so that no match on the shelf ever replaces another."""
        text = record_text(match.record)
        self._profile.write(self._shelf / f"{hashlib.sha256(text.encode()).hexdigest()[:16]}{SUFFIX}", text)

    def shelved(self) -> Iterator[tuple[Path, Match]]:
        """The latest first, each read only when reached."""
        paths = []
        with contextlib.suppress(OSError):
            paths = sorted(self._shelf.glob(f"*{SUFFIX}"), key=lambda path: path.stat().st_mtime_ns, reverse=True)
        for path in paths:
            if ".kept-" not in path.name and (match := self._profile.read(path, load_match)):
                yield path, match

    def unshelve(self, path: Path, match: Match) -> None:
        """The shelf's copy goes only once the match is safe as the one in progress."""
        if self.save(match):
            with contextlib.suppress(OSError):
                path.unlink()
