"""The file `history.sqlite3` is only an index: if it is damaged, it is rebuilt from the matches' files."""

import contextlib
import sqlite3
from collections.abc import Callable
from typing import TypeVar

from tressette_desktop.base.wording import tr
from tressette_desktop.storage.files import keep_aside
from tressette_desktop.storage.history import rows
from tressette_desktop.storage.history.sqlite_files import UnsoundError, connect, is_damage, is_passing, version_in
from tressette_desktop.storage.profile import Profile

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
FILE_NAME = "history.sqlite3"


class Index:
    """The file is opened anew for each piece of work. While it cannot be used, a copy in memory stands in for it."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.path = profile.data_folder / FILE_NAME
        self._memory: sqlite3.Connection | None = None

    @property
    def is_in_memory(self) -> bool:
        return self._memory is not None

    def run(self, work: Work[T]) -> T:
        """Do `work` as one transaction. It may be started again on a fresh index, so it must first catch up."""
        try:
            result = self._on_disk(work)
        except (sqlite3.Error, OSError) as error:
            if not is_passing(error):
                raise
            return self._in_memory(work)
        self.close()
        return result

    def close(self) -> None:
        if self._memory:
            self._memory.close()
            self._memory = None

    def _on_disk(self, work: Work[T]) -> T:
        self._profile.check_writable()
        if not self.path.is_dir():
            if version_in(self.path) in range(1, rows.VERSION):
                raise OSError("It is a history of an earlier release, which still waits for its upgrade.")
            try:
                return self._in_file(work)
            except (sqlite3.Error, UnicodeDecodeError, UnsoundError) as error:
                if not is_damage(error):
                    raise
        kept = keep_aside(self.path)
        self._profile.notify(
            lambda: tr(
                "The history’s index could not be used, so it is built again from your matches. "
                "The old one is kept as {kept}.",
                kept=kept,
            )
        )
        return self._in_file(work)

    def _in_file(self, work: Work[T]) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(connect(self.path)) as db:
            return _within(db, work)

    def _in_memory(self, work: Work[T]) -> T:
        self._memory = self._memory or self._copy_of_file()
        try:
            return _within(self._memory, work)
        except (sqlite3.Error, UnicodeDecodeError, UnsoundError) as error:
            if not is_damage(error):
                raise
        self.close()
        self._memory = connect(None)
        return _within(self._memory, work)

    def _copy_of_file(self) -> sqlite3.Connection:
        """Copy as much of the file as can be read into memory, which spares replaying every match."""
        copy = connect(None)
        with (
            contextlib.suppress(sqlite3.Error, OSError, UnicodeDecodeError),
            contextlib.closing(connect(self.path, is_read_only=True)) as db,
        ):
            db.execute("BEGIN")
            db.execute("SELECT count(*) FROM sqlite_master")  # Takes the lock, for which `backup` would wait for ever.
            db.backup(copy)
        return copy


def _within(db: sqlite3.Connection, work: Work[T]) -> T:
    with db:
        rows.prepare(db)
        return work(db)
