"""This section lists the finished matches, to review, export or clear."""

from PySide6.QtWidgets import QMenu

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.features.history.export import export_csv, export_records
from tressette_desktop.features.history.results import Filter, Results
from tressette_desktop.features.history.tables import match_table
from tressette_desktop.storage.history.export import CsvForm
from tressette_desktop.ui.kit.dialog import confirm, tell
from tressette_desktop.ui.kit.locale_texts import count_text
from tressette_desktop.ui.kit.tiles import Paper
from tressette_desktop.ui.kit.widgets import button, row
from tressette_desktop.ui.stage.screen import Context


class FinishedMatches(Results):
    def __init__(self, context: Context, chosen: Filter) -> None:
        self._go, self.table = context.navigator.go, match_table()
        self.export_button = button(tr("Export"), lambda: None)
        self.clear_button = button(tr("Clear History…"), self._ask_to_clear)
        self.review_button = button(tr("Review Match"), self._review, "primary")
        buttons = row(self.export_button, self.clear_button, None, self.review_button)
        super().__init__(context, chosen, Paper(self.table, buttons))
        self.table.activated.connect(self._review)
        self.export_button.setMenu(self._exports())

    def show_entries(self) -> None:
        entries, selected = self.shown[::-1], self.table.selected
        wanted = selected.match_id if selected else self.filter.selected
        self.table.show_items(entries, next((at for at, each in enumerate(entries) if each.match_id == wanted), 0))

    def _exports(self) -> QMenu:
        menu = QMenu(self.export_button)
        menu.addAction(tr("As Match Records (zip)…"), lambda: export_records(self, self.shown, self.history))
        menu.addAction(tr("As a Spreadsheet (CSV with Commas)…"), lambda: export_csv(self, self.shown, CsvForm.COMMAS))
        menu.addAction(
            tr("As a Spreadsheet for Italian or Norwegian Excel (CSV with Semicolons)…"),
            lambda: export_csv(self, self.shown, CsvForm.SEMICOLONS),
        )
        return menu

    def _review(self) -> None:
        if (entry := self.table.selected) is None:
            return
        try:
            match = self.history.load(entry)
        except OSError:
            match = None
        if match:
            self.filter.selected = entry.match_id
            self._go("review", match)
        else:
            self.reload()
            tell(self, tr("Review Match"), tr("The record of this match could not be read."))

    def _ask_to_clear(self) -> None:
        question = trn(
            "Delete the {count} match in your history, and its statistics? This cannot be undone.",
            "Delete all {count} matches in your history, and their statistics? This cannot be undone.",
            len(self.entries),
            count=count_text(len(self.entries)),
        )
        confirm(self, tr("Clear History"), question, tr("Delete"), self._clear)

    def _clear(self) -> None:
        is_cleared = self.history.clear()
        self.reload()
        if not is_cleared:
            tell(self, tr("Clear History"), tr("The history could not be cleared: its files cannot be deleted."))
