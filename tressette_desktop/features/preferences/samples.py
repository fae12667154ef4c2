"""This module paints the small samples by which a deck, a back or a table top is chosen."""

from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient
from PySide6.QtWidgets import QWidget

from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.ui.kit.picture_cache import PictureCache, stamp
from tressette_desktop.ui.kit.theme import FELTS
from tressette_desktop.ui.table.card_painting import Finish, card_size, finish_card, render_card
from tressette_desktop.ui.table.decks import Deck

_SHOWN = parse_cards("Ac Rd")
_CACHED = 60
_Key = tuple[Path, int, float]


class CardSamples:
    """The samples are drawn off the interface thread and cached, so that the page shows at once."""

    def __init__(self, holder: QWidget, cache_folder: Path) -> None:
        self._holder, self._cache = (
            holder,
            PictureCache(cache_folder, _CACHED, QImage.Format.Format_ARGB32_Premultiplied),
        )
        self._drawn: dict[_Key, QImage] = {}
        self._wanted: dict[_Key, None] = {}
        self.worker = Worker()  # Not a child: it must outlast the widget that holds the samples.
        holder.destroyed.connect(partial(Worker.close, self.worker))

    def paint_deck(self, deck: Deck, painter: QPainter, box: QRectF) -> None:
        for side, card in zip((-1, 1), _SHOWN, strict=True):
            reach = min(box.height() * deck.aspect * 0.52, (box.width() - box.height() * deck.aspect) / 2)
            self.paint_card(deck.picture(card), deck.aspect, painter, box.translated(side * reach, 0))

    def paint_card(self, path: Path, aspect: float, painter: QPainter, box: QRectF) -> None:
        ratio = painter.device().devicePixelRatioF()
        if (image := self._drawn.get(key := (path, round(box.height() * ratio), aspect))) is None:
            self._wanted[key] = None
            self._draw_next()
            return
        left = round(box.center().x() * ratio - image.width() / 2)
        top = round(box.center().y() * ratio - image.height() / 2)
        painter.drawImage(QRectF(left / ratio, top / ratio, image.width() / ratio, image.height() / ratio), image)

    def _draw_next(self) -> None:
        if self._wanted and not self.worker.is_busy:
            key = next(iter(self._wanted))
            self.worker.start(partial(self._draw, *key), partial(self._keep, key))

    def _draw(self, path: Path, height: int, aspect: float, _stop: Event) -> QImage:
        size = card_size(height, aspect)
        return self._cache.get_or_draw(stamp(path), size, partial(render_card, path, size))

    def _keep(self, key: _Key, bare: QImage) -> None:
        self._drawn[key] = finish_card(bare, None, Finish())
        del self._wanted[key]
        self._draw_next()
        self._holder.update()


def paint_felt(cloth: str, painter: QPainter, box: QRectF) -> None:
    light = QRadialGradient(box.center(), box.width() * 0.66)
    light.setColorAt(0, QColor(FELTS[cloth][0]))
    light.setColorAt(1, QColor(FELTS[cloth][1]))
    painter.setBrush(light)
    painter.drawRoundedRect(box, box.height() * 0.12, box.height() * 0.12)
