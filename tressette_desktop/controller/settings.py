"""`Settings` holds the current preferences, and saves and announces each change."""

import os
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from tressette_desktop.storage.preferences import Preferences, PreferencesFile
from tressette_desktop.storage.profile import Profile


class Settings(QObject):
    changed = Signal(Preferences)
    """The signal carries the preferences from before the change."""

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._file = PreferencesFile(profile)
        self.is_fresh = not os.path.lexists(self._file.path)
        """The profile had no preferences when the window opened."""
        self.now = self._file.load()
        self.is_saved = True

    def update(self, **changes: Any) -> None:
        before, self.now = self.now, replace(self.now, **changes)
        if self.now != before:
            self.save()
            self.changed.emit(before)

    def save(self) -> None:
        self.is_saved = self._file.save(self.now)
