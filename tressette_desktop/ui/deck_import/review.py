"""The page on which the player checks a deck, corrects it and names it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from tressette_desktop.rules.cards import PACK, Card, Rank, Suit
from tressette_desktop.storage.deck_layout import RANKS_BY_NUMBER
from tressette_desktop.ui.deck_import.grid import PreviewGrid
from tressette_desktop.ui.deck_import.jobs import Preview
from tressette_desktop.ui.texts.cards import card_name, rank_name, suit_name
from tressette_desktop.ui.widgets import column, label, row
from tressette_desktop.wording import tr, trn

_RANK_ORDERS = ("A234567FCR", "RCF765432A", "234567FCRA", "ARCF765432", "A3RCF76542", "32ARCF7654")
_RANK_BY_LETTER = {rank.letter: rank for rank in Rank}
_MAX_FILES_LISTED = 4


class ReviewPage(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._unusable: list[str] = []
        self._must_confirm = True
        self.status = label(wrap=True)
        self.grid = PreviewGrid()
        self.orders = QComboBox(placeholderText=tr("Your own"))
        self.orders.setAccessibleName(tr("Order of the ranks"))
        for order in _RANK_ORDERS:
            self.orders.addItem(" ".join(order), order)
        self.confirmation = QCheckBox(tr("Every card is under its own suit and rank"))
        hint = label(tr("Click a heading to change it, or two cards to swap them."), "quiet", wrap=True)
        tools = row(hint, label(tr("Rank order")), self.orders)
        tools.setStretch(0, 1)
        self.setLayout(column(self.status, self.grid, tools, self.confirmation))
        self.grid.changed.connect(self._follow_grid)
        self.orders.activated.connect(self._order_ranks)
        self.confirmation.toggled.connect(self.changed)

    @property
    def is_ready(self) -> bool:
        return not self._missing() and (self.confirmation.isChecked() or not self._must_confirm)

    def show_preview(self, preview: Preview, *, is_certain: bool) -> None:
        self._unusable, self._must_confirm = preview.unusable, not is_certain
        self.confirmation.setChecked(False)
        self.grid.show_preview(preview)

    def _missing(self) -> list[Card]:
        present = self.grid.assignment()
        return [card for card in PACK if card not in present]

    def _order_ranks(self) -> None:
        self.grid.order_ranks([_RANK_BY_LETTER[letter] for letter in self.orders.currentData()])

    def _follow_grid(self) -> None:
        missing = self._missing()
        self.orders.setCurrentIndex(self.orders.findData("".join(rank.letter for rank in self.grid.ranks)))
        self.confirmation.setVisible(self._must_confirm and not missing)
        self.status.setText(" ".join(self._findings(missing)))
        self.status.setProperty("role", "alert" if missing else "strong" if self._must_confirm else "")
        self.status.style().polish(self.status)
        self.changed.emit()

    def _findings(self, missing: list[Card]) -> list[str]:
        if missing:
            cards = _listed(missing)
            found = [trn("{n} card is missing: {cards}.", "{n} cards are missing: {cards}.", len(missing), cards=cards)]
        elif self._must_confirm:
            found = [tr("The files do not say for sure which card is which. Correct the headings, then confirm below.")]
        else:
            found = [tr("All forty cards were recognised.")]
        if self._unusable:
            files = self._unusable[:_MAX_FILES_LISTED] + ["…"] * (len(self._unusable) > _MAX_FILES_LISTED)
            found.append(tr("Damaged, or not the shape of a card: {files}.", files=", ".join(files)))
        if not missing and None not in self.grid.assignment():
            found.append(tr("There is no back, so the game’s own is used."))
        return found


def _listed(cards: list[Card]) -> str:
    """Suit by suit, so that even a long list stays short."""
    parts = []
    for suit in Suit:
        ranks = [rank for rank in RANKS_BY_NUMBER if Card.of(rank, suit) in cards]
        if len(ranks) == len(Rank):
            parts.append(tr("all the {suit}", suit=suit_name(suit)))
        elif len(ranks) == 1:
            parts.append(card_name(Card.of(ranks[0], suit)))
        elif ranks:
            parts.append(tr("{ranks} of {suit}", ranks=", ".join(map(rank_name, ranks)), suit=suit_name(suit)))
    return "; ".join(parts)
