"""This dialog shows the licences of the game and of what it is built with."""

import sys
from pathlib import Path

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.assets import asset
from tressette_desktop.ui.kit.widgets import Dialog, row

BUNDLED_NOTICES = "LICENCES.txt"
_RULE = "=" * 79


class LicencesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Licences"))
        self.reader = QPlainTextEdit(_licence_texts(), readOnly=True, tabChangesFocus=True)
        self.reader.setAccessibleName(self.windowTitle())
        # The texts are laid out in columns of characters.
        family = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.reader.setStyleSheet(f'QPlainTextEdit {{ font-family: "{family}"; }}')
        self.fill(self.reader, row(None, self.close_button()))
        self.resize_in_lines(52, 38)


def _licence_texts() -> str:
    """A bundle also carries Python and other libraries, so it has a longer file of its own."""
    if bundle := getattr(sys, "_MEIPASS", None):
        return Path(bundle, BUNDLED_NOTICES).read_text(encoding="utf-8")
    sections = {"Tressette": ("mit",), "Qt, PySide6, Shiboken": ("lgpl-3.0", "gpl-3.0")}
    return "\n".join(
        "\n".join([f"{_RULE}\n{title}\n{_RULE}\n", *map(_licence, names)]) for title, names in sections.items()
    )


def _licence(name: str) -> str:
    return asset("licences", f"{name}.txt").read_text(encoding="utf-8")
