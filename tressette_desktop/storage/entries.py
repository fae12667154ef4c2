"""A folder of the club's progress, with one small JSON file for each entry."""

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


def entry_text(entry: Storable) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, **entry.to_json()}) + "\n"


def entry_fields(data: object) -> dict[str, Any]:
    return check_header(data, FORMAT, VERSION)


class Entries(Generic[T]):
    """The entries of one kind, by key. The player is told of one that cannot be read, and it is left out."""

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
                entry = self.folder.read(key + SUFFIX, lambda data: self._from_json(entry_fields(data)))
            except OSError as error:
                self.folder.warn(error, key + SUFFIX)
                entry = None
            if entry is None:
                return None
            self._known[key] = entry
        return self._known[key]

    def all(self) -> list[T]:
        """Return the entries in the order of their keys."""
        return [entry for key in self.names() if (entry := self.get(key)) is not None]

    def add(self: "Entries[S]", key: str, entry: S) -> bool:
        """Keep an entry unless its key has one already. Return whether the disk now has one under this key."""
        self.get(key)  # This sets a damaged one aside.
        return self.folder.add(key + SUFFIX, entry_text(entry))

    def replace(self: "Entries[S]", key: str, entry: S) -> None:
        self._known.pop(key, None)
        self.folder.replace(key + SUFFIX, entry_text(entry))
