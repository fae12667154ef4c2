"""The table's widget shows steps at any size. It decides nothing about the game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.controller.storyboard import Step
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.tricks import Play
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.kit.picture_cache import PictureCache
from tressette_desktop.ui.kit.theme import FELTS
from tressette_desktop.ui.table import backdrop
from tressette_desktop.ui.table.card_art import Artwork, CardArt
from tressette_desktop.ui.table.card_layer import CardLayer
from tressette_desktop.ui.table.card_painting import Finish
from tressette_desktop.ui.table.celebration import Celebration
from tressette_desktop.ui.table.decks import Deck
from tressette_desktop.ui.table.furniture import Company, room_for_marks
from tressette_desktop.ui.table.geometry import Geometry
from tressette_desktop.ui.table.labels import QUIET, Tone
from tressette_desktop.ui.table.layout import Layer, Pose, Spot, geometry_for, lay_out
from tressette_desktop.ui.table.portraits import keep_portraits_in
from tressette_desktop.ui.table.scenery import Emphasis, Scenery
from tressette_desktop.ui.table.sprites import SpriteLayer
from tressette_desktop.ui.table.words import TableWords
from tressette_desktop.ui.texts.events import celebration_text

_UPDATE_MODE = QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate
_FRAME = 0.014
_LEAST_FELT = 120
_BACKDROPS_CACHED = 3
_REACHING_SCREEN_MS = 30
_RESIZE_PAUSE_MS = 90
"""While the window is being dragged to a size, the old pictures are stretched."""
_TURNED_SHARPNESS = 1.3
"""A card that lies askew is resampled, so it is drawn from a larger picture."""
_BACK_HEIGHT = 0.135
"""One picture of this height serves every fan and every trick won."""
_SMALL_CARD_PX = 80
"""Below this height, a card in an open hand is hard to read without an index."""


class TableView(QGraphicsView):
    laid_out = Signal()
    size_settled = Signal()
    looks_changed = Signal()
    backdrop_changed = Signal()
    first_painted = Signal()
    """The first frame is on the screen, so whatever it did not need can be made now."""

    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        deck: Deck,
        cache_folder: Path,
        words_for: Callable[[Rules], TableWords],
    ) -> None:
        super().__init__(parent)
        scene = QGraphicsScene(self, itemIndexMethod=QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.setViewport(QWidget())  # To wrap a widget of Qt's own making, PySide first loads every widget class.
        self.art = CardArt(deck, self, cache_folder / "cards")
        keep_portraits_in(cache_folder / "portraits")
        self.cards = CardLayer(scene, self._artwork)
        self.sprites = SpriteLayer(scene)
        self.celebration: Celebration | None = None
        self.preferences, self.words_for = preferences, words_for
        self.step: Step | None = None
        self.company: Company | None = None
        self.table: Geometry | None = None
        self.spots: list[Spot] = []
        """The spots do not include the emphasis."""
        self._buttons_size, self._buttons_place = QSizeF(), QRectF()
        self.prompt: tuple[str, Tone] = ("", QUIET)
        self.emphasis = Emphasis()
        self._rail_height = 0
        self._is_shown = self._is_painted = False
        self._backdrop = QImage()
        self._backdrops = PictureCache(cache_folder / "tables", _BACKDROPS_CACHED, QImage.Format.Format_RGB32)
        self._backdrop_worker = Worker(self)
        self._art_key: object = None
        self._resize_pause = QTimer(self, singleShot=True, interval=_RESIZE_PAUSE_MS)
        self._resize_pause.timeout.connect(self._redraw_for_size)
        self.art.updated.connect(self._on_art_updated)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setViewportUpdateMode(_UPDATE_MODE)
        self.setInteractive(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def snapshot(self) -> Snapshot | None:
        return self.step.snapshot if self.step else None

    @property
    def is_resizing(self) -> bool:
        return self._resize_pause.isActive()

    @property
    def is_still(self) -> bool:
        is_drawing = self.is_resizing or self._backdrop_worker.is_busy or not self.art.is_sharp
        return not self.cards.is_moving and not is_drawing

    @property
    def felt(self) -> QRectF:
        frame = round(min(self.width(), self.height()) * _FRAME)
        felt = QRectF(self.rect()).adjusted(frame, self._rail_height or frame, -frame, -frame)
        felt.setSize(felt.size().expandedTo(QRectF(0, 0, _LEAST_FELT, _LEAST_FELT).size()))
        return felt

    def show_step(self, step: Step, company: Company, travel_ms: int) -> None:
        self.step, self.company = step, company
        self._lay_out(travel_ms, step.subject if isinstance(step.subject, Play) else None)
        self._show_celebration(travel_ms)

    def clear(self) -> None:
        self.step, self.spots = None, []
        self.cards.arrange([], 0)
        self.sprites.show([], self.devicePixelRatioF())

    def set_company(self, company: Company) -> None:
        self.company = company
        self._show_sprites()

    def set_looks(self, preferences: Preferences, deck: Deck) -> None:
        has_new_felt = preferences.felt != self.preferences.felt
        self.preferences = preferences
        if deck != self.art.deck:
            self.art.start_over(deck)
        if has_new_felt:
            self._draw_backdrop()
        self._lay_out(0)
        self.looks_changed.emit()

    def set_rail_height(self, height: int) -> None:
        """Leave this much wood at the top for the widgets that stand on it."""
        if height != self._rail_height:
            self._rail_height = height
            self._fit()

    def set_prompt(self, text: str, tone: Tone = QUIET) -> None:
        self.prompt = text, tone
        self._show_sprites()
        self.laid_out.emit()

    def keep_room_for_buttons(self, size: QSizeF) -> QRectF:
        """Return a place of this size above the hand, which captions then leave free. An empty size gives it up."""
        if size != self._buttons_size:
            self._buttons_size = size
            self._show_sprites()
        return self._buttons_place

    def set_emphasis(self, emphasis: Emphasis, travel_ms: int) -> None:
        if emphasis != self.emphasis:
            self.emphasis = emphasis
            self._lay_out(travel_ms)

    def own_cards(self, seat: int | None = None) -> list[tuple[Card, QRectF]]:
        """Return the human's cards, of one seat or of all, each with the area that it covers whether lifted or not."""
        found = []
        for spot in self.spots:
            if spot.is_handled and spot.card is not None and seat in (None, spot.seat):
                box = spot.pose.rect(self.art.deck.aspect)
                found.append((spot.card, box | box.translated(0, -spot.pose.height * self.emphasis.rise(spot))))
        return found

    def face_at(self, point: QPointF) -> Card | None:
        """Return the topmost face-up card at this point, whoever it belongs to. A mark stands for its card."""
        aspect, table = self.art.deck.aspect, self.table
        trick = [spot for spot in self.spots if spot.layer is Layer.TRICK]
        marks = [(spot.card, room_for_marks(spot, table)) for spot in trick if table]
        others = [(spot.card, spot.pose.rect(aspect)) for spot in self.spots if spot.card is not None]
        return next((card for card, box in reversed([*marks, *others, *self.own_cards()]) if box.contains(point)), None)

    def start_drawing(self) -> None:
        """Lay out the table for the first time. Until now the size kept changing as the window was put together."""
        if not self._is_shown:
            self._is_shown = True
            self._fit()
            self.art.finish_wanted()
            self._backdrop_worker.finish()

    def finish_drawing(self) -> None:
        """Block until every picture is sharp."""
        if self.is_resizing:
            self._redraw_for_size()
        self.art.finish_drawing()
        self._backdrop_worker.finish()

    def stop_drawing(self) -> None:
        self.art.close()
        self._backdrop_worker.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self._fit()
        return super().event(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self.paint_backdrop(painter, self.sceneRect().toRect())

    def paint_backdrop(self, painter: QPainter, whole: QRect) -> None:
        if not self._is_painted:
            self._is_painted = True
            QTimer.singleShot(_REACHING_SCREEN_MS, self, self.first_painted.emit)
        if self._backdrop.isNull():
            painter.fillRect(whole, QColor(FELTS[self.preferences.felt][1]))
        else:
            painter.drawImage(whole, self._backdrop)

    def _fit(self) -> None:
        if not self._is_shown:
            return
        self.setSceneRect(QRectF(self.rect()))
        if self._backdrop.isNull():
            self._draw_backdrop()
        else:
            self.art.put_off(True)
            self._resize_pause.start()
            # Each size is painted whole anyway. The scene's report of what moved comes late, and would repeat that.
            self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
            self.viewport().update()
        self._lay_out(0)
        self._show_celebration(0)

    def _redraw_for_size(self) -> None:
        self._resize_pause.stop()
        self.setViewportUpdateMode(_UPDATE_MODE)
        self.viewport().update()
        self.art.put_off(False)
        self._draw_backdrop()
        self._show_sprites()
        self.laid_out.emit()
        self.size_settled.emit()

    def _draw_backdrop(self) -> None:
        ratio, felt, cloth = self.devicePixelRatioF(), self.felt, self.preferences.felt
        size, felt = self.size() * ratio, QRectF(felt.topLeft() * ratio, felt.size() * ratio)
        subject, draw = f"{FELTS[cloth]} {felt.getRect()}", partial(backdrop.render_backdrop, size, felt, cloth)
        if not size.isEmpty():
            self._backdrop_worker.start(
                lambda _stop: self._backdrops.get_or_draw(subject, size, draw), self._use_backdrop
            )

    def _use_backdrop(self, image: QImage) -> None:
        self._backdrop = image
        self.viewport().update()
        self.backdrop_changed.emit()

    def _lay_out(self, travel_ms: int, played: Play | None = None) -> None:
        if (snapshot := self.snapshot) is None or not self._is_shown:
            return
        table = geometry_for(snapshot, self.felt, self.art.deck.aspect)
        if self.table is None or table != self.table:  # The old one has its measures worked out.
            self.table = table
        face_height = self._pixels(self.table.hand_height)
        is_new_size = (art_key := (self.art.deck, face_height, self._pixels(self.table.unit))) != self._art_key
        if is_new_size:
            self._art_key = art_key
            self.art.start_over(self.art.deck)
        self.spots = lay_out(snapshot, self.table, self.preferences, self.emphasis.chosen)
        self.cards.arrange([self._on_pixels(self.emphasis.applied_to(spot)) for spot in self.spots], travel_ms, played)
        if is_new_size:
            if travel_ms:  # Otherwise each card has just landed, and taken its picture.
                self.cards.refresh()
            self.art.prepare(PACK, face_height)
        self._show_sprites()
        self.laid_out.emit()

    def _on_pixels(self, spot: Spot) -> Spot:
        """Round an upright card to whole device pixels, where its picture needs no resampling."""
        if (pose := spot.pose).angle:
            return spot
        ratio = self.devicePixelRatioF()
        pose = Pose(round(pose.x * ratio) / ratio, round(pose.y * ratio) / ratio, self._pixels(pose.height) / ratio)
        return replace(spot, pose=pose)

    def _pixels(self, length: float) -> int:
        return 2 * max(1, round(length * self.devicePixelRatioF() / 2))

    def _artwork(self, spot: Spot) -> Artwork:
        assert self.table and self.snapshot
        table, preferences, card, height = self.table, self.preferences, spot.card, spot.pose.height
        if spot.layer is Layer.TRICK:
            height = min(table.hand_height, height * _TURNED_SHARPNESS)
        elif card is None and spot.layer is not Layer.PACK:
            height = height if spot.layer is Layer.FAN and spot.seat == table.suited_seat else table.unit * _BACK_HEIGHT
        finish = Finish(spot.has_shadow, mark=spot.mark, is_focused=spot.is_focused)
        if card is not None:
            is_small = (spot.layer is Layer.FAN or spot.seat is None) and spot.pose.height < _SMALL_CARD_PX
            is_covered = spot.layer is Layer.FAN and spot.seat == table.suited_seat and not table.is_suited_on_top
            is_needed = table.has_large_hands or is_small or is_covered  # None of these changes within a deal.
            is_wanted = preferences.indices == "always" or (preferences.indices == "auto" and is_needed)
            if is_wanted and not self.art.deck.has_indices:
                finish = replace(
                    finish, index_scale=min(2.0, _SMALL_CARD_PX * 1.2 / spot.pose.height) if is_small else 1.0
                )
            if preferences.show_values and (spot.layer is not Layer.FAN or spot.seat == table.suited_seat):
                finish = replace(finish, thirds=self.snapshot.rules.thirds(card))
        return self.art.artwork(card, self._pixels(height), finish)

    def _face(self, card: Card) -> QPixmap:
        assert self.table
        return self.art.artwork(card, self._pixels(self.table.hand_height), Finish()).pixmap

    def _on_art_updated(self) -> None:
        self.cards.refresh()
        self._show_sprites()

    def _show_sprites(self) -> None:
        if self.step and self.table and self.company:
            words = self.words_for(self.step.snapshot.rules)
            scenery = Scenery(
                self.step,
                self.table,
                self.company,
                words,
                self.preferences,
                self.emphasis,
                self.prompt,
                self._buttons_size,
            )
            sprites, self._buttons_place = scenery.sprites(self.spots, self._face)
            (self.sprites.stretch if self.is_resizing else self.sprites.show)(sprites, self.devicePixelRatioF())

    def _show_celebration(self, motion_ms: int) -> None:
        if self.celebration:
            self.celebration.end()
        if self.step and self.table and self.company and (text := celebration_text(self.step, self.company.names)):
            heading, line, is_ours = text
            self.celebration = self.celebration or Celebration(self.scene())
            self.celebration.begin(heading, line, self.table, self.devicePixelRatioF(), motion_ms, is_ours=is_ours)
