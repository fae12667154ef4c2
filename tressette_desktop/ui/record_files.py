"""File > Open and Save As."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from tressette_desktop.rules.errors import RulesError
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import SUFFIX, load_match, record_text
from tressette_desktop.storage.files import write_atomically
from tressette_desktop.ui.texts.house_rules import variant_name
from tressette_desktop.ui.widgets import tell
from tressette_desktop.wording import tr


def documents_folder() -> str:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if QDir(folder).exists() else QDir.homePath()


class RecordFiles:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._folder = ""

    def ask_to_open(self, chosen: Callable[[Path], None]) -> None:
        dialog = self._dialog(tr("Open a Match"), chosen)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def ask_to_save(self, record: MatchRecord) -> None:
        dialog = self._dialog(tr("Save the Match"), lambda path: self.save(record, path))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(f"{variant_name(record.rules.variant)} {date.today()}{SUFFIX}")
        dialog.open()

    def load(self, path: Path) -> Match | None:
        """None, with the player told why, if the file is not a good record."""
        try:
            return load_match(path)
        except (OSError, RulesError) as error:
            cause = getattr(error, "strerror", None) or error
            tell(
                self._window, tr("Open a Match"), tr("{name} cannot be opened.\n\n{cause}", name=path.name, cause=cause)
            )
            return None

    def save(self, record: MatchRecord, path: Path) -> None:
        try:
            write_atomically(path, record_text(record))
        except OSError as error:
            tell(
                self._window,
                tr("Save the Match"),
                tr("{name} cannot be saved.\n\n{cause}", name=path, cause=error.strerror),
            )

    def _dialog(self, title: str, chosen: Callable[[Path], None]) -> QFileDialog:
        dialog = QFileDialog(self._window, title, self._folder or documents_folder())
        dialog.setNameFilters([f"{tr('Tressette matches')} (*{SUFFIX})", f"{tr('All files')} (*)"])
        dialog.setViewMode(QFileDialog.ViewMode.List)  # Qt's own dialog cuts every column of the detailed view short.
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def on_selected(name: str) -> None:
            self._folder = str(Path(name).parent)
            chosen(Path(name))

        dialog.fileSelected.connect(on_selected)
        return dialog
