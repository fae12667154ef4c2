"""A sprite is anything on the table but a card. Each is painted once, and kept while it stays the same."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from tressette_desktop.ui.kit.painting import blank_image, painting, repaint_behind

_BLEED = 0.3
"""Shadows and tails get this much room, as a share of the shorter side, unless the sprite has its own `bleed`."""


class Sprite(Protocol):
    """A sprite is a frozen value, and equal sprites look the same."""

    def size(self) -> QSizeF: ...

    def paint(self, painter: QPainter, box: QRectF) -> None: ...


@dataclass(frozen=True, slots=True)
class Placed:
    sprite: Sprite
    x: float
    y: float
    z: float

    @staticmethod
    def at(sprite: Sprite, centre: QPointF, z: float) -> "Placed":
        return Placed(sprite, centre.x(), centre.y(), z)

    def rect(self) -> QRectF:
        size = self.sprite.size()
        return QRectF(QPointF(self.x - size.width() / 2, self.y - size.height() / 2), size)


def sprite_pixmap(sprite: Sprite, ratio: float) -> QPixmap:
    size = sprite.size()
    bleed = ceil(min(size.width(), size.height()) * getattr(sprite, "bleed", _BLEED))
    image = blank_image(QSize(ceil((size.width() + 2 * bleed) * ratio), ceil((size.height() + 2 * bleed) * ratio)))
    image.setDevicePixelRatio(ratio)
    with painting(image) as painter:
        sprite.paint(painter, QRectF(QPointF(bleed, bleed), size))
    return QPixmap.fromImage(image)


def draw_sprite(painter: QPainter, sprite: Sprite, centre: QPointF) -> None:
    """Draw a sprite on a widget. Its picture is kept, since shadows and turned cards are slow to paint."""
    ratio, pixmap = painter.device().devicePixelRatioF(), QPixmap()
    if not QPixmapCache.find(key := f"{sprite!r} {ratio}", pixmap):
        QPixmapCache.insert(key, pixmap := sprite_pixmap(sprite, ratio))
    corner = centre * ratio - QPointF(pixmap.width(), pixmap.height()) / 2
    painter.drawPixmap(QPointF(corner.toPoint()) / ratio, pixmap)


class SpriteLayer:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.shown: dict[Placed, QGraphicsPixmapItem] = {}
        self._scene = scene
        self._spare: list[QGraphicsPixmapItem] = []
        self._ratio = 1.0
        self._is_stretched = False

    def stretch(self, sprites: Sequence[Placed], ratio: float) -> None:
        """Scale the pixmaps on show during a resize, if the same kinds of sprite are wanted."""
        if [type(each.sprite) for each in self.shown] != [type(each.sprite) for each in sprites]:
            self.show(sprites, ratio)
            return
        self._is_stretched = True
        for (painted, item), wanted in zip(self.shown.items(), sprites, strict=True):
            item.setScale(scale := wanted.sprite.size().height() / painted.sprite.size().height())
            item.setPos(QPointF(wanted.x, wanted.y) - item.boundingRect().center() * scale)

    def show(self, sprites: Iterable[Placed], ratio: float) -> None:
        wanted, is_stale = dict.fromkeys(sprites), self._is_stretched or ratio != self._ratio
        for placed in [each for each in self.shown if each not in wanted or is_stale]:
            self._spare.append(self.shown.pop(placed))
            repaint_behind(self._spare[-1])
            self._spare[-1].setPixmap(QPixmap())
        self._ratio, self._is_stretched = ratio, False
        for placed in (each for each in wanted if each not in self.shown):
            item = self.shown[placed] = self._spare.pop() if self._spare else self._new_item()
            pixmap = sprite_pixmap(placed.sprite, ratio)
            item.setPixmap(pixmap)
            item.setZValue(placed.z)
            item.setScale(1)
            left, top = placed.x * ratio - pixmap.width() / 2, placed.y * ratio - pixmap.height() / 2
            item.setPos(round(left) / ratio, round(top) / ratio)
        self.shown = {placed: self.shown[placed] for placed in wanted}

    def _new_item(self) -> QGraphicsPixmapItem:
        item = self._scene.addPixmap(QPixmap())
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        return item
