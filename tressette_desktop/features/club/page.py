"""Every page of the club's window is a ClubPage."""

from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QWidget

from tressette_desktop.features.club.host import ClubHost
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button


class ClubPage(QWidget):
    has_game = True
    """This says whether the page follows the window's choice of game."""

    def __init__(self, host: ClubHost) -> None:
        super().__init__()
        self.host = host
        self.game = host.settings.now.variant
        self.main: QPushButton = button("", self.go, "primary")
        self.footer: list[QWidget] = [self.main]
        """The window shows these widgets in its last row."""

    def fill(self, layout: QLayout) -> None:
        layout.setContentsMargins(0, GAP, 0, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        raise NotImplementedError

    def go(self) -> None:
        """Do what the page's main button says."""
        raise NotImplementedError


def framed(layout: QLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "sheet")
    layout.setContentsMargins(GAP, GAP, GAP, GAP)
    frame.setLayout(layout)
    return frame
