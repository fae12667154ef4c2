"""A fold keeps its contents out of sight until the player opens it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tressette_desktop.ui.kit.widgets import button, chain_focus, column


class Fold(QWidget):
    def __init__(self, title: str, build: Callable[[], QWidget], *, is_open: bool = False) -> None:
        """`build` makes the contents when the fold is first opened."""
        super().__init__()
        self._title, self._build = title, build
        self.contents: QWidget | None = None
        self.handle = button("", self._follow_handle, "fold")
        self.handle.setAccessibleName(title)
        self.handle.setCheckable(True)
        self.handle.setChecked(is_open)
        self._parts = column(self.handle)
        self.setLayout(self._parts)
        self._follow_handle()

    @property
    def is_open(self) -> bool:
        return self.handle.isChecked()

    def _follow_handle(self) -> None:
        self.handle.setText(f"{'▾' if self.is_open else '▸'}  {self._title}")
        if self.is_open and self.contents is None:
            self.contents = self._build()
            self._parts.addWidget(self.contents)
            chain_focus(self.handle, self.contents)
        if self.contents:
            self.contents.setVisible(self.is_open)
