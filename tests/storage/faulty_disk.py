"""Counts every file and database operation of the code under test, and fails the chosen ones."""

import errno
import io
import os
import sqlite3
import time
from contextlib import contextmanager
from dataclasses import dataclass
from unittest import mock

CHANGING_SQL = ("INSERT", "UPDATE", "DELETE", "CREATE", "DROP", "BEGIN IMMEDIATE", "COMMIT", "VACUUM")


@dataclass(frozen=True)
class Fault:
    code: int
    sqlite_code: int
    hits: tuple[str, ...]
    """Of "read", "change" (needs no room) and "write"."""


FAULTS = {
    "full": Fault(errno.ENOSPC, sqlite3.SQLITE_FULL, ("write",)),
    "read-only": Fault(errno.EROFS, sqlite3.SQLITE_READONLY, ("change", "write")),
    "locked": Fault(errno.EACCES, sqlite3.SQLITE_BUSY, ("read", "change", "write")),
}


@contextmanager
def full_disk(as_long_as=lambda: True):
    """For files and for SQLite, which has its own way to the disk."""

    def sync(_file):
        if as_long_as():
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def connect(path, real_connect=sqlite3.connect, **options):
        db = real_connect(path, **options)
        db.execute(f"PRAGMA query_only = {int(path != ':memory:' and as_long_as())}")
        return db

    with mock.patch("os.fsync", sync), mock.patch("sqlite3.connect", connect):
        yield


class FaultyDisk:
    def __init__(self, monkeypatch):
        self.operations = []
        self.fault, self.failing = None, range(0)
        self.before_each = None
        self._is_on = False
        monkeypatch.setattr(time, "sleep", lambda _seconds: None)
        monkeypatch.setattr(os, "fsync", lambda _file: self._pass("write"))
        for name, kind in (("mkdir", "write"), ("replace", "change"), ("unlink", "change"), ("listdir", "read")):
            monkeypatch.setattr(os, name, self._guarded(getattr(os, name), kind))
        monkeypatch.setattr(io, "open", self._opener(io.open))
        monkeypatch.setattr(sqlite3, "connect", self._connector(sqlite3.connect))

    def __enter__(self):
        self.operations, self._is_on = [], True

    def __exit__(self, *_):
        self._is_on = False

    def _pass(self, kind, *, is_database=False):
        if not self._is_on:
            return
        if self.before_each:
            self._is_on = False
            self.before_each()
            self._is_on = True
        self.operations.append(kind)
        if len(self.operations) - 1 in self.failing and kind in self.fault.hits:
            if not is_database:
                raise OSError(self.fault.code, os.strerror(self.fault.code))
            error = sqlite3.OperationalError("injected")
            error.sqlite_errorcode = self.fault.sqlite_code
            raise error

    def _guarded(self, operation, kind):
        def guarded(*arguments, **options):
            self._pass(kind)
            return operation(*arguments, **options)

        return guarded

    def _opener(self, real_open):
        disk = self

        class TornWriter(io.FileIO):
            def write(self, data):
                super().write(data[: len(data) // 2])
                disk._pass("write")
                return super().write(data[len(data) // 2 :])

        def opener(path, mode="r", *arguments, **options):
            self._pass("read" if "r" in mode else "write")
            return TornWriter(path, "w") if mode == "wb" else real_open(path, mode, *arguments, **options)

        return opener

    def _connector(self, real_connect):
        disk = self

        class Connection(sqlite3.Connection):
            def execute(self, statement, *arguments):
                disk._pass("write" if statement.lstrip().startswith(CHANGING_SQL) else "read", is_database=True)
                return super().execute(statement, *arguments)

            def executemany(self, statement, rows):
                disk._pass("write", is_database=True)
                return super().executemany(statement, rows)

            def __exit__(self, kind, *rest):
                if kind is None and self.in_transaction:
                    try:
                        disk._pass("write", is_database=True)
                    except sqlite3.Error:
                        self.rollback()
                        raise
                return super().__exit__(kind, *rest)

        def connect(path, **options):
            if path == ":memory:":
                return real_connect(path, **options)
            self._pass("read", is_database=True)
            db = real_connect(path, factory=Connection, **options)
            sqlite3.Connection.execute(db, "PRAGMA synchronous = OFF")  # No power is cut here, and it is slow.
            return db

        return connect
