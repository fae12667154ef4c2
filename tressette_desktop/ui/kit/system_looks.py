"""This module reads the system's colour scheme, and asks the system to match the game's."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark, "system": Qt.ColorScheme.Unknown}
_requested = "system"


def request_scheme(choice: str) -> None:
    """Make what the system draws, such as title bars and file dialogs, as light or dark as the chosen theme."""
    global _requested
    if choice != _requested:  # Each request is answered by a change of theme, which leads back here.
        _requested = choice
        QGuiApplication.styleHints().setColorScheme(_SCHEMES[choice])


def is_dark() -> bool:
    return QGuiApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark


def wants_high_contrast() -> bool:
    hints = QGuiApplication.styleHints()
    if hasattr(hints, "accessibility"):
        return hints.accessibility().contrastPreference() is Qt.ContrastPreference.HighContrast
    # Qt 6.9 cannot be asked, but on Windows it knows no scheme exactly when a contrast theme is on.
    return QGuiApplication.platformName() == "windows" and hints.colorScheme() is Qt.ColorScheme.Unknown


def system_palette() -> QPalette:
    """Return the system's palette, which Qt shows only while the program has set none of its own."""
    own = QApplication.palette()
    QApplication.setPalette(QPalette())
    system = QApplication.palette()
    QApplication.setPalette(own)
    return system


class LooksWatcher(QObject):
    """The watcher calls back whenever the system's colours may have changed, for as long as the window lives."""

    def __init__(self, window: QWidget, on_change: Callable[[], object]) -> None:
        super().__init__(window)
        self._on_change = on_change
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._notify)
        if hasattr(hints, "accessibility"):
            hints.accessibility().contrastPreferenceChanged.connect(self._notify)
        window.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ThemeChange:  # The only news of a move from one contrast theme to another.
            self._notify()
        return False

    def _notify(self) -> None:
        self._on_change()
