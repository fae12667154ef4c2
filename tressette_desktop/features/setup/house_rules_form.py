"""This form sets the house rules of one game or preset, other than its length."""

import textwrap
from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from tressette_desktop.controller.settings import Settings
from tressette_desktop.features.setup.terms import LENGTH_KEYS
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.rules.options import RuleValue
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.kit.forms import check_box, combo_box, form_of
from tressette_desktop.ui.kit.widgets import column

_TIP_LETTERS = 60


class HouseRulesForm(QWidget):
    def __init__(self, settings: Settings, mode: str) -> None:
        super().__init__()
        self._settings, self._mode = settings, mode
        self._game, self._preset = game_modes()[mode]
        wording, house = WORDINGS[self._game.name], settings.now.house(mode)
        self._fields: dict[str, QWidget] = {}
        choices, switches = [], []
        for option in (each for each in self._game.options if each.key not in LENGTH_KEYS):
            key, name, store = option.key, wording.rule_names()[option.key], partial(self._store, option.key)
            if isinstance(house[key], bool):
                self._fields[key] = check_box(name, house[key], store)
                switches.append(self._fields[key])
            else:
                names = {choice: wording.value_name(key, choice) for choice in (*option.choices, house[key])}
                self._fields[key] = combo_box(names, house[key], store)
                choices.append((name, self._fields[key]))
            self._fields[key].setObjectName(f"{mode}.{key}")
            self._fields[key].setToolTip(textwrap.fill(wording.rule_meanings()[key], _TIP_LETTERS))
        self.setLayout(column(form_of(*choices, *(("", switch) for switch in switches))))
        self.grey_out()

    def _store(self, key: str, value: RuleValue) -> None:
        self._settings.update(house_rules=self._settings.now.house_rules_with(self._mode, {key: value}))

    def grey_out(self) -> None:
        """Disable the rules that other rules make pointless, and the rules that define a preset."""
        fixed = self._game.inactive_options(self._settings.now.house(self._mode)).union(
            self._preset.marks if self._preset else ()
        )
        for key, each in self._fields.items():
            each.setEnabled(key not in fixed)
        for caption in self.findChildren(QLabel):
            if buddy := caption.buddy():
                caption.setEnabled(buddy.isEnabledTo(self))
