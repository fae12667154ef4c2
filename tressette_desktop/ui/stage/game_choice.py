"""Several pages let the player choose the game that they are about."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.kit.forms import combo_box


def game_choice(current: str, choose: Callable[[str], None]) -> QComboBox:
    box = combo_box({mode: listing_of(mode).title for mode in game_modes()}, current, choose)
    box.setAccessibleName(tr("Game"))
    box.setObjectName("variant")
    return box
