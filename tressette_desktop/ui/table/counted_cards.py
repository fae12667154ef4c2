"""Lay out a side's scoring cards one by one, each with its worth, as a player counts them on the table."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.card_painting import Finish
from tressette_desktop.ui.table.motion import eased
from tressette_desktop.ui.texts.cards import card_name

_PITCH, _WANTED_PITCH = 1.06, 0.75
"""Cards lie at most this far apart, and ask for this much room, in card widths."""
_MARGIN, _MOST_PLACES = 1.08, 14
_LEAST_LINES, _MOST_LINES = 1.9, 5.0
_OTHER_LINES, _LEAST_SHARE = 26, 0.23
"""The rows have the window's height less so many lines for everything else, but at least this share of it."""


class CountedCards(QWidget):
    def __init__(self, art: CardArt, cards: Sequence[Card], rules: Rules, places: int, rows: int) -> None:
        """The row has room for `places` cards, and is one of so many `rows`."""
        super().__init__()
        self.cards, self._art, self._rules, self._places, self._rows = cards, art, rules, places, rows
        self._counted = float(len(cards))
        self.setAccessibleName(", ".join(map(card_name, cards)))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        art.updated.connect(self.update)

    def set_counted(self, counted: float) -> None:
        """Show so many cards. The fraction is how far the next one has come."""
        if (counted := min(counted, len(self.cards))) != self._counted:
            self._counted = counted
            self.update()

    def sizeHint(self) -> QSize:
        width = self._height * self._art.deck.aspect
        return QSize(
            round(width * (_MARGIN + _WANTED_PITCH * min(self._places, _MOST_PLACES))), round(self._height * _MARGIN)
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1) * round(self._height * _MARGIN)

    def paintEvent(self, event: QPaintEvent) -> None:
        height, ratio = self._height, self.devicePixelRatioF()
        width, pixels = height * self._art.deck.aspect, 2 * round(height * ratio / 2)
        edge = width / 2 + height * (_MARGIN - 1) / 2
        pitch = min(width * _PITCH, (self.width() - 2 * edge) / max(len(self.cards) - 1, 1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index, card in enumerate(self.cards):
                if (come := min(1.0, self._counted - index)) <= 0:
                    break
                artwork = self._art.artwork(card, pixels, Finish(thirds=self._rules.thirds(card), value_scale=1.7))
                painter.resetTransform()
                painter.setOpacity(min(1.0, 3 * come))
                painter.translate(round(edge + index * pitch + (1 - eased(come)) * 1.5 * width), self.height() // 2)
                painter.scale(pixels / ratio / artwork.card_height, pixels / ratio / artwork.card_height)
                painter.drawPixmap(-QPointF(artwork.pixmap.width(), artwork.pixmap.height()) / 2, artwork.pixmap)

    @property
    def _height(self) -> float:
        line = self.fontMetrics().height()
        whole = self.window().height() / line
        lines = max(whole - _OTHER_LINES, _LEAST_SHARE * whole) / self._rows
        return round(min(max(lines, _LEAST_LINES), _MOST_LINES) * 4) / 4 * line
