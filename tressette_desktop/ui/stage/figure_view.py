"""Draw a figure's captioned cards on a page of a lesson or of the rules."""

from math import ceil

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.rules.cards import Card, parse_cards
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.kit.widgets import column, holding, label, refill, row
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.card_row import CardRow

LEAST_LINES = 3.6
_CAPTION_GAP = 6


class FigureView(QWidget):
    """The view shrinks its cards to the width that it is given, then wraps them into rows."""

    def __init__(
        self,
        art: CardArt,
        figure: Figure,
        most_lines: float,
        least_lines: float = LEAST_LINES,
        *,
        is_indexed: bool = False,
    ) -> None:
        super().__init__()
        self.cards = parse_cards(figure.codes)
        self._art, self._caption, self._most_lines = art, figure.caption, most_lines
        self._least_lines, self._is_indexed = least_lines, is_indexed
        self._arrangement: tuple[int, float] | None = None
        self._column = column()
        self._column.setSizeConstraint(self._column.SizeConstraint.SetNoConstraint)
        self.setLayout(self._column)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize or (event.type() is QEvent.Type.FontChange and self.isVisible()):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        metrics, count = self.fontMetrics(), len(self.cards)
        width_a_line = metrics.height() * (self._art.deck.aspect + 0.1)
        caption = max(metrics.horizontalAdvance(self._caption(card)) for card in self.cards) + _CAPTION_GAP
        fitting = max(1, int(self.width() / max(caption, self._least_lines * width_a_line)))
        across = ceil(count / ceil(count / fitting))
        lines = max(1.0, min(self._most_lines, int(4 * (self.width() / across - 2) / width_a_line) / 4))
        if (across, lines) == self._arrangement:
            return
        self._arrangement = across, lines
        rows = column()
        for first in range(0, count, across):
            cards = row(
                None, *(self._captioned(card, lines, caption) for card in self.cards[first : first + across]), None
            )
            cards.setSpacing(0)
            rows.addLayout(cards)
        refill(self._column, shown := holding(rows))
        shown.show()

    def _captioned(self, card: Card, lines: float, width: int) -> QWidget:
        parts = column(CardRow(self._art, [card], lines, is_indexed=self._is_indexed))
        parts.addStrut(width)  # Or two long captions would run together.
        parts.addWidget(label(self._caption(card)), alignment=Qt.AlignmentFlag.AlignHCenter)
        parts.setSpacing(0)
        return holding(parts)
