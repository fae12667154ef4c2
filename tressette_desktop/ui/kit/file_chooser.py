"""These functions ask the player for a file to open or to write."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.dialog import confirm


def documents_folder() -> Path:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(folder if QDir(folder).exists() else QDir.homePath())


def ask_what_to_open(
    parent: QWidget, title: str, folder: Path, kinds: Sequence[str], chosen: Callable[[Path], None]
) -> None:
    chooser = _chooser(parent, title, folder, kinds, chosen)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.open()


def ask_where_to_save(
    parent: QWidget, title: str, proposal: Path, kinds: Sequence[str], chosen: Callable[[Path], None]
) -> None:
    """The name that is chosen always ends as the proposal does, and replacing a file is asked about once."""

    def confirm_if_taken(typed: Path) -> None:
        suffix = proposal.suffix
        path = typed if typed.name.lower().endswith(suffix) else Path(f"{typed}{suffix}")
        if os.path.lexists(path) and not (path == typed and has_asked):
            question = tr("{name} already exists. Replace it?", name=path.name)
            confirm(parent, title, question, tr("Replace"), lambda: chosen(path))
        else:
            chosen(path)

    chooser = _chooser(parent, title, proposal.parent, kinds, confirm_if_taken)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.selectFile(proposal.name)
    chooser.open()
    # The system's chooser, behind which Qt hides its own, asks about the name as typed, and some cannot be stopped.
    has_asked = chooser.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    chooser.setOption(QFileDialog.Option.DontConfirmOverwrite, not has_asked)


def _chooser(
    parent: QWidget, title: str, folder: Path, kinds: Sequence[str], chosen: Callable[[Path], None]
) -> QFileDialog:
    chooser = QFileDialog(parent, title, str(folder))
    chooser.setNameFilters(list(kinds))
    chooser.setViewMode(QFileDialog.ViewMode.List)  # Qt's own dialog cuts every column of the detailed view short.
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.accepted.connect(lambda: chosen(Path(chooser.selectedFiles()[0])))
    return chooser
