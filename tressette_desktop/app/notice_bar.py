"""The notice bar tells the player about their files without stopping play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, label, row


class NoticeBar(QFrame):
    """The bar shows one notice at a time, each until it is dismissed or no longer holds."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.notices: list[str] = []
        self._text = label(role="strong", wrap=True)
        self._text.setMinimumWidth(1)  # A long path must not widen the window.
        self._dismiss = button("", self._show_next)
        layout = row(self._text, self._dismiss, margin=GAP)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def add(self, notice: str) -> None:
        self.notices.append(notice)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)  # Too slow for every start.
        self._refresh()
        announce(self, notice)

    def remove(self, notice: str) -> None:
        if notice in self.notices:
            self.notices.remove(notice)
            self._refresh()

    def _show_next(self) -> None:
        del self.notices[:1]
        self._refresh()

    def _refresh(self) -> None:
        self._text.setText(self.notices[0] if self.notices else "")
        self._dismiss.setText(tr("Dismiss"))
        self.setVisible(bool(self.notices))
