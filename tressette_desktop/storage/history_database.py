"""The history's SQLite file: its schema, and what to do when it is damaged or cannot be written."""

import contextlib
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tressette_desktop.storage.profile import Profile
from tressette_desktop.wording import tr

T = TypeVar("T")
FILE_NAME = "history.sqlite3"
SCHEMA_VERSION = 1

# Records have a table of their own so that listing the matches does not read them.
_SCHEMA = f"""
BEGIN;
CREATE TABLE matches (
    match_id TEXT PRIMARY KEY NOT NULL,
    play_digest TEXT NOT NULL,
    finished INTEGER NOT NULL,
    variant TEXT NOT NULL,
    level TEXT NOT NULL,
    players INTEGER NOT NULL,
    target INTEGER NOT NULL,
    names TEXT NOT NULL,
    result TEXT NOT NULL,
    score INTEGER NOT NULL,
    rival_score INTEGER NOT NULL,
    deals INTEGER NOT NULL,
    points INTEGER NOT NULL,
    accusi INTEGER NOT NULL,
    accusi_points INTEGER NOT NULL,
    sole INTEGER NOT NULL,
    cappotti INTEGER NOT NULL,
    used_undo INTEGER NOT NULL,
    used_hints INTEGER NOT NULL
);
CREATE TABLE records (match_id TEXT PRIMARY KEY NOT NULL, record TEXT NOT NULL);
CREATE TABLE review_costs (
    match_id TEXT NOT NULL,
    deal_index INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (match_id, deal_index)
) WITHOUT ROWID;
CREATE TABLE cleared (play_digest TEXT PRIMARY KEY NOT NULL) WITHOUT ROWID;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_JOURNAL_ENDINGS = ("-journal", "-wal", "-shm")
_LOCK_WAIT_SECONDS = 1.0
_NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class DamagedError(sqlite3.DatabaseError):
    """SQLite reads the file, but it does not hold what we write."""

    def __init__(self) -> None:
        super().__init__(tr("its content is not a match history"))


class Database:
    """Opened on first use. Work that cannot be done gives None, and the player is told why."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.path = profile.data_folder / FILE_NAME
        self._connection: sqlite3.Connection | None = None
        self._is_abandoned = False

    @property
    def is_writable(self) -> bool:
        return self._profile.may_write(self.path)

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        return self._run(work, create=False)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """`work` is one transaction."""
        return self._run(work, create=True) if self.is_writable else None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _run(self, work: Callable[[sqlite3.Connection], T], *, create: bool) -> T | None:
        for _attempt in ("the file as found", "a fresh one"):
            if self._is_abandoned:
                break
            try:
                connection = self._open(create=create)
                if connection is None:
                    break
                with connection:
                    return work(connection)
            # SQLite's message may quote a damaged schema, and then fails to decode.
            except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
                self.close()
                if isinstance(error, OSError) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_FILES_FAULT:
                    self._profile.warn_of_disk(self.path.parent, error)
                    break
                self._set_aside(str(error))
            finally:
                if not self.is_writable:  # On Windows, a guest's open file would stop the owner from renaming it.
                    self.close()
        return None

    def _open(self, *, create: bool) -> sqlite3.Connection | None:
        """None if there is nothing to read yet."""
        if self._connection:
            return self._connection
        if self.path.is_dir():
            raise DamagedError
        if create:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.exists():
            return None
        connection = self._connection = sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS)
        if not self.is_writable:
            connection.execute("PRAGMA query_only = ON")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise sqlite3.DatabaseError(tr("it comes from a newer version of this program"))
        if version < SCHEMA_VERSION:
            if connection.execute("SELECT 1 FROM sqlite_master").fetchall():
                raise DamagedError
            if not create:
                self.close()
                return None
            connection.executescript(_SCHEMA)
        return connection

    def _set_aside(self, cause: str) -> None:
        before = self._kept_files()
        self._profile.set_aside(self.path, cause)
        self._is_abandoned = not self.is_writable
        for kept in self._kept_files() - before:
            # SQLite finds a journal by its database's name.
            for ending in _JOURNAL_ENDINGS:
                with contextlib.suppress(OSError):
                    Path(f"{self.path}{ending}").rename(f"{kept}{ending}")

    def _kept_files(self) -> set[Path]:
        return set(self.path.parent.glob(f"{self.path.stem}.*{self.path.suffix}"))
