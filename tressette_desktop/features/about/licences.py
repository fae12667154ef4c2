"""This module shows the licences of the game and of what it is built with."""

import sys
from pathlib import Path

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.assets import asset
from tressette_desktop.ui.kit.tiles import Paper

BUNDLED_NOTICES = "LICENCES.txt"
_RULE = "=" * 79


def licence_reader() -> QWidget:
    reader = QPlainTextEdit(_licence_texts(), readOnly=True, tabChangesFocus=True)
    reader.setAccessibleName(tr("Licences"))
    # The texts are laid out in columns of characters.
    family = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
    reader.setStyleSheet(f'QPlainTextEdit {{ font-family: "{family}"; min-height: 18em; }}')
    return Paper(reader)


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
