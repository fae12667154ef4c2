"""Data is kept in folders of many small files, so that a fault can cost only one of them."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tressette_desktop.base.json_input import parse_json, read_json
from tressette_desktop.storage.files import names_in
from tressette_desktop.storage.profile import Profile

T = TypeVar("T")


class Folder:
    """A file that cannot be written waits in memory, where it is listed and read as if it had been written."""

    def __init__(self, profile: Profile, path: Path) -> None:
        self._profile, self.path = profile, path
        self.waiting: dict[str, str] = {}
        """This maps the name of each file that is still to be written to its text."""
        self._replacing: set[str] = set()
        self._names: set[str] | None = None
        self.is_whole = True
        """This turns false once a read has failed with an OSError. A file that was kept aside does not count."""

    def names(self) -> set[str]:
        """Return the files' names, which the caller must not change. Raises OSError.

        The disk is asked only once, since no other window writes here.
        """
        if self._names is None:
            self._names = {name for name in names_in(self.path) if not name.startswith(".")} | self.waiting.keys()
        return self._names

    def read(self, name: str, from_json: Callable[[object], T]) -> T | None:
        """Return None if the file is absent, or is damaged and has been kept aside. Raises OSError."""
        if name in self.waiting:
            return from_json(parse_json(self.waiting[name].encode()))
        found = self._profile.read(self.path / name, lambda path: from_json(read_json(path)))
        if found is None and self._names and name in self._names:
            self.list_again()
        return found

    def add(self, name: str, text: str) -> bool:
        """Write a file unless there is one of that name. Return whether the disk now has one."""
        self.waiting.setdefault(name, text)
        if self._names is not None:
            self._names.add(name)
        return self._write(name)

    def replace(self, name: str, text: str) -> bool:
        """Write a file in place of any of that name. Return whether that was done."""
        self._replacing.add(name)
        self.waiting[name] = text
        return self.add(name, text)

    def retry(self) -> bool:
        """Write what is waiting, and return whether all of it is now on the disk."""
        return all(self._write(name) for name in list(self.waiting))

    def warn(self, error: OSError, name: str = "") -> None:
        """Tell the player that a file, or the folder, cannot be read. One warning speaks for the whole folder."""
        if self.is_whole:
            self.is_whole = False
            self._profile.warn_of_reading(self.path / name, error)

    def hide(self, names: list[str]) -> None:
        """Leave these files out of the listing, whether or not they could be deleted."""
        if self._names is not None:
            self._names.difference_update(names)

    def list_again(self) -> None:
        """Forget the cached listing. Call this after a file has been moved or deleted."""
        self._names = None

    def _write(self, name: str) -> bool:
        path, text = self.path / name, self.waiting[name]
        if not text:  # An empty file cannot be half written, so it needs no draft.
            is_done = os.path.lexists(path) or self._profile.change(path, path.touch, place=self.path)
        else:
            stands = name not in self._replacing and os.path.lexists(path)
            is_done = stands or self._profile.write(path, text, place=self.path)
        if is_done:
            del self.waiting[name]
            self._replacing.discard(name)
        return is_done
