"""What the pages of the club's window have in common."""

from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QWidget

from tressette_desktop.features.club.host import ClubHost
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button


class ClubPage(QWidget):
    has_game = True
    """Whether it follows the window's choice of game."""

    def __init__(self, host: ClubHost) -> None:
        super().__init__()
        self.host = host
        self.game = host.settings.now.variant
        self.main: QPushButton = button("", self.go, "primary")
        self.footer: list[QWidget] = [self.main]
        """The window shows them in its last row."""

    def fill(self, layout: QLayout) -> None:
        layout.setContentsMargins(0, GAP, 0, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        raise NotImplementedError

    def go(self) -> None:
        """What the main button does."""
        raise NotImplementedError


def framed(layout: QLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "sheet")
    layout.setContentsMargins(GAP, GAP, GAP, GAP)
    frame.setLayout(layout)
    return frame
