"""On this page the player checks and corrects a deck."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.loading.findings import confirmation, findings, missing_cards, must_confirm
from tressette_desktop.features.decks.loading.jobs import Preview
from tressette_desktop.features.decks.pages.preview_grid import PreviewGrid
from tressette_desktop.rules.cards import Card, Rank
from tressette_desktop.ui.kit.widgets import button, column, label, row

_RANK_ORDERS = ("A234567FCR", "RCF765432A", "234567FCRA", "ARCF765432", "A3RCF76542", "32ARCF7654")
_RANK_BY_LETTER = {rank.letter: rank for rank in Rank}


class ReviewPage(QWidget):
    changed = Signal()
    adjust_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._preview: Preview | None = None
        self.status = label(wrap=True)
        self.grid = PreviewGrid()
        self.orders = QComboBox(placeholderText=tr("Your own"))
        self.orders.setAccessibleName(tr("Order of the ranks"))
        for order in _RANK_ORDERS:
            self.orders.addItem(" ".join(order), order)
        self.confirmation = QCheckBox()
        self.adjust_button = button(tr("Adjust Grid…"), self.adjust_requested.emit)
        hint = label(tr("Click a heading to change it, or two cards to swap them."), "quiet", wrap=True)
        tools = row(hint, label(tr("Rank order")), self.orders)
        tools.setStretch(0, 1)
        heading = row(self.status, self.adjust_button)
        heading.setStretch(0, 1)
        self.setLayout(column(heading, self.grid, tools, self.confirmation))
        self.grid.changed.connect(self._follow_grid)
        self.orders.activated.connect(self._order_ranks)
        self.confirmation.toggled.connect(self.changed)

    @property
    def is_ready(self) -> bool:
        return not self._missing() and (self.confirmation.isChecked() or not self._must_confirm)

    @property
    def _must_confirm(self) -> bool:
        return self._preview is None or must_confirm(self._preview)

    def show_preview(self, preview: Preview) -> None:
        self._preview = preview
        self.adjust_button.setVisible(preview.cut is not None)
        self.confirmation.setText(confirmation(preview))
        self.confirmation.setChecked(False)
        self.grid.show_preview(preview)

    def _missing(self) -> list[Card]:
        return missing_cards(self.grid.assignment())

    def _order_ranks(self) -> None:
        self.grid.order_ranks([_RANK_BY_LETTER[letter] for letter in self.orders.currentData()])

    def _follow_grid(self) -> None:
        if self._preview is None:
            return
        missing = self._missing()
        is_faulty = missing or self._preview.twins or self._preview.truncated
        self.orders.setCurrentIndex(self.orders.findData("".join(rank.letter for rank in self.grid.ranks)))
        self.confirmation.setVisible(self._must_confirm and not missing)
        self.status.setText(" ".join(findings(self._preview, self.grid.assignment())))
        self.status.setProperty("role", "alert" if is_faulty else "strong" if self._must_confirm else "")
        self.status.style().polish(self.status)
        self.changed.emit()
