"""A folder of small files that are written once and never changed, so that a fault can cost only one of them."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from tressette_desktop.json_input import check_header, read_json
from tressette_desktop.storage.files import is_kept_aside, names_in
from tressette_desktop.storage.profile import Profile

FORMAT = "tressette-progress"
VERSION = 1
_SUFFIX = ".json"


class Storable(Protocol):
    def to_json(self) -> dict[str, Any]: ...


T = TypeVar("T", bound=Storable)


class Entries(Generic[T]):
    """The first entry under a key stands. One that the disk refuses waits in memory, and is listed all the same."""

    def __init__(self, profile: Profile, folder: Path, from_json: Callable[[dict[str, Any]], T]) -> None:
        self._profile, self.folder, self._from_json = profile, folder, from_json
        self._known: dict[str, T] = {}
        self._warned_of: set[Path] = set()
        self.waiting: dict[str, T] = {}

    def names(self) -> list[str]:
        """The keys, sorted. The folder is looked at every time, since another window may have added to it."""
        try:
            names = [name for name in names_in(self.folder) if name.endswith(_SUFFIX) and not is_kept_aside(name)]
        except OSError as error:
            self._warn(self.folder, error)
            names = []
        stored = (name.removesuffix(_SUFFIX) for name in names if not name.startswith("."))
        return sorted({*stored, *self.waiting})

    def get(self, key: str) -> T | None:
        if key not in self._known:
            try:
                entry = self._profile.read(self._path(key), self._read)
            except OSError as error:
                self._warn(self._path(key), error)
                entry = None
            if entry is None:
                return self.waiting.get(key)
            self._known[key] = entry
        return self._known[key]

    def all(self) -> list[T]:
        """In the order of their keys."""
        return [entry for key in self.names() if (entry := self.get(key)) is not None]

    def add(self, key: str, entry: T) -> bool:
        """Whether the disk now has an entry under this key."""
        if self.get(key) is None:
            self.waiting[key] = entry
        self.retry()
        return key not in self.waiting

    def retry(self) -> None:
        for key, entry in list(self.waiting.items()):
            text = json.dumps({"format": FORMAT, "version": VERSION, **entry.to_json()}) + "\n"
            if not os.path.lexists(path := self._path(key)):
                if not self._profile.add(path, text, place=self.folder):
                    return
                self._known[key] = entry
            del self.waiting[key]

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}{_SUFFIX}"

    def _read(self, path: Path) -> T:
        return self._from_json(check_header(read_json(path), FORMAT, VERSION))

    def _warn(self, path: Path, error: OSError) -> None:
        if path not in self._warned_of:
            self._warned_of.add(path)
            self._profile.warn_of_reading(path, error)
