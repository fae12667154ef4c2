"""These functions ask where an export should go, and write it there."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.features.history.texts import seat_names
from tressette_desktop.storage.files import cause_of
from tressette_desktop.storage.history.entry import Entry
from tressette_desktop.storage.history.export import CsvForm, write_csv, write_records
from tressette_desktop.storage.history.store import History
from tressette_desktop.ui.kit.dialog import tell
from tressette_desktop.ui.kit.file_chooser import ask_where_to_save, documents_folder
from tressette_desktop.ui.kit.locale_texts import count_text

Writer = Callable[[Path], int]
"""A writer returns the number of matches that it wrote."""


def export_csv(parent: QWidget, entries: Sequence[Entry], form: CsvForm) -> None:
    def write(path: Path) -> int:
        write_csv(path, entries, seat_names, form)
        return len(entries)

    _ask(parent, tr("Spreadsheets (*.csv)"), ".csv", write, len(entries))


def export_records(parent: QWidget, entries: Sequence[Entry], history: History) -> None:
    def write(path: Path) -> int:
        files = history.record_files(entry.match_id for entry in entries)
        if not files:
            raise OSError(tr("the records could not be read"))
        write_records(path, [entry for entry in entries if entry.match_id in files], files)
        return len(files)

    _ask(parent, tr("Zip archives (*.zip)"), ".zip", write, len(entries))


def _ask(parent: QWidget, kind: str, suffix: str, write: Writer, count: int) -> None:
    title = trn("Export {count} Match", "Export {count} Matches", count, count=count_text(count))
    proposal = documents_folder() / (tr("tressette-history", "a file's name") + suffix)
    ask_where_to_save(parent, title, proposal, [kind], lambda path: _write(parent, title, path, write))


def _write(parent: QWidget, title: str, path: Path, write: Writer) -> None:
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        count = write(path)
        outcome = trn(
            "{count} match is saved in {path}.",
            "{count} matches are saved in {path}.",
            count,
            count=count_text(count),
            path=path,
        )
    except OSError as error:
        outcome = tr("{path} could not be written ({cause}).", path=path, cause=cause_of(error))
    finally:
        QGuiApplication.restoreOverrideCursor()
    tell(parent, title, outcome)
