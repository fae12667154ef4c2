"""Three sections of the You page show the finished matches that pass one filter, each in its own way."""

from dataclasses import dataclass

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QComboBox, QProgressBar, QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.features.history.causes import CausesPage
from tressette_desktop.features.history.overview import Overview
from tressette_desktop.features.history.tables import group_table, groups_of
from tressette_desktop.features.history.texts import level_order, level_text
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.storage.files import cause_of
from tressette_desktop.storage.history.entry import Entry
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.kit.empty_page import EmptyPage
from tressette_desktop.ui.kit.forms import ComboBox
from tressette_desktop.ui.kit.locale_texts import count_text
from tressette_desktop.ui.kit.tiles import Paper, heading
from tressette_desktop.ui.kit.widgets import chain_focus, column, holding, label, row
from tressette_desktop.ui.stage.screen import Context


@dataclass(slots=True)
class Filter:
    """The sections share one filter, which also outlasts a visit to a review."""

    variant: str | None = None
    level: str | None = None
    is_unaided: bool = False
    selected: str = ""
    """This is the id of the match that is selected in the list."""

    def passes(self, entry: Entry) -> bool:
        is_chosen = self.variant in (None, entry.variant) and self.level in (None, entry.level)
        return is_chosen and not (self.is_unaided and entry.is_helped)


class Results(QWidget):
    """A subclass shows the matches in its body. While there are none, this class says why."""

    def __init__(self, context: Context, chosen: Filter, body: QWidget) -> None:
        super().__init__()
        self.history, self.filter, self.body = context.session.history, chosen, body
        self.entries: list[Entry] = []
        self.shown: list[Entry] = []
        self._trouble: OSError | None = None
        self._go_on = QTimer(self, singleShot=True)
        self._go_on.timeout.connect(self.reload)
        self.progress = QProgressBar(maximum=1, textVisible=False)
        self.progress.setAccessibleName(tr("Rebuilding the list of your matches…"))
        self.empty_page, self.count = EmptyPage(), label(role="strong")
        self._empty = Paper(self.empty_page, self.progress)
        self._filter_bar = self._filters()
        self.setLayout(parts := column(self._filter_bar, body, self._empty))
        parts.setStretch(1, 1)
        parts.setStretch(2, 1)
        chain_focus(self.unaided, body)
        self.reload()

    def show_entries(self) -> None:
        """Put the matches in `shown` into the body."""
        raise NotImplementedError

    def reload(self) -> None:
        self.history.catch_up()
        self._show_progress(left := self.history.unindexed)
        try:
            self.entries, self._trouble = [] if left else self.history.entries(), None
        except OSError as error:
            self.entries, self._trouble = [], error
        with QSignalBlocker(self.level):
            self.level.clear()
            self.level.addItem(tr("All levels"))
            for level in sorted({entry.level for entry in self.entries}, key=level_order):
                self.level.addItem(level_text(level), level)
            self.level.setCurrentIndex(max(0, self.level.findData(self.filter.level)))
        self._filter_bar.setVisible(bool(self.entries))
        self._apply_filter()

    def _filters(self) -> QWidget:
        self.game, self.level, self.unaided = ComboBox(), ComboBox(), ComboBox()
        self.game.addItem(tr("All games"))
        for mode in game_modes():
            self.game.addItem(listing_of(mode).title, mode)
        self.game.setCurrentIndex(max(0, self.game.findData(self.filter.variant)))
        self.level.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.unaided.addItems([tr("All matches"), tr("No undo or hints")])
        self.unaided.setCurrentIndex(self.filter.is_unaided)
        for choice, name in ((self.game, tr("Game")), (self.level, tr("Level")), (self.unaided, tr("Help used"))):
            choice.setAccessibleName(name)
            choice.setMinimumWidth(4 * self.fontMetrics().height())  # Give way before the page outgrows the window.
            choice.currentIndexChanged.connect(self._apply_filter)
        return holding(row(self.game, self.level, self.unaided, None, self.count))

    def _apply_filter(self) -> None:
        chosen = self.filter
        chosen.variant, chosen.level = self.game.currentData(), self.level.currentData()
        chosen.is_unaided = bool(self.unaided.currentIndex())
        shown = self.shown = list(filter(chosen.passes, self.entries))
        self.show_entries()
        self.empty_page.explain(*self._why_empty())
        self.body.setVisible(bool(shown))
        self._empty.setVisible(not shown)
        self.count.setText(trn("{count} match", "{count} matches", len(shown), count=count_text(len(shown))))

    def _why_empty(self) -> tuple[str, str]:
        if left := self.history.unindexed:
            return self.progress.accessibleName(), trn("{n} match to go", "{n} matches to go", left)
        if self._trouble:
            return tr("The history cannot be read"), cause_of(self._trouble)
        if self.entries:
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


class StatisticsSection(Results):
    def __init__(self, context: Context, chosen: Filter) -> None:
        self.overview, self.groups = Overview(), group_table()
        parts = column(self.overview, Paper(heading(tr("By game and level")), self.groups))
        parts.setStretch(0, 1)
        super().__init__(context, chosen, holding(parts))

    def show_entries(self) -> None:
        self.overview.show_entries(self.shown)
        self.groups.show_items(groups_of(self.shown))


class Mistakes(Results):
    def __init__(self, context: Context, chosen: Filter) -> None:
        self.causes = CausesPage()
        super().__init__(context, chosen, Paper(self.causes))

    def show_entries(self) -> None:
        try:
            self.causes.show_reviews(self.history.reviews_of(self.shown))
        except OSError as error:
            self.causes.show_reviews([])
            self.causes.remark.setText(f"{tr('The history cannot be read')}: {cause_of(error)}")
