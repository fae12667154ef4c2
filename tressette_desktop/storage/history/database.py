"""The history's SQLite file: opening it, and what to do when it is old, damaged, busy or cannot be written."""

import contextlib
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tressette_desktop.storage.files import cause_of, kept_name, move, replacing
from tressette_desktop.storage.history import schema as history_schema
from tressette_desktop.storage.history.salvage import Salvage, salvage
from tressette_desktop.storage.profile import Profile
from tressette_desktop.wording import tr, trn

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
FILE_NAME = "history.sqlite3"
_JOURNAL_ENDINGS = ("-journal", "-wal", "-shm")
_LOCK_WAIT_SECONDS = 0.1
"""Short, since the window waits too, and what fails is tried again."""
_BUSY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL}
_DISK_TROUBLE = {
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}
# SQLite's message may quote a damaged schema, and then fails to decode.
_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)


class UnavailableError(Exception):
    """The history cannot be had just now. The message is the cause."""

    def __init__(self, error: Exception) -> None:
        super().__init__(cause_of(error))
        self.is_busy = _code(error) in _BUSY


class Database:
    """Opened anew for each piece of work, so that no stale handle outlives a fault."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.path = profile.data_folder / FILE_NAME
        self._was_salvaged = False

    @property
    def is_writable(self) -> bool:
        return not self._profile.is_guest

    def read(self, work: Work[T]) -> T:
        """Raises UnavailableError. A file that needs mending and cannot be written is mended in memory."""
        try:
            return self._mending_if_needed(work, is_writing=False)
        except _FAILURES as error:
            raise UnavailableError(error) from error

    def write(self, work: Work[object]) -> bool:
        """`work` is one transaction. Whether it was done."""
        if not self.is_writable:
            return False
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._mending_if_needed(work, is_writing=True)
        except _FAILURES as error:
            if _code(error) not in _BUSY:
                self._profile.warn_of_disk(self.path, error)
            return False
        self._profile.note_success(self.path)
        return True

    def _mending_if_needed(self, work: Work[T], *, is_writing: bool) -> T:
        try:
            return self._run(work, is_writing=is_writing)
        except _FAILURES as error:
            # A file that fails again when fresh would otherwise be copied at every try, until the disk is full.
            if self._was_salvaged or not (_is_damage(error) or self._has_garbled_header(error)):
                raise
        with contextlib.closing(_empty()) as mended:
            found = salvage(self.path, mended)
            if self._tried(lambda: self._replace_damaged(mended, found), must_succeed=is_writing):
                return self._run(work, is_writing=is_writing)
            return work(mended)

    def _has_garbled_header(self, error: Exception) -> bool:
        """SQLite takes a file for read-only if the byte that says how to write it is one that it does not know."""
        return _code(error) == sqlite3.SQLITE_READONLY and self.path.read_bytes()[18:19] > b"\2"

    def _run(self, work: Work[T], *, is_writing: bool) -> T:
        with contextlib.closing(self._open(is_writing=is_writing)) as db, db:
            return work(db)

    def _open(self, *, is_writing: bool) -> sqlite3.Connection:
        if self.path.is_dir():
            self._profile.set_aside(self.path, tr("its content is not a match history"))
        if not is_writing and not self.path.exists():
            return _empty()
        with contextlib.ExitStack() as unless_returned:
            db = unless_returned.enter_context(contextlib.closing(_connect(self.path)))
            version = history_schema.version_of(db)
            if version > history_schema.VERSION:
                db.close()
                self._profile.set_aside(self.path, tr("it comes from a newer version of this program"))
                return self._open(is_writing=is_writing)
            if version < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchall():
                raise sqlite3.DatabaseError(tr("its content is not a match history"))
            if version < history_schema.VERSION and not self._tried(
                lambda: self._migrate(db, version), must_succeed=is_writing
            ):
                return _migrated_in_memory(db)
            unless_returned.pop_all()
        return db

    def _tried(self, mend: Callable[[], None], *, must_succeed: bool) -> bool:
        try:
            if self.is_writable:
                mend()
                return True
        except _FAILURES as error:
            if must_succeed or _is_damage(error):
                raise
        return False

    def _migrate(self, db: sqlite3.Connection, version: int) -> None:
        if version:
            kept = self.path.with_stem(f"{self.path.stem}.version-{version}")
            with contextlib.closing(_copy_of(db)) as old, replacing(kept) as copy:
                copy.write(old.serialize())
        history_schema.migrate(db)

    def _replace_damaged(self, mended: sqlite3.Connection, found: Salvage) -> None:
        """The damaged file stays in place until the mended one is whole, so a kill here only repeats the work."""
        kept = kept_name(self.path)
        with replacing(self.path) as file:
            file.write(mended.serialize())
            file.flush()
            with replacing(kept) as copy:
                copy.write(self.path.read_bytes())
            for ending in _JOURNAL_ENDINGS:  # SQLite finds a journal by its database's name.
                with contextlib.suppress(FileNotFoundError):
                    move(Path(f"{self.path}{ending}"), Path(f"{kept}{ending}"))
        self._was_salvaged = True
        self._profile.notify(lambda: _salvage_text(found, kept))


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    return not isinstance(error, OSError) and _code(error) not in _BUSY | _DISK_TROUBLE


def _connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS)
    db.text_factory = _text_or_bytes
    return db


def _text_or_bytes(data: bytes) -> str | bytes:
    """So that a garbled text spoils its own row, not the whole query."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data


def _empty() -> sqlite3.Connection:
    db = _connect(":memory:")
    history_schema.migrate(db)
    return db


def _copy_of(db: sqlite3.Connection) -> sqlite3.Connection:
    with contextlib.ExitStack() as unless_returned:
        copy = unless_returned.enter_context(contextlib.closing(_connect(":memory:")))
        with db:
            db.execute("BEGIN")
            db.execute("SELECT count(*) FROM sqlite_master")  # Takes the lock, for which `backup` would wait for ever.
            db.backup(copy)
        unless_returned.pop_all()
    return copy


def _migrated_in_memory(db: sqlite3.Connection) -> sqlite3.Connection:
    with contextlib.ExitStack() as unless_returned:
        copy = unless_returned.enter_context(contextlib.closing(_copy_of(db)))
        history_schema.migrate(copy)
        unless_returned.pop_all()
    return copy


def _salvage_text(found: Salvage, kept: Path) -> str:
    sentences = [
        tr("The history was damaged."),
        trn("{n} match was recovered.", "{n} matches were recovered.", found.recovered),
        found.without_cards
        and trn(
            "{n} of them has lost its cards and cannot be reviewed.",
            "{n} of them have lost their cards and cannot be reviewed.",
            found.without_cards,
        ),
        found.lost and unreadable_text(found.lost),
        tr("The damaged file is kept as {kept}.", kept=kept),
    ]
    return " ".join(sentence for sentence in sentences if sentence)


def unreadable_text(count: int) -> str:
    return trn("{n} match could not be read.", "{n} matches could not be read.", count)
