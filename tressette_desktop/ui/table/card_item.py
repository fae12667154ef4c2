"""A `CardItem` draws one card on the table. While it lies face down, it does not know which."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.ui.kit.painting import repaint_behind
from tressette_desktop.ui.table.card_art import Artwork
from tressette_desktop.ui.table.layout import Pose, Spot
from tressette_desktop.ui.table.motion import Motion

_FLIP_SHARE = 0.5
_DIMMED = 0.62
_FLYING_Z = 1000


class CardItem(QGraphicsPixmapItem):
    """`spot` is where the card belongs, and changes at once; the one `motion` only catches up with it."""

    def __init__(self, spot: Spot, artwork_for: Callable[[Spot], Artwork]) -> None:
        super().__init__()
        self.spot = spot
        self.pose = spot.pose
        self.motion: Motion | None = None
        self.drawn_as = spot
        """This spot lags behind `spot` until a flip is half done."""
        self._artwork_for = artwork_for
        self._artwork: Artwork | None = None
        self._is_flipping = False
        self._width_share = 1.0
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self._land()

    def go(self, spot: Spot, begin_ms: float, duration_ms: float, signal: LeadSignal | None = None) -> None:
        was, self.spot = self.spot, spot
        self.setOpacity(_DIMMED if spot.is_dimmed else 1.0)
        if duration_ms <= 0:
            self._land()
        elif (spot.pose, spot.card) != (was.pose, was.card):
            self.motion = Motion(self.pose, spot.pose, begin_ms, duration_ms, signal)
            self._is_flipping = spot.card != self.drawn_as.card
            if spot.layer is not was.layer:
                self.setZValue(_FLYING_Z + was.index)
            elif self.zValue() < _FLYING_Z:
                self.setZValue(spot.layer + spot.index)
        elif self.motion is None:
            self._land()

    def advance_to(self, now_ms: float) -> None:
        if self.motion is None:
            return
        progress = self.motion.progress(now_ms)
        if progress >= 1:
            self._land()
        elif progress > 0:
            turned = min(1.0, progress / _FLIP_SHARE) if self._is_flipping else 1.0
            self._width_share = abs(math.cos(math.pi * turned))
            if turned >= 0.5 and self.drawn_as is not self.spot:
                self.drawn_as = self.spot
                self.refresh()
            if progress > _FLIP_SHARE:
                self.setZValue(self.spot.layer + self.spot.index)
            self._place(self.motion.pose(progress))

    def refresh(self) -> None:
        artwork = self._artwork_for(self.drawn_as)
        if artwork is not self._artwork:
            self._artwork = artwork
            self.setPixmap(artwork.pixmap)
            self.setOffset(-artwork.pixmap.width() / 2, -artwork.pixmap.height() / 2)
            self._place(self.pose)

    def _land(self) -> None:
        self.motion, self.drawn_as, self._width_share = None, self.spot, 1.0
        self.setZValue(self.spot.layer + self.spot.index)
        self.refresh()
        self._place(self.spot.pose)

    def _place(self, pose: Pose) -> None:
        assert self._artwork
        self.pose, scale = pose, pose.height / self._artwork.card_height
        transform = QTransform.fromTranslate(pose.x, pose.y).rotate(pose.angle)
        transform.scale(scale * max(self._width_share, 0.02), scale)
        if transform != self.transform():
            repaint_behind(self)
            self.setTransform(transform)
