"""Paint the felt and its wooden frame."""

import random
from functools import cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
)

from tressette_desktop.ui.kit.painting import painting
from tressette_desktop.ui.kit.theme import FELTS

_WOOD = ("#5a361d", "#38200f")
_TILE = 192
_BAND = 96


def render_backdrop(size: QSize, felt: QRectF, cloth: str) -> QImage:
    """Paint the backdrop, on any thread. `size` and `felt` are in device pixels."""
    image = QImage(size, QImage.Format.Format_RGB32)
    whole, unit = QRectF(image.rect()), felt.height()
    outline = QPainterPath()
    outline.addRoundedRect(felt, unit * 0.025, unit * 0.025)
    light = QRadialGradient(felt.center().x(), felt.top() + unit * 0.45, max(felt.width(), unit) * 0.66)
    light.setColorAt(0, QColor(FELTS[cloth][0]))
    light.setColorAt(1, QColor(FELTS[cloth][1]))
    wood = QLinearGradient(whole.topLeft(), whole.bottomLeft())
    wood.setColorAt(0, QColor(_WOOD[0]))
    wood.setColorAt(1, QColor(_WOOD[1]))
    frame = QPainterPath()
    frame.addRect(whole)
    frame.addPath(outline)
    weave, grain = _grain(30) if cloth == "walnut" else QBrush(_noise(22)), _grain(52)
    with painting(image) as painter:
        # In bands, because each call keeps the interpreter from the interface thread until it returns.
        for top in range(0, size.height(), _BAND):
            painter.setClipRect(0, top, size.width(), _BAND)
            painter.fillRect(whole, light)
            painter.fillRect(felt, weave)
            _draw_inner_shadow(painter, outline, unit)
            painter.fillPath(frame, wood)
            painter.fillPath(frame, grain)
            painter.strokePath(outline, QPen(QColor(226, 184, 110, 120), max(1.0, unit * 0.0022)))
    return image


def _draw_inner_shadow(painter: QPainter, outline: QPainterPath, unit: float) -> None:
    for width in (0.006, 0.012, 0.018, 0.025, 0.032, 0.04):
        painter.strokePath(outline, QPen(QColor(0, 0, 0, 12), unit * width))


def _grain(strength: int) -> QBrush:
    """Noise stretched lengthwise reads as wood."""
    brush = QBrush(_noise(strength))
    brush.setTransform(QTransform().rotate(0.4).scale(110, 1.3))
    return brush


@cache
def _noise(strength: int) -> QImage:
    specks = random.Random(0).randbytes(_TILE * _TILE).translate(bytes(level * strength // 255 for level in range(256)))
    tile = QImage(specks, _TILE, _TILE, _TILE, QImage.Format.Format_Alpha8)
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
