"""File > Open and Save As."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import SUFFIX, load_match, record_text
from tressette_desktop.storage.files import cause_of, write_json
from tressette_desktop.storage.session import Session
from tressette_desktop.ui.games.catalogue import match_title
from tressette_desktop.ui.kit.file_chooser import ask_what_to_open, ask_where_to_save, documents_folder
from tressette_desktop.ui.kit.widgets import tell


class RecordFiles:
    def __init__(self, window: QWidget, session: Session) -> None:
        self._window, self._session = window, session
        self._folder: Path | None = None

    def ask_to_open(self, chosen: Callable[[Path], None]) -> None:
        def remember_folder(path: Path) -> None:
            self._folder = path.parent
            chosen(path)

        folder = self._folder or documents_folder()
        ask_what_to_open(self._window, tr("Open a Match"), folder, _kinds(), remember_folder)

    def ask_to_save(self, record: MatchRecord, saved: Callable[[], object] | None = None) -> None:
        def save(path: Path) -> None:
            self._folder = path.parent
            if self._save(record, path) and saved:
                saved()

        proposal = (self._folder or documents_folder()) / f"{match_title(record.rules)} {date.today()}{SUFFIX}"
        ask_where_to_save(self._window, tr("Save the Match"), proposal, _kinds(), save)

    def load(self, path: Path) -> Match | None:
        """None, with the player told why, if the file is not a good record."""
        try:
            return load_match(path)
        except (OSError, RefusalError) as error:
            text = tr("{name} cannot be opened.\n\n{cause}", name=path.name, cause=cause_of(error))
            tell(self._window, tr("Open a Match"), text)
            return None

    def _save(self, record: MatchRecord, path: Path) -> bool:
        try:
            write_json(path, record_text(record))
        except OSError as error:
            text = tr("{name} cannot be saved.\n\n{cause}", name=path, cause=cause_of(error))
            tell(self._window, tr("Save the Match"), text)
            return False
        self._session.note_copy(record)
        return True


def _kinds() -> list[str]:
    return [f"{tr('Tressette matches')} (*{SUFFIX})", f"{tr('All files')} (*)"]
