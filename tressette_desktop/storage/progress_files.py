"""Each kind of progress in the club is a folder with one small JSON file for each item."""

import json
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from tressette_desktop.base.json_input import check_header
from tressette_desktop.storage.files import is_kept_aside
from tressette_desktop.storage.folder import Folder
from tressette_desktop.storage.profile import Profile

FORMAT = "tressette-progress"
VERSION = 1
SUFFIX = ".json"


class Storable(Protocol):
    def to_json(self) -> dict[str, Any]: ...


T = TypeVar("T")
S = TypeVar("S", bound=Storable)


def progress_text(item: Storable) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, **item.to_json()}) + "\n"


def progress_fields(data: object) -> dict[str, Any]:
    return check_header(data, FORMAT, VERSION)


class ProgressFiles(Generic[T]):
    """This holds the items of one kind, by key. An unreadable item is reported to the player and left out."""

    def __init__(self, profile: Profile, kind: str, from_json: Callable[[dict[str, Any]], T]) -> None:
        self._from_json = from_json
        self.folder = Folder(profile, profile.data_folder / "progress" / kind)
        self._known: dict[str, T] = {}

    def names(self) -> list[str]:
        """Return the keys, sorted."""
        try:
            names = self.folder.names()
        except OSError as error:
            self.folder.warn(error)
            names = set(self.folder.waiting)
        return sorted(name.removesuffix(SUFFIX) for name in names if name.endswith(SUFFIX) and not is_kept_aside(name))

    def get(self, key: str) -> T | None:
        if key not in self._known:
            try:
                item = self.folder.read(key + SUFFIX, lambda data: self._from_json(progress_fields(data)))
            except OSError as error:
                self.folder.warn(error, key + SUFFIX)
                item = None
            if item is None:
                return None
            self._known[key] = item
        return self._known[key]

    def all(self) -> list[T]:
        """Return the items in the order of their keys."""
        return [item for key in self.names() if (item := self.get(key)) is not None]

    def add(self: "ProgressFiles[S]", key: str, item: S) -> bool:
        """Store an item unless its key is taken. Return whether the disk now has one under this key."""
        self.get(key)  # This sets a damaged one aside.
        return self.folder.add(key + SUFFIX, progress_text(item))

    def replace(self: "ProgressFiles[S]", key: str, item: S) -> None:
        self._known.pop(key, None)
        self.folder.replace(key + SUFFIX, progress_text(item))
