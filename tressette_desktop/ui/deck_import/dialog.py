"""The dialog that imports a deck."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.widgets import Dialog, label
from tressette_desktop.wording import tr


class ImportDeckDialog(Dialog):
    imported = Signal(str)

    def __init__(self, parent: QWidget | None, profile: Profile) -> None:
        super().__init__(parent, tr("Import Deck"))
        self._profile = profile
        self.source = label(role="quiet")
        self.fill(self.source, self.close_button())

    def load(self, path: Path) -> None:
        self.source.setText(path.name)
