"""The folder of matches that were left for another."""

import contextlib
import hashlib
import json
import os
from pathlib import Path

from tressette_desktop.json_input import parse_json
from tressette_desktop.refusals import RefusalError
from tressette_desktop.rules.record import MatchNotes, MatchRecord
from tressette_desktop.rules.record_format import SUFFIX, head_from_json, record_text
from tressette_desktop.storage.files import move, names_in
from tressette_desktop.storage.profile import Profile


class Shelf:
    """A file is named by its content, so no match ever replaces another and several windows can share the folder."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.folder = profile.data_folder / "unfinished"
        self._outdated: set[Path] = set()
        self._ended: set[str] = set()

    @property
    def needs_sweeping(self) -> bool:
        return bool(self._outdated or self._ended)

    def path_for(self, record: MatchRecord) -> Path:
        return self._path_for_text(record_text(record))

    def put(self, record: MatchRecord) -> Path | None:
        """None if it could not be written."""
        text = record_text(record)
        path = self._path_for_text(text)
        if not self._profile.add(path, text, place=self.folder):
            return None
        self._outdated.discard(path)
        self._ended.discard(record.notes.match_id)  # Its end was undone.
        return path

    def take_in(self, path: Path) -> bool:
        """Move a file here unread. Whether it could be done."""
        try:
            self.folder.mkdir(exist_ok=True)
            move(path, self.folder / f"{os.urandom(8).hex()}{SUFFIX}")
        except OSError:
            return False
        return True

    def paths(self) -> list[Path]:
        """The latest first. Raises OSError."""
        found = (self.folder / name for name in names_in(self.folder) if name.endswith(SUFFIX))
        files = (path for path in found if path not in self._outdated and not path.is_dir())
        return sorted(files, key=_modified, reverse=True)

    def retire(self, path: Path) -> None:
        """Its match is safe elsewhere. It is listed no more, and goes with the first `sweep` that the disk allows."""
        self._outdated.add(path)

    def retire_copies(self, match_id: str) -> None:
        self._ended.add(match_id)

    def sweep(self) -> None:
        for match_id in list(self._ended):
            with contextlib.suppress(OSError):
                self._outdated.update(path for path in self.paths() if _holds(path, match_id))
                self._ended.remove(match_id)
        for path in list(self._outdated):
            with contextlib.suppress(OSError):
                path.unlink(missing_ok=True)
                self._outdated.remove(path)

    def _path_for_text(self, text: str) -> Path:
        return self.folder / f"{hashlib.sha256(text.encode()).hexdigest()[:16]}{SUFFIX}"


def _modified(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def is_part_of(path: Path, occasion: str) -> bool:
    """Raises OSError."""
    return _notes_if_they_have(path, occasion).occasion == occasion


def _holds(path: Path, match_id: str) -> bool:
    return _notes_if_they_have(path, match_id).match_id == match_id


def _notes_if_they_have(path: Path, text: str) -> MatchNotes:
    """Else empty ones. Looking for the text first spares parsing every other match."""
    try:
        data = path.read_bytes()
        return head_from_json(parse_json(data))[0].notes if json.dumps(text).encode() in data else MatchNotes()
    except (FileNotFoundError, RefusalError):
        return MatchNotes()
