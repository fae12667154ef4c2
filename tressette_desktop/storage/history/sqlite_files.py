"""This module opens the player's SQLite files, and tells damage from passing trouble."""

import sqlite3
from pathlib import Path

_LOCK_WAIT_SECONDS = 0.1
"""The wait is short, since the window waits too."""
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_PASSING_TROUBLE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_VERSION_BYTES = slice(60, 64)


class UnsoundError(Exception):
    """The database holds something that this release never writes."""


def connect(path: Path | None, *, is_read_only: bool = False) -> sqlite3.Connection:
    """Open a file, or an empty database in memory if there is no path."""
    name = f"{path.resolve().as_uri()}?mode=ro" if path and is_read_only else path or ":memory:"
    db = sqlite3.connect(name, timeout=_LOCK_WAIT_SECONDS, uri=is_read_only)
    db.text_factory = _text_or_bytes
    return db


def version_in(path: Path) -> int | None:
    """Read `user_version` from the file's header. Return None if there is no file, or it is empty. Raises OSError."""
    try:
        with path.open("rb") as file:
            header = file.read(_VERSION_BYTES.stop)
    except (FileNotFoundError, NotADirectoryError):
        return None
    return int.from_bytes(header[_VERSION_BYTES]) if header else None


def is_damage(error: Exception) -> bool:
    """Return whether the error shows that the file is corrupt. A mistake in a query of ours does not."""
    # SQLite's message may quote a damaged schema, and then fails to decode.
    return isinstance(error, UnsoundError | UnicodeDecodeError) or _code(error) in _DAMAGE


def is_passing(error: Exception) -> bool:
    """Return whether the file is only locked, or its disk is full or read-only."""
    return isinstance(error, OSError) or _code(error) in _PASSING_TROUBLE


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _text_or_bytes(data: bytes) -> str | bytes:
    """Return invalid text as bytes, so that it spoils its own row rather than the whole query."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data
