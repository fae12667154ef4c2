"""Draw cards at each pixel size, off the interface thread. Meanwhile an older picture is stretched."""

from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage, QPixmap

from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.kit.picture_cache import PictureCache, stamp
from tressette_desktop.ui.table.card_painting import Finish, card_size, finish_card, render_card
from tressette_desktop.ui.table.decks import Deck

_BATCH = 5
_FINISHED_KEPT = 48
_BLANK_HEIGHT = 120
_CARDS_CACHED = 150
_SPARE_TIME_DELAY_MS = 100
"""The delay lets the cards on the table be painted first."""
_Key = tuple[Card | None, int]


@dataclass(frozen=True, slots=True)
class Artwork:
    pixmap: QPixmap
    card_height: int
    """The pixmap is taller than the card by the shadow's margins."""


class CardArt(QObject):
    updated = Signal()
    """A picture that was asked for earlier is now sharp."""
    lost = Signal()
    """A picture of the deck is no longer on disk."""

    def __init__(self, deck: Deck, parent: QObject, cache_folder: Path | None = None) -> None:
        super().__init__(parent)
        self._cache = PictureCache(cache_folder, _CARDS_CACHED, QImage.Format.Format_ARGB32_Premultiplied)
        self.deck = deck
        self._worker = Worker(self)
        self._sharp: dict[_Key, QImage] = {}
        self._stand_ins: dict[Card | None, QImage] = {}
        self._finished: OrderedDict[tuple[int, Card | None, Finish], Artwork] = OrderedDict()
        self._wanted: dict[_Key, None] = {}
        self._spare_time: list[_Key] = []
        self._is_put_off = False
        self._blank = render_card(None, card_size(_BLANK_HEIGHT, deck.aspect))
        self._spare_time_begins = QTimer(self, singleShot=True, interval=_SPARE_TIME_DELAY_MS)
        self._spare_time_begins.timeout.connect(self._draw_next)

    @property
    def is_sharp(self) -> bool:
        return not self._wanted

    def start_over(self, deck: Deck) -> None:
        self._worker.cancel()
        self.deck = deck
        self._sharp.clear()
        self._wanted.clear()
        self._spare_time.clear()

    def put_off(self, is_put_off: bool) -> None:
        """Draw nothing while sizes keep changing."""
        self._is_put_off = is_put_off
        self._draw_next()

    def prepare(self, cards: Iterable[Card | None], height: int) -> None:
        """Draw these once nothing on the table is waiting."""
        self._spare_time += [(card, height) for card in cards]
        self._spare_time_begins.start()

    def artwork(self, card: Card | None, height: int, finish: Finish) -> Artwork:
        bare = self._sharp.get((card, height)) or self._cached(card, height)
        if bare is None:
            self._wanted[card, height] = None
            self._draw_next()
            bare = self._stand_ins.get(card, self._blank)
        key = bare.cacheKey(), card, finish
        if key not in self._finished:
            self._finished[key] = Artwork(QPixmap.fromImage(finish_card(bare, card, finish)), bare.height())
            if len(self._finished) > _FINISHED_KEPT:
                self._finished.popitem(last=False)
        self._finished.move_to_end(key)
        return self._finished[key]

    def finish_wanted(self) -> None:
        """Block until what has been asked for is drawn."""
        self._worker.finish()

    def finish_drawing(self) -> None:
        """Block until everything is drawn, including what was left for spare time."""
        self._spare_time_begins.stop()
        self._draw_next()
        self._worker.finish()

    def close(self) -> None:
        self._worker.close()

    def _draw_next(self) -> None:
        if self._worker.is_busy or self._is_put_off:
            return
        self._spare_time = [key for key in self._spare_time if key not in self._sharp]
        spare = [] if self._spare_time_begins.isActive() else self._spare_time
        batch, deck = (list(self._wanted) or spare)[:_BATCH], self.deck
        if batch:
            self._worker.start(
                lambda stop: {key: self._draw(deck, *key) for key in batch if not stop.is_set()}, self._keep
            )

    def _draw(self, deck: Deck, card: Card | None, height: int) -> QImage:
        path, size = deck.picture(card), card_size(height, deck.aspect)
        return self._cache.get_or_draw(stamp(path), size, partial(render_card, path, size))

    def _cached(self, card: Card | None, height: int) -> QImage | None:
        if self._is_put_off or (card, height) in self._wanted:
            return None
        if image := self._cache.get(stamp(self.deck.picture(card)), card_size(height, self.deck.aspect)):
            self._sharp[card, height] = self._stand_ins[card] = image
        return image

    def _keep(self, drawn: dict[_Key, QImage]) -> None:
        self._sharp |= drawn
        self._stand_ins |= {card: image for (card, _), image in drawn.items()}
        was_awaited = not drawn.keys().isdisjoint(self._wanted)
        self._wanted = {key: None for key in self._wanted if key not in drawn}
        self._draw_next()
        if was_awaited:
            self.updated.emit()
        if not all(self.deck.picture(card).is_file() for card, _ in drawn):
            self.lost.emit()
