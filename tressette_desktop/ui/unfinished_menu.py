"""File > Unfinished Matches: those that were left for another."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QMenu, QWidget

from tressette_desktop.rules.match import Match
from tressette_desktop.ui.director import Director
from tressette_desktop.ui.texts.house_rules import variant_name
from tressette_desktop.wording import tr

_MOST_LISTED = 15


class UnfinishedMenu(QMenu):
    def __init__(self, parent: QWidget, director: Director) -> None:
        super().__init__(parent)
        self._director = director
        self.aboutToShow.connect(self._list_matches)

    def _list_matches(self) -> None:
        self.clear()
        for path, match in islice(self._director.autosave.shelved(), _MOST_LISTED):
            self.addAction(_describe(match), partial(self._director.take_up, path, match))
        if self.isEmpty():
            self.addAction(tr("No unfinished matches")).setEnabled(False)


def _describe(match: Match) -> str:
    started = QDateTime.fromString(match.notes.started, Qt.DateFormat.ISODate).toLocalTime()
    parts = (
        variant_name(match.rules.variant),
        tr("Deal {count}", count=len(match.deals)),
        " : ".join(map(str, match.totals)),
        QLocale().toString(started, QLocale.FormatType.ShortFormat),
    )
    return " · ".join(filter(None, parts))
