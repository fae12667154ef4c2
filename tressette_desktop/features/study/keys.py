"""This module binds Study's own keys, which the help lists."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.ui.stage.review_keys import review_keys
from tressette_desktop.ui.stage.stage import Stage
from tressette_desktop.ui.texts.cards import signal_keys


class StudyKeys(QObject):
    """Installed as the table's event filter, it lets the keys that choose a card there come before Study's own."""

    def __init__(self, panel: QWidget, stage: Stage) -> None:
        super().__init__(panel)
        self._panel, self._hand = panel, stage.hand
        self._shortcuts: list[QShortcut] = []

    def bind(
        self, name: str, action: Callable[[], object], button: QPushButton | None = None, *, is_second: bool = False
    ) -> None:
        """Bind the first or the second key of one of the `review_keys`, and any button that does the same."""
        keys = QKeySequence(review_keys()[name][0][is_second])
        self._shortcuts.append(QShortcut(keys, self._panel))
        self._shortcuts[-1].activated.connect(action)
        if button:
            button.clicked.connect(lambda: action())
            button.setToolTip(keys.toString(QKeySequence.SequenceFormat.NativeText))

    def set_enabled(self, is_enabled: bool) -> None:
        for shortcut in self._shortcuts:
            shortcut.setEnabled(is_enabled)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() is QEvent.Type.ShortcutOverride
            and (offer := self._hand.offer)
        ):
            signals = [ord(key) for signal in offer.signals for key in signal_keys(signal)]
            if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right, *signals) and not event.modifiers():
                event.accept()
        return False
