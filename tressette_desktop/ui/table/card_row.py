"""Show a few cards side by side, for sheets and dialogs."""

from collections.abc import Mapping, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.card_painting import Finish
from tressette_desktop.ui.table.marks import CardMark, mark_name
from tressette_desktop.ui.texts.cards import card_name

_FAN_DEGREES = 10
_INDEX_SCALE = 1.7
_FANNED_SIZE_STEP = 32


class CardRow(QWidget):
    """The row's height is in lines of text, so it grows with the font."""

    def __init__(
        self,
        art: CardArt,
        cards: Sequence[Card],
        lines: float,
        *,
        marks: Mapping[Card, CardMark] | None = None,
        is_fanned: bool = False,
        is_growing: bool = False,
        is_indexed: bool = False,
    ) -> None:
        """A row that `is_growing` is at least `lines` high, and fills whatever room it gets."""
        super().__init__()
        self._art, self._cards, self._lines, self._marks, self._is_fanned = art, cards, lines, marks or {}, is_fanned
        said = {card: f" ({mark_name(mark)})" for card, mark in self._marks.items()}
        self.setAccessibleName(", ".join(card_name(card) + said.get(card, "") for card in cards))
        self._is_growing, self._index_scale = is_growing, _INDEX_SCALE * (is_indexed and not art.deck.has_indices)
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Minimum, policy.MinimumExpanding if is_growing else policy.Fixed)
        art.updated.connect(self.update)

    def sizeHint(self) -> QSize:
        return (self._shape * self._least_height).toSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        height, shape = self._least_height, self._shape
        if self._is_growing:
            height = 2 * int(min(self.width() / shape.width(), self.height() / shape.height()) / 2)
        pitch, pixels = height * self._pitch, 2 * round(height * self.devicePixelRatioF() / 2)
        if self._is_fanned:  # Resampled anyway, so a few sizes serve.
            pixels = _FANNED_SIZE_STEP * ceil(pixels * 1.3 / _FANNED_SIZE_STEP)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index, card in enumerate(self._cards):
                offset = index - (len(self._cards) - 1) / 2
                artwork = self._art.artwork(
                    card, pixels, Finish(index_scale=self._index_scale, mark=self._marks.get(card))
                )
                painter.resetTransform()
                painter.translate(round(self.width() / 2 + offset * pitch), self.height() // 2)
                if self._is_fanned:
                    painter.translate(0, height * 0.04 * (offset**2 - (len(self._cards) - 1) ** 2 / 7))
                    painter.rotate(offset * _FAN_DEGREES)
                painter.scale(height / artwork.card_height, height / artwork.card_height)
                painter.drawPixmap(-QPointF(artwork.pixmap.width(), artwork.pixmap.height()) / 2, artwork.pixmap)

    @property
    def _least_height(self) -> int:
        return 2 * round(self.fontMetrics().height() * self._lines / 2)

    @property
    def _pitch(self) -> float:
        """The pitch is in card heights, as `_shape` is."""
        return self._art.deck.aspect * (0.62 if self._is_fanned else 1.1)

    @property
    def _shape(self) -> QSizeF:
        gaps = len(self._cards) - 1
        spare = QSizeF(0.25 + 0.08 * gaps, 0.12 + 0.055 * gaps) if self._is_fanned else QSizeF(0.1, 0.1)
        return QSizeF(self._pitch * gaps + self._art.deck.aspect, 1) + spare
