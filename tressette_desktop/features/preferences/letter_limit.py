"""This validator limits the length of a typed name."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QValidator

from tressette_desktop.ui.texts.letters import first_letters


class LetterLimit(QValidator):
    """A field's own `maxLength` counts UTF-16 units, and so cuts through an emoji."""

    def __init__(self, most: int, parent: QObject) -> None:
        super().__init__(parent)
        self._most = most

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        kept = first_letters(text, self._most)
        if kept != text and cursor < _units(text):  # Cutting the end would eat what follows the cursor.
            return QValidator.State.Invalid, text, cursor
        return QValidator.State.Acceptable, kept, min(cursor, _units(kept))


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
