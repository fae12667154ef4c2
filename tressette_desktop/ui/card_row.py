"""A few cards side by side, for sheets and dialogs."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.card_painting import Finish
from tressette_desktop.ui.texts.cards import card_name

_FAN_DEGREES = 11


class CardRow(QWidget):
    """Its height is in lines of text, so it grows with the font."""

    def __init__(
        self, art: CardArt, cards: Sequence[Card], lines: float, *, ringed: Card | None = None, is_fanned: bool = False
    ) -> None:
        super().__init__()
        self._art, self._cards, self._lines, self._ringed, self._is_fanned = art, cards, lines, ringed, is_fanned
        self.setAccessibleName(", ".join(map(card_name, cards)))
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        art.updated.connect(self.update)

    def sizeHint(self) -> QSize:
        height, pitch = self._measures()
        spare = height * (0.4 if self._is_fanned else 0.1)
        return QSize(
            round(pitch * (len(self._cards) - 1) + height * self._art.deck.aspect + spare),
            round(height * (1.18 if self._is_fanned else 1.1)),
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        height, pitch = self._measures()
        pixels = 2 * round(height * self.devicePixelRatioF() * (1.4 if self._is_fanned else 1) / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index, card in enumerate(self._cards):
                offset = index - (len(self._cards) - 1) / 2
                artwork = self._art.artwork(card, pixels, Finish(is_ringed=card == self._ringed))
                painter.resetTransform()
                painter.translate(round(self.width() / 2 + offset * pitch), self.height() // 2)
                if self._is_fanned:
                    painter.translate(0, height * 0.04 * (offset**2 - 0.5))
                    painter.rotate(offset * _FAN_DEGREES)
                painter.scale(height / artwork.card_height, height / artwork.card_height)
                painter.drawPixmap(-QPointF(artwork.pixmap.width(), artwork.pixmap.height()) / 2, artwork.pixmap)

    def _measures(self) -> tuple[int, float]:
        height = 2 * round(self.fontMetrics().height() * self._lines / 2)
        return height, height * self._art.deck.aspect * (0.62 if self._is_fanned else 1.1)
