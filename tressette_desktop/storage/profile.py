"""Where a player's files live, and the one policy for reading and writing them: never lose, never stop play."""

import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, TypeVar

import platformdirs

from tressette_desktop.rules.errors import RulesError
from tressette_desktop.storage.files import keep_aside, write_atomically
from tressette_desktop.storage.lock import try_lock
from tressette_desktop.wording import tr

APP_NAME = "tressette"
FOLDER_VARIABLE = "TRESSETTE_PROFILE"
T = TypeVar("T")
Notice = Callable[[], str]
"""Worded when shown, since the first ones arise before the player's language is known."""
log = logging.getLogger(__name__)


class Profile:
    """Only the first instance to `open` a profile writes to it; a later one is a guest that only reads."""

    def __init__(self, config_folder: Path, data_folder: Path, log_folder: Path) -> None:
        self.config_folder = config_folder
        self.data_folder = data_folder
        self.log_folder = log_folder
        self.is_guest = False
        self._lock: BinaryIO | None = None
        self._untouchable: set[Path] = set()
        self._has_warned_of_disk = False
        self._waiting: list[Notice] = []
        self._listener: Callable[[str], None] | None = None

    @staticmethod
    def in_folder(folder: Path) -> "Profile":
        return Profile(folder, folder, folder / "logs")

    @staticmethod
    def for_user() -> "Profile":
        if folder := os.environ.get(FOLDER_VARIABLE):
            return Profile.in_folder(Path(folder))
        folders = platformdirs.PlatformDirs(APP_NAME, appauthor=False)
        return Profile(folders.user_config_path, folders.user_data_path, folders.user_log_path)

    def open(self) -> None:
        try:
            self._lock = try_lock(self.data_folder / "lock")
        except OSError as error:
            self.warn_of_disk(self.data_folder, error)
            return
        if self._lock is None:
            self.is_guest = True
            self.notify(
                lambda: tr(
                    "Tressette is already open in another window. You can play here, "
                    "but nothing is saved unless you use Save As."
                )
            )

    def close(self) -> None:
        if self._lock:
            self._lock.close()

    def listen(self, listener: Callable[[str], None]) -> None:
        """Have notices for the player delivered, starting with those that arose so far."""
        self._listener = listener
        while self._waiting:
            listener(self._waiting.pop(0)())

    def notify(self, notice: Notice) -> None:
        log.warning("%s", notice())
        if self._listener:
            self._listener(notice())
        else:
            self._waiting.append(notice)

    def read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        """None if the file is absent, or unreadable and now kept aside."""
        try:
            return reader(path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self.set_aside(path, error.strerror or str(error))
        except RulesError as error:
            self.set_aside(path, str(error))
        return None

    def write(self, path: Path, text: str) -> bool:
        if not self.may_write(path):
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text)
        except OSError as error:
            self.warn_of_disk(path.parent, error)
            return False
        return True

    def may_write(self, path: Path) -> bool:
        return not self.is_guest and path not in self._untouchable

    def set_aside(self, path: Path, cause: str) -> None:
        kept = path
        try:
            if not self.is_guest:
                kept = keep_aside(path)
        except OSError:
            self._untouchable.add(path)
        self.notify(
            lambda: tr(
                "{name} could not be read ({cause}). It is kept as {kept}, and the game goes on without it.",
                name=path.name,
                cause=cause,
                kept=kept,
            )
        )

    def warn_of_disk(self, folder: Path, error: Exception) -> None:
        if self._has_warned_of_disk:
            return
        self._has_warned_of_disk = True
        cause = getattr(error, "strerror", None) or error
        self.notify(
            lambda: tr(
                "Cannot save in {folder} ({cause}). You can play on; use Save As to keep this match elsewhere.",
                folder=folder,
                cause=cause,
            )
        )
