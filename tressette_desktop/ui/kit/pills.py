"""Pills offer a few values side by side, so that the choice and its alternatives are seen at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, row


class Pills(QWidget):
    def __init__(self, key: str, names: Mapping[Any, str], choose: Callable[[Any], object], role: str = "pill") -> None:
        """Each pill's object name is the key and its value, as in "speed.fast"."""
        super().__init__()
        self.setObjectName(key)
        self._choose = choose
        self.buttons: dict[Any, QPushButton] = {}
        for value, name in names.items():
            pill = self.buttons[value] = button(name, partial(self._pick, value), role)
            pill.setObjectName(f"{key}.{value}")
            pill.setCheckable(True)
        self.setLayout(line := row(*self.buttons.values(), None))
        line.setSpacing(GAP // 3)

    def setAccessibleName(self, name: str) -> None:
        super().setAccessibleName(name)
        for pill in self.buttons.values():
            pill.setAccessibleDescription(name)

    def show_value(self, chosen: object) -> None:
        """A value that is not on offer leaves every pill unchecked."""
        for value, pill in self.buttons.items():
            pill.setChecked(value == chosen)

    def _pick(self, value: object) -> None:
        self.show_value(value)
        self._choose(value)
