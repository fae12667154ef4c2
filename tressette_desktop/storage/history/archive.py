"""The archive has one record file for each ending of a match. A file is never changed."""

import json
import os
import re
from typing import NamedTuple

from tressette_desktop.base.json_input import check_header
from tressette_desktop.base.refusals import IllegalError, UnreadableError
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import SUFFIX, record_from_json, record_text
from tressette_desktop.storage import order as ordering
from tressette_desktop.storage.files import move
from tressette_desktop.storage.folder import Folder
from tressette_desktop.storage.history.entry import STORED_FIELDS, YEAR_3000, Entry, is_sound, play_digest
from tressette_desktop.storage.profile import Profile

_RESULT_FORMAT, _RESULT_VERSION, _RESULT_SUFFIX = "tressette-result", 1, ".json"
_CLEARED_SUFFIX = ".cleared"
_NAME = re.compile(rf"({ordering.PATTERN})_(\d{{1,11}})_([0-9a-f]{{32}})(?:\{SUFFIX}|\{_RESULT_SUFFIX})")


class MatchFile(NamedTuple):
    """This is the parsed name of a match's file. These sort in the order in which the matches ended."""

    order: str
    finished: int
    """The time is in seconds since 1970, by the computer's clock."""
    digest: str
    name: str

    @staticmethod
    def named(name: str) -> "MatchFile | None":
        found = _NAME.fullmatch(name)
        return MatchFile(found[1], min(int(found[2]), YEAR_3000 - 1), found[3], name) if found else None

    @property
    def has_cards(self) -> bool:
        """Return whether the file is a record. A match whose record was lost to damage has only its result."""
        return self.name.endswith(SUFFIX)


class Archive:
    """Every method but `add` and `add_result` raises OSError while the folder cannot be read."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.folder = Folder(profile, profile.data_folder / "matches")
        self._listing: set[str] | None = None
        self._by_digest: dict[str, MatchFile] = {}

    def files(self) -> list[MatchFile]:
        """Return the matches' files, oldest first."""
        return sorted(self._files().values())

    def cleared(self) -> set[str]:
        """Return the digests of the matches that the player has deleted."""
        return {name.removesuffix(_CLEARED_SUFFIX) for name in self.folder.names() if name.endswith(_CLEARED_SUFFIX)}

    def knows(self, digest: str) -> bool:
        """Return whether this ending is kept, or was until the player deleted it."""
        return digest in self._files() or digest + _CLEARED_SUFFIX in self.folder.names()

    def add(self, record: MatchRecord, finished: int, order: str = "") -> bool:
        """Keep a finished match unless this ending is known, and return whether it is safe on the disk.

        Unless an order is given, the match comes after all the others.
        """
        return self._add(play_digest(record), finished, order, SUFFIX, record_text(record))

    def add_result(self, entry: Entry, order: str) -> bool:
        """Keep what is known of a match whose record is lost."""
        fields = {"format": _RESULT_FORMAT, "version": _RESULT_VERSION} | dict(zip(STORED_FIELDS, entry, strict=False))
        return self._add(entry.play_digest, entry.finished, order, _RESULT_SUFFIX, json.dumps(fields) + "\n")

    def match_in(self, file: MatchFile) -> Match | None:
        return self.folder.read(file.name, finished_match) if file.has_cards else None

    def record_in(self, file: MatchFile) -> MatchRecord | None:
        """Read a record without checking its plays, which is much quicker."""
        return self.folder.read(file.name, record_from_json) if file.has_cards else None

    def result_in(self, file: MatchFile) -> Entry | None:
        return self.folder.read(file.name, _result)

    def clear(self) -> None:
        """Delete every match. An empty file stays for each, so that no copy of it is entered again."""
        self._profile.check_writable()
        try:
            for file in self.files():
                if self.folder.waiting.pop(file.name, None) is None:
                    emptied = move(self.folder.path / file.name, self.folder.path / (file.digest + _CLEARED_SUFFIX))
                    os.truncate(emptied, 0)
                else:
                    self.note_cleared(file.digest)
        finally:
            self.folder.list_again()

    def note_cleared(self, digest: str) -> None:
        self.folder.add(digest + _CLEARED_SUFFIX, "")

    def _add(self, digest: str, finished: int, order: str, suffix: str, text: str) -> bool:
        try:
            files = self._files()
            if self.knows(digest):
                name = files[digest].name if digest in files else ""
                return name not in self.folder.waiting or self.folder.add(name, text)
        except OSError as error:
            self._profile.warn_of_disk(self.folder.path, error, folder=self.folder.path)
            return False
        order = order or ordering.next_order(file.order for file in files.values())
        finished = min(max(finished, 0), YEAR_3000 - 1)
        file = files[digest] = MatchFile(order, finished, digest, f"{order}_{finished}_{digest}{suffix}")
        return self.folder.add(file.name, text)

    def _files(self) -> dict[str, MatchFile]:
        """Map each digest to its file. The names are parsed again only when the folder has been listed again."""
        if (names := self.folder.names()) is not self._listing:
            found = filter(None, map(MatchFile.named, sorted(names, reverse=True)))
            self._listing = names
            self._by_digest = {file.digest: file for file in found if file.digest + _CLEARED_SUFFIX not in names}
        return self._by_digest


def finished_match(data: object) -> Match:
    """Read a record, check every play, and refuse it unless the match is over."""
    match = Match(record_from_json(data))
    if not match.winners:
        raise IllegalError(tr("the match is not over"))
    if match.notes.is_study:
        raise IllegalError(tr("it was entered in Study, and not played here"))
    return match


def _result(data: object) -> Entry:
    fields = check_header(data, _RESULT_FORMAT, _RESULT_VERSION)
    entry = Entry(*(fields.get(name) for name in STORED_FIELDS))  # type: ignore[arg-type]
    if not (is_sound(entry) and all(map(_fits_sqlite, entry))):
        raise UnreadableError(tr("its content is not a match history"))
    return entry


def _fits_sqlite(value: object) -> bool:
    if isinstance(value, str):
        return value == value.encode(errors="replace").decode()
    return isinstance(value, int | float) and abs(value) < 2**63
