"""Renders cards side by side on a PNG, with the renderer the game uses."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_BAIZE = "#1f5a38"


def write_sheet(cards: Sequence[Path], target: Path, height: int, columns: int) -> None:
    """Lay the SVG files out in rows of `columns`, each `height` pixels high."""
    shape = QSvgRenderer(str(cards[0])).viewBoxF()
    width, margin = round(height * shape.width() / shape.height()), max(4, height // 30)
    columns = min(columns, len(cards))
    rows = ceil(len(cards) / columns)
    image = QImage(columns * (width + margin) + margin, rows * (height + margin) + margin, QImage.Format.Format_RGB32)
    image.fill(QColor(_BAIZE))
    with QPainter(image) as painter:
        for index, card in enumerate(cards):
            row, column = divmod(index, columns)
            place = QRectF(margin + column * (width + margin), margin + row * (height + margin), width, height)
            QSvgRenderer(str(card)).render(painter, place)
    if not image.save(str(target)):
        raise OSError(f"cannot write {target}")
