"""A fold keeps its contents out of sight until the player opens it."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, chain_focus, column

_LAYOUT_MS = 30
"""The page has made room for the contents by then."""


class Fold(QWidget):
    def __init__(self, title: str, build: Callable[[], QWidget], *, is_open: bool = False) -> None:
        """`build` makes the contents when the fold is first opened."""
        super().__init__()
        self._title, self._build = title, build
        self.contents: QWidget | None = None
        self.handle = button("", self._toggle, "fold")
        self.handle.setAccessibleName(title)
        self.handle.setCheckable(True)
        self.handle.setChecked(is_open)
        self._parts = column(self.handle)
        self.setLayout(self._parts)
        self._follow_handle()

    @property
    def is_open(self) -> bool:
        return self.handle.isChecked()

    def _toggle(self) -> None:
        self._follow_handle()
        if self.is_open:
            QTimer.singleShot(_LAYOUT_MS, self, self._come_into_view)

    def _come_into_view(self) -> None:
        """Scroll as much of the contents into view as there is room for, but never the handle out of it."""
        for area in self.window().findChildren(QScrollArea):
            if (scrolled := area.widget()) and scrolled.isAncestorOf(self):
                top, bar = self.mapTo(scrolled, self.rect().topLeft()).y(), area.verticalScrollBar()
                bar.setValue(max(bar.value(), min(top - GAP, top + self.height() + GAP - area.viewport().height())))

    def set_title(self, title: str) -> None:
        self._title = title
        self.handle.setAccessibleName(title)
        self._follow_handle()

    def _follow_handle(self) -> None:
        self.handle.setText(f"{'▾' if self.is_open else '▸'}  {self._title}")
        if self.is_open and self.contents is None:
            self.contents = self._build()
            self._parts.addWidget(self.contents)
            chain_focus(self.handle, self.contents)
        if self.contents:
            self.contents.setVisible(self.is_open)
