"""Each field shows one preference, and saves a change at once. Its object name is the preference's key."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox

from tressette_desktop.controller.settings import Settings
from tressette_desktop.ui.kit.forms import check_box, combo_box
from tressette_desktop.ui.kit.pills import Pills
from tressette_desktop.ui.texts.preferences import choice_names


class Fields:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def choice(self, key: str, names: Mapping[Any, str] | None = None) -> QComboBox:
        box = combo_box(names or choice_names(key), getattr(self.settings.now, key), partial(self.set, key))
        box.setObjectName(key)
        return box

    def pills(self, key: str) -> Pills:
        pills = Pills(key, choice_names(key), partial(self.set, key))
        pills.show_value(getattr(self.settings.now, key))
        return pills

    def switch(self, key: str, text: str) -> QCheckBox:
        box = check_box(text, getattr(self.settings.now, key), partial(self.set, key))
        box.setObjectName(key)
        return box

    def set(self, key: str, value: object) -> None:
        self.settings.update(**{key: value})
