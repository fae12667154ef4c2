"""This form sets the house rules of one game or preset."""

import textwrap
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.rules.game import HouseRules
from tressette_desktop.rules.options import RuleValue
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.kit.forms import check_box, combo_box, form_of
from tressette_desktop.ui.kit.widgets import column

_TIP_LETTERS = 60


class HouseRulesForm(QWidget):
    def __init__(
        self,
        mode: str,
        in_force: Callable[[], HouseRules],
        change: Callable[[str, RuleValue], None],
        is_offered: Callable[[str, RuleValue], bool],
    ) -> None:
        """`is_offered` is asked about each value of each rule. A rule with no value on offer is left out."""
        super().__init__()
        self._in_force = in_force
        self._game, self._preset = game_modes()[mode]
        wording, house = WORDINGS[self._game.name], in_force()
        self._fields: dict[str, QWidget] = {}
        choices, switches = [], []
        # A preset's switch shows only where the preferences have it on, so that it can be turned off.
        left_out = {each.switch for each in self._game.presets if each is self._preset or not house.get(each.switch)}
        for option in (option for option in self._game.options if option.key not in left_out):
            key, name, store = option.key, wording.rule_names()[option.key], partial(change, option.key)
            if not (offered := [choice for choice in option.choices if is_offered(key, choice)]):
                continue
            if isinstance(house[key], bool):
                self._fields[key] = check_box(name, house[key], store)
                switches.append(self._fields[key])
            else:
                names = {choice: wording.value_name(key, choice) for choice in (*offered, house[key])}
                self._fields[key] = combo_box(names, house[key], store)
                choices.append((name, self._fields[key]))
            self._fields[key].setObjectName(f"{mode}.{key}")
            self._fields[key].setToolTip(textwrap.fill(wording.rule_meanings()[key], _TIP_LETTERS))
        self.setLayout(column(form_of(*choices, *(("", switch) for switch in switches))))
        self.grey_out()

    def grey_out(self) -> None:
        """Disable the rules that other rules make pointless, and the rules that define a preset."""
        fixed = self._game.inactive_options(self._in_force()).union(self._preset.marks if self._preset else ())
        for key, each in self._fields.items():
            each.setEnabled(key not in fixed)
        for caption in self.findChildren(QLabel):
            if buddy := caption.buddy():
                caption.setEnabled(buddy.isEnabledTo(self))
