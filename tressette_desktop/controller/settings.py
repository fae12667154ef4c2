"""The preferences in force: changed in one place, saved at once, and announced."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from tressette_desktop.storage.preferences import Preferences, PreferencesFile
from tressette_desktop.storage.profile import Profile


class Settings(QObject):
    changed = Signal(Preferences)
    """Carries the preferences as they were."""

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._file = PreferencesFile(profile)
        self.now = self._file.load()
        self.is_saved = True

    def update(self, **changes: Any) -> None:
        before, self.now = self.now, replace(self.now, **changes)
        if self.now != before:
            self.save()
            self.changed.emit(before)

    def save(self) -> None:
        self.is_saved = self._file.save(self.now)
