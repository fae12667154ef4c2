"""A result appears in the middle of play, so a press that was meant for a card or a pause must not dismiss it."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QPushButton

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.arrows import ARROWS
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import restyle

QUIET_MS = 1000
_PRESSES_BEFORE_ADVICE = 3
_PLAY_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, *ARROWS)
"""An arrow would carry the focus to a button that is not guarded."""


class PressGuard(QObject):
    """The sheet's buttons ignore the keys of play and a click from an unmoved pointer, until a second is quiet.

    Tab, or a click after moving the pointer, shows that the player has seen the sheet, and works at once. The main
    button takes its colour when it is ready, and asks a player who keeps pressing to wait, lest the game seem to hang.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._quiet = QTimer(self, singleShot=True)
        self._quiet.timeout.connect(self.lift)
        self._buttons: list[QPushButton] = []
        self._main: dict[QPushButton, str] = {}
        """Each main button has its own text here."""
        self._ignored = 0
        self._pointer = QPoint()

    @property
    def is_active(self) -> bool:
        return self._quiet.isActive()

    def protect(self, sheet: Sheet) -> None:
        self.lift()
        if not QUIET_MS:
            return
        self._buttons, self._pointer = sheet.buttons, QCursor.pos()
        self._main = {each: each.text() for each in sheet.buttons if each.property("role") == "primary"}
        for each in self._buttons:
            each.installEventFilter(self)
        for each in self._main:
            restyle(each, "role", "waking")
        self._quiet.start(QUIET_MS)

    def lift(self) -> None:
        """Stop guarding. This must be called before the sheet goes."""
        self._quiet.stop()
        for each in self._buttons:
            each.removeEventFilter(self)
        for each, text in self._main.items():
            each.setText(text)
            restyle(each, "role", "primary")
        self._buttons, self._main, self._ignored = [], {}, 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_meant_for_play = False
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            is_meant_for_play = event.key() in _PLAY_KEYS
            if event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
                self.lift()
        elif isinstance(event, QMouseEvent) and event.type() in (
            QEvent.Type.MouseButtonPress,
            QEvent.Type.MouseButtonDblClick,
        ):
            moved = (event.globalPosition().toPoint() - self._pointer).manhattanLength()
            is_meant_for_play = moved <= QApplication.startDragDistance()
        if is_meant_for_play:
            self._quiet.start()
            self._ignored += 1
            if self._ignored == _PRESSES_BEFORE_ADVICE:
                self._ask_to_wait()
        return is_meant_for_play

    def _ask_to_wait(self) -> None:
        for each, text in self._main.items():
            each.setAccessibleName(each.accessibleName() or text)
            each.setText(tr("Wait a Second"))
            announce(each, each.text())
