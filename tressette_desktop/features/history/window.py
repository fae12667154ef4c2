"""The history window filters the finished matches, shows their statistics, and exports or clears them."""

from PySide6.QtCore import QEvent, QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QMenu, QProgressBar, QPushButton, QStackedWidget, QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.features.history.causes import CausesPage
from tressette_desktop.features.history.export import export_csv, export_records
from tressette_desktop.features.history.overview import Overview
from tressette_desktop.features.history.tables import group_table, groups_of, match_table
from tressette_desktop.features.history.texts import level_order, level_text
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.storage.files import cause_of
from tressette_desktop.storage.history.entry import Entry
from tressette_desktop.storage.history.export import CsvForm
from tressette_desktop.storage.history.store import History
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.kit.empty_page import EmptyPage
from tressette_desktop.ui.kit.locale_texts import count_text
from tressette_desktop.ui.kit.tabs import tab_widget
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import (
    Dialog,
    button,
    column,
    confirm,
    holding,
    label,
    row,
    scrolling_by_keyboard,
    tell,
)


class HistoryWindow(Dialog):
    review_requested = Signal(object)
    """This carries the Match to review."""

    def __init__(self, parent: QWidget | None, history: History) -> None:
        super().__init__(parent, tr("History and Statistics"))
        self._history = history
        self._revision = history.revision
        self._entries: list[Entry] = []
        self._shown: list[Entry] = []
        self._trouble: OSError | None = None
        self._go_on = QTimer(self, singleShot=True)
        self._go_on.timeout.connect(self._reload)
        self.progress = QProgressBar(maximum=1, textVisible=False)
        self.progress.setAccessibleName(tr("Rebuilding the list of your matches…"))
        self.fill(self._filters(), self._pages(), self.progress, self._buttons(), has_title=False)
        self.resize_in_lines(47, 31)
        self._reload()
        (self.matches if self._shown else self._close_button).setFocus()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # A review goes on behind the window.
        if event.type() is QEvent.Type.ActivationChange and self._revision != self._history.revision:
            self._reload()

    def _filters(self) -> QWidget:
        self.game = QComboBox()
        self.game.setAccessibleName(tr("Game"))
        self.game.addItem(tr("All games"))
        for mode in game_modes():
            self.game.addItem(listing_of(mode).title, mode)
        self.level = QComboBox()
        self.level.setAccessibleName(tr("Level"))
        self.level.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.unaided = QComboBox()
        self.unaided.setAccessibleName(tr("Help used"))
        self.unaided.addItem(tr("All matches"), False)
        self.unaided.addItem(tr("No undo or hints"), True)
        for choice in (self.game, self.level, self.unaided):
            choice.setMinimumWidth(4 * self.fontMetrics().height())  # Give way before the window outgrows the screen.
            choice.currentIndexChanged.connect(self._show)
        self._filter_bar = holding(row(self.game, self.level, self.unaided))
        return holding(row(label(tr("History"), "title"), None, self._filter_bar))

    def _pages(self) -> QWidget:
        self.matches, self.overview, self.groups = match_table(), Overview(), group_table()
        self.matches.activated.connect(self._review)
        self.tabs = tab_widget(self.windowTitle())
        self.tabs.addTab(_below_tabs(self.matches), tr("Matches"))
        self.tabs.addTab(scrolling_by_keyboard(self.overview, tr("Statistics")), tr("Statistics"))
        self.tabs.addTab(_below_tabs(self.groups), tr("By game and level"))
        self.causes = CausesPage()
        self.tabs.addTab(_below_tabs(self.causes), tr("Mistakes"))
        self.tabs.currentChanged.connect(self._show_causes)
        self.count = label(role="quiet")
        self.tabs.setCornerWidget(holding(row(self.count, margin=GAP // 2)))
        self.tabs.currentChanged.connect(self._enable_review)
        self.matches.selectionModel().selectionChanged.connect(self._enable_review)
        self.empty_page = EmptyPage()
        self._stack = QStackedWidget()
        self._stack.addWidget(self.tabs)
        self._stack.addWidget(self.empty_page)
        return self._stack

    def _buttons(self) -> QWidget:
        self.export_button = QPushButton(tr("Export"), autoDefault=True)
        menu = QMenu(self.export_button)
        menu.addAction(tr("As Match Records (zip)…"), lambda: export_records(self, self._shown, self._history))
        menu.addAction(tr("As a Spreadsheet (CSV with Commas)…"), lambda: export_csv(self, self._shown, CsvForm.COMMAS))
        menu.addAction(
            tr("As a Spreadsheet for Italian or Norwegian Excel (CSV with Semicolons)…"),
            lambda: export_csv(self, self._shown, CsvForm.SEMICOLONS),
        )
        self.export_button.setMenu(menu)
        self.clear_button = button(tr("Clear History…"), self._ask_to_clear)
        self.review_button = button(tr("Review Match"), self._review, "primary")
        self.review_button.setDefault(True)
        self._close_button = button(tr("Close"), self.accept)
        return holding(row(self.export_button, self.clear_button, None, self.review_button, self._close_button))

    def _reload(self) -> None:
        self._history.catch_up()
        self._revision = self._history.revision
        self._show_progress(left := self._history.unindexed)
        try:
            self._entries, self._trouble = [] if left else self._history.entries(), None
        except OSError as error:
            self._entries, self._trouble = [], error
        with QSignalBlocker(self.level):
            chosen = self.level.currentData()
            self.level.clear()
            self.level.addItem(tr("All levels"))
            for level in sorted({entry.level for entry in self._entries}, key=level_order):
                self.level.addItem(level_text(level), level)
                if level == chosen:
                    self.level.setCurrentIndex(self.level.count() - 1)
        self._filter_bar.setVisible(bool(self._entries))
        self.clear_button.setEnabled(bool(self._entries))
        self._show()

    def _show(self) -> None:
        variant, level, is_unaided = self.game.currentData(), self.level.currentData(), self.unaided.currentData()
        shown = self._shown = [
            entry
            for entry in self._entries
            if variant in (None, entry.variant)
            and level in (None, entry.level)
            and not (is_unaided and entry.is_helped)
        ]
        self._list(shown[::-1])
        self.overview.show_entries(shown)
        self.groups.show_items(groups_of(shown))
        self._show_causes()
        self.empty_page.explain(*self._why_empty())
        self._stack.setCurrentWidget(self.tabs if shown else self.empty_page)
        self.count.setText(trn("{count} match", "{count} matches", len(shown), count=count_text(len(shown))))
        self.export_button.setEnabled(bool(shown))
        self._enable_review()

    def _show_causes(self) -> None:
        """Read the causes only when their tab is open, since every deal has its own."""
        if self.tabs.currentWidget().isAncestorOf(self.causes):
            try:
                self.causes.show_deals(self._history.causes(self._shown))
            except OSError as error:
                self.causes.show_deals([])
                self.causes.remark.setText(f"{tr('The history cannot be read')}: {cause_of(error)}")

    def _why_empty(self) -> tuple[str, str]:
        if left := self._history.unindexed:
            return self.progress.accessibleName(), trn("{n} match to go", "{n} matches to go", left)
        if self._trouble:
            return tr("The history cannot be read"), cause_of(self._trouble)
        if self._entries:
            return tr("No such matches yet"), tr("Choose another game or level above.")
        advice = tr("Play a match to the end and it is kept here, ready to review, with your statistics.")
        return tr("No finished matches yet"), advice

    def _show_progress(self, left: int) -> None:
        """The index is built a few matches at a time, so that the window keeps answering."""
        self.progress.setMaximum(max(self.progress.maximum(), left))
        self.progress.setValue(self.progress.maximum() - left)
        self.progress.setVisible(left > 0)
        if left:
            self._go_on.start()

    def _list(self, entries: list[Entry]) -> None:
        selected = self.matches.selected
        same = (place for place, entry in enumerate(entries) if selected and entry.match_id == selected.match_id)
        self.matches.show_items(entries, next(same, 0))

    def _enable_review(self) -> None:
        self.review_button.setEnabled(self.tabs.currentIndex() == 0 and self.matches.selected is not None)

    def _review(self) -> None:
        if (entry := self.matches.selected) is None:
            return
        try:
            match = self._history.load(entry)
        except OSError:
            match = None
        if match:
            self.review_requested.emit(match)
        else:
            self._reload()
            tell(self, tr("Review Match"), tr("The record of this match could not be read."))

    def _ask_to_clear(self) -> None:
        question = trn(
            "Delete the {count} match in your history, and its statistics? This cannot be undone.",
            "Delete all {count} matches in your history, and their statistics? This cannot be undone.",
            len(self._entries),
            count=count_text(len(self._entries)),
        )
        confirm(self, tr("Clear History"), question, tr("Delete"), self._clear)

    def _clear(self) -> None:
        is_cleared = self._history.clear()
        self._reload()
        if is_cleared:
            self._close_button.setFocus()
        else:
            tell(self, tr("Clear History"), tr("The history could not be cleared: its files cannot be deleted."))


def _below_tabs(table: QWidget) -> QWidget:
    layout = column(table)
    layout.setContentsMargins(0, GAP, 0, 0)
    return holding(layout)
