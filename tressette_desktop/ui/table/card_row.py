"""Show a few cards side by side, for sheets and dialogs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.table.card_art import Artwork, CardArt
from tressette_desktop.ui.table.card_painting import Finish
from tressette_desktop.ui.table.marks import CardMark, mark_name
from tressette_desktop.ui.table.sprites import draw_sprite
from tressette_desktop.ui.texts.cards import card_name

_FAN_DEGREES = 10
_INDEX_SCALE = 1.7
_FANNED_SIZE_STEP = 32


@dataclass(frozen=True, slots=True)
class _Spread:
    """A spread is the row's picture. Its width and height are in card heights."""

    bleed: ClassVar[float] = 0.03
    keys: tuple[int, ...]
    """These cache keys stand for `artworks`, which cannot be compared."""
    artworks: Sequence[Artwork] = field(compare=False, repr=False)
    card_height: int
    pitch: float
    width: float
    height: float
    is_fanned: bool

    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height) * self.card_height

    def paint(self, painter: QPainter, box: QRectF) -> None:
        height, gaps = self.card_height, len(self.artworks) - 1
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for index, artwork in enumerate(self.artworks):
            offset = index - gaps / 2
            painter.resetTransform()
            painter.translate(round(box.center().x() + offset * self.pitch), int(box.center().y()))
            if self.is_fanned:
                painter.translate(0, height * 0.04 * (offset**2 - gaps**2 / 7))
                painter.rotate(offset * _FAN_DEGREES)
            painter.scale(height / artwork.card_height, height / artwork.card_height)
            painter.drawPixmap(-QPointF(artwork.pixmap.width(), artwork.pixmap.height()) / 2, artwork.pixmap)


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
        finishes = {card: Finish(index_scale=self._index_scale, mark=self._marks.get(card)) for card in self._cards}
        artworks = [self._art.artwork(card, pixels, finishes[card]) for card in self._cards]
        keys = tuple(each.pixmap.cacheKey() for each in artworks)
        spread = _Spread(keys, artworks, height, pitch, shape.width(), shape.height(), self._is_fanned)
        with QPainter(self) as painter:
            if self._is_fanned:
                draw_sprite(painter, spread, QRectF(self.rect()).center())
            else:
                spread.paint(painter, QRectF(self.rect()))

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
