"""The shelf is the folder of unfinished matches: those that the player left for another."""

import contextlib
import hashlib
import json
import os
from pathlib import Path

from tressette_desktop.base.json_input import parse_json
from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import SUFFIX, record_from_json, record_text
from tressette_desktop.rules.rewind import is_beginning_of
from tressette_desktop.storage.files import move, names_in
from tressette_desktop.storage.profile import Profile


class Shelf:
    """A file is named by its content, so no match ever replaces another."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.folder = profile.data_folder / "unfinished"
        self._outdated: set[Path] = set()
        self._kept: list[MatchRecord] = []

    @property
    def needs_sweeping(self) -> bool:
        return bool(self._outdated or self._kept)

    def path_for(self, record: MatchRecord) -> Path:
        return self._path_for_text(record_text(record))

    def put(self, record: MatchRecord) -> Path | None:
        """Write a record to the shelf, and return its path, or None if it could not be written."""
        text = record_text(record)
        path = self._path_for_text(text)
        if not self._profile.write(path, text, place=self.folder):
            return None
        self._outdated.discard(path)
        return path

    def take_in(self, path: Path) -> bool:
        """Move a file to the shelf without reading it, and return whether that succeeded."""
        try:
            self._profile.check_writable()
            self.folder.mkdir(exist_ok=True)
            move(path, self.folder / f"{os.urandom(8).hex()}{SUFFIX}")
        except OSError:
            return False
        return True

    def paths(self) -> list[Path]:
        """List the shelf's files, the latest first. Raises OSError."""
        found = (self.folder / name for name in names_in(self.folder) if name.endswith(SUFFIX))
        files = (path for path in found if path not in self._outdated and not path.is_dir())
        return sorted(files, key=_modified, reverse=True)

    def retire(self, path: Path) -> None:
        """Stop listing a file whose match is safe elsewhere. The next successful `sweep` deletes it."""
        self._outdated.add(path)

    def retire_beginnings_of(self, kept: MatchRecord) -> None:
        """Retire every earlier state of this match. A line that went another way stays."""
        self._kept.append(kept)

    def sweep(self) -> None:
        for kept in list(self._kept):
            with contextlib.suppress(OSError):
                found = ((path, _record_with(path, kept.notes.match_id)) for path in self.paths())
                self._outdated.update(path for path, record in found if record and is_earlier_state(record, kept))
                self._kept.remove(kept)
        for path in list(self._outdated):
            with contextlib.suppress(OSError):
                self._profile.remove(path)
                self._outdated.remove(path)

    def _path_for_text(self, text: str) -> Path:
        return self.folder / f"{hashlib.sha256(text.encode()).hexdigest()[:16]}{SUFFIX}"


def _modified(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def is_earlier_state(record: MatchRecord, later: MatchRecord) -> bool:
    return record.notes.match_id == later.notes.match_id and is_beginning_of(record, later)


def is_part_of(path: Path, occasion: str) -> bool:
    """Return whether the record in this file belongs to this day or tournament round. Raises OSError."""
    record = _record_with(path, occasion)
    return record is not None and record.notes.occasion == occasion


def _record_with(path: Path, text: str) -> MatchRecord | None:
    """Read a record if it holds this text. Looking for the text first spares parsing every other match."""
    try:
        data = path.read_bytes()
        return record_from_json(parse_json(data)) if json.dumps(text).encode() in data else None
    except (FileNotFoundError, RefusalError):
        return None
