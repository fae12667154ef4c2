"""The profile locates a player's files. Reading and writing them must never lose data or stop play."""

import contextlib
import errno
import logging
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

import platformdirs

from tressette_desktop import APP_NAME
from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.base.wording import tr
from tressette_desktop.storage.files import cause_of, keep_aside, replacing, write_json
from tressette_desktop.storage.lock import try_lock
from tressette_desktop.storage.notices import Notice, Notices

FOLDER_VARIABLE = "TRESSETTE_PROFILE"
RESERVE_BYTES = 256 * 1024
T = TypeVar("T")
log = logging.getLogger(__name__)


class Profile(Notices):
    """One window at a time owns the player's folders. A subcommand may read them meanwhile."""

    def __init__(self, config_folder: Path, data_folder: Path, log_folder: Path, cache_folder: Path) -> None:
        super().__init__()
        self.config_folder = config_folder
        self.data_folder = data_folder
        self.log_folder = log_folder
        self.cache_folder = cache_folder
        self.autosave = data_folder / "autosave.tressette"
        self.is_read_only = False
        """While this is set, every write is silently refused, so that changes stay in memory."""
        self.trouble = ""
        """This is the cause of the latest failed write."""
        self._lock: BinaryIO | None = None
        self._reserve = data_folder / "reserve"
        self._failing: set[Path] = set()
        self._has_warned_of_disk = False
        self._disk_notices: list[Notice] = []

    @staticmethod
    def in_folder(folder: Path) -> "Profile":
        return Profile(folder, folder, folder / "logs", folder / "cache")

    @staticmethod
    def for_user() -> "Profile":
        if folder := os.environ.get(FOLDER_VARIABLE):
            return Profile.in_folder(Path(folder))
        found = platformdirs.PlatformDirs(APP_NAME, appauthor=False)
        return Profile(found.user_config_path, found.user_data_path, found.user_log_path, found.user_cache_path)

    def open(self) -> bool:
        """Become the profile's owner. Return False if another window owns it."""
        try:
            self._lock = try_lock(self.data_folder / "lock")
        except OSError:
            return True  # The first save will fail too, and say why.
        return self._lock is not None

    def close(self) -> None:
        if self._lock:
            self._lock.close()

    def read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        """Return None if the file is absent, or damaged and now kept aside. After OSError, do not overwrite it."""
        try:
            return reader(path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            if not path.is_dir():  # The file may be sound, and only held by another program.
                raise
            self.set_aside(path, cause_of(error))
        except Exception as error:
            if not isinstance(error, RefusalError):
                log.exception("Reading %s failed", path)
            self.set_aside(path, str(error))
        return None

    def write(self, path: Path, text: str, *, place: Path | None = None) -> bool:
        """Write a file whole, and return whether that was done."""
        return self.change(path, partial(write_json, path, text), place=place)

    def change(self, path: Path, action: Callable[[], object], *, place: Path | None = None) -> bool:
        """Run an action that writes this file, and return whether it succeeded.

        A failure is reported to the player, and tracked under `place`, which defaults to the file.
        """
        if self.is_read_only:
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            action()
        except OSError as error:
            self.warn_of_disk(place or path, error, folder=path.parent)
            return False
        self.note_success(place or path)
        return True

    def check_writable(self) -> None:
        """Raise OSError if the profile is only being read."""
        if self.is_read_only:
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    def remove(self, path: Path) -> None:
        """Delete a file if it is there. Raises OSError."""
        self.check_writable()
        path.unlink(missing_ok=True)

    def set_aside(self, path: Path, cause: str) -> None:
        """Rename a damaged file and tell the player. Raise OSError if it cannot be renamed."""
        try:
            self.check_writable()
            kept = keep_aside(path)
        except OSError as error:
            raise OSError(cause) from error
        self.notify(
            lambda: tr(
                "{name} could not be read ({cause}). It is kept as {kept}, and the game goes on without it.",
                name=path.name,
                cause=cause,
                kept=kept,
            )
        )

    def warn_of_reading(self, path: Path, error: OSError) -> None:
        self.notify(
            lambda: tr(
                "{name} could not be read ({cause}). It is left as it is, and the game goes on without it.",
                name=path.name,
                cause=cause_of(error),
            )
        )

    def warn_of_disk(self, place: Path, error: Exception, *, folder: Path | None = None) -> None:
        """Report a failed write, but only once until a place that failed has been written again."""
        self.trouble = cause_of(error)
        is_news = place not in self._failing and not self._has_warned_of_disk
        self._failing.add(place)
        if is_news:
            self._has_warned_of_disk = True
            self._disk_notices.append(partial(_disk_notice, folder or place.parent, self.trouble))
            self.notify(self._disk_notices[-1])

    def note_success(self, place: Path) -> None:
        if place in self._failing:
            self._failing.remove(place)
            self._has_warned_of_disk = False
            while self._disk_notices and not self._failing:
                self.withdraw(self._disk_notices.pop())

    def keep_reserve(self) -> None:
        """Reserve a little disk space for the last save before quitting."""
        with contextlib.suppress(OSError):
            if not self._failing and not self._reserve.exists():
                with replacing(self._reserve) as file:
                    file.write(os.urandom(RESERVE_BYTES))  # Zeros take no room on a disk that compresses.

    def release_reserve(self) -> None:
        with contextlib.suppress(OSError):
            self._reserve.unlink()


def _disk_notice(folder: Path, cause: str) -> str:
    return tr(
        "Cannot save in {folder} ({cause}). You can play on, and the game keeps trying; "
        "Save As keeps this match elsewhere.",
        folder=folder,
        cause=cause,
    )
