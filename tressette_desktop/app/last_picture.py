"""The window as it last looked, to show while the game behind it loads."""

import struct

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from tressette_desktop.controller.settings import Settings
from tressette_desktop.storage.cache import Cache
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.kit.picture_cache import PictureCache

_SIZE = struct.Struct(">HH")


class LastPicture:
    """Found again only for the very same autosave, preferences and command line, so it never shows another position."""

    def __init__(self, profile: Profile, settings: Settings, command_line: str) -> None:
        self._profile, self._settings, self._command_line = profile, settings, command_line
        self._sizes = Cache(profile.cache_folder / "window-size", 1)
        self._pictures = PictureCache(profile.cache_folder / "window", 1, QImage.Format.Format_RGB32)

    def find(self, window: QWidget) -> QImage | None:
        size = memoryview(bytearray(_SIZE.size))
        if (subject := self._subject(window)) and self._sizes.read_into(subject, size):
            return self._pictures.get(subject, QSize(*_SIZE.unpack(size)))
        return None

    def keep(self, window: QWidget) -> None:
        """The window must show the match just as the autosave has it."""
        if subject := self._subject(window):
            picture = window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
            self._pictures.put(subject, picture)
            self._sizes.put(subject, memoryview(_SIZE.pack(picture.width(), picture.height())))

    def _subject(self, window: QWidget) -> str | None:
        try:
            match = self._profile.autosave.read_bytes()
        except OSError:
            return None
        return repr((match, self._settings.now, self._command_line, window.devicePixelRatioF()))
