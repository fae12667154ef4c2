"""Celebrate a sola, a cappotto or a won match with a placard and confetti."""

import math
import random

from PySide6.QtCore import QEasingCurve, QObject, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsScene

from tressette_desktop.ui.table.geometry import Geometry
from tressette_desktop.ui.table.labels import Placard
from tressette_desktop.ui.table.sprites import sprite_pixmap

_Z = 3000
_PIECES = 70
_INKS = ("#f7d51d", "#dc1a1c", "#4d8df0", "#fffdf6", "#58c97a")
_POP_SHARE = 0.22


class Celebration(QObject):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._placard = scene.addPixmap(QPixmap())
        self._placard.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._placard.setZValue(_Z + 1)
        self._confetti = [
            scene.addRect(-1, -0.5, 2, 1, Qt.PenStyle.NoPen, QColor(_INKS[n % len(_INKS)])) for n in range(_PIECES)
        ]
        for piece in self._confetti:
            piece.setZValue(_Z)
        chance = random.Random(0)
        self._throws = [
            (chance.uniform(-0.9, 0.9), chance.uniform(0.3, 1.0), chance.uniform(-900, 900)) for _ in self._confetti
        ]
        self._geometry: Geometry | None = None
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._show_frame)
        self.end()

    @property
    def is_showing(self) -> bool:
        return self._placard.isVisible()

    def begin(
        self, heading: str, line: str, geometry: Geometry, ratio: float, motion_ms: int, *, is_ours: bool
    ) -> None:
        """Show the placard, still if `motion_ms` is 0. Only the human's side gets confetti."""
        self._geometry = geometry
        pixmap = sprite_pixmap(Placard(heading, line, geometry.unit * 0.085, geometry.unit * 1.2), ratio)
        self._placard.setPixmap(pixmap)
        self._placard.setOffset(-pixmap.width() / ratio / 2, -pixmap.height() / ratio / 2)
        self._placard.setPos(geometry.centre)
        self._placard.setScale(1)
        self._placard.show()
        if motion_ms:
            for piece in self._confetti:
                piece.setVisible(is_ours)
            self._animation.setDuration(motion_ms)
            self._animation.start()
            self._show_frame(0.0)

    def end(self) -> None:
        self._animation.stop()
        self._placard.hide()
        for piece in self._confetti:
            piece.hide()

    def _show_frame(self, progress: float) -> None:
        if self._geometry is None:
            return
        centre, unit = self._geometry.centre, self._geometry.unit
        pop = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(min(1.0, progress / _POP_SHARE))
        self._placard.setScale(0.3 + 0.7 * pop)
        for piece, (across, up, spin) in zip(self._confetti, self._throws, strict=True):
            x = centre.x() + across * unit * (1 - (1 - progress) ** 2)
            y = centre.y() + unit * (1.5 * progress**2 - 1.6 * up * progress)
            size, flutter = unit * 0.011, math.cos(progress * spin / 40)
            piece.setTransform(QTransform.fromTranslate(x, y).rotate(spin * progress).scale(size, size * flutter))
            piece.setOpacity(min(1.0, 4 * (1 - progress)))
