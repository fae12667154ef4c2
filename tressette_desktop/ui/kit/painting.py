"""These functions paint the boxes, text and shadows that many things on the table share."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from tressette_desktop.ui.kit.theme import SERIF

_SHADOW_RINGS = 7
_LEAST_SQUEEZE = 0.8


def blank_image(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


@contextmanager
def painting(image: QImage) -> Iterator[QPainter]:
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


def repaint_behind(item: QGraphicsItem) -> None:
    """Have the place of an item repainted. Call this before moving or emptying the item.

    The scene does this itself only later, from where the item was last painted; a paint of some other part of the
    view in between makes it forget that place, and leaves a sliver behind.
    """
    if scene := item.scene():
        scene.update(item.sceneBoundingRect())


def font(pixels: float, *, bold: bool = False, serif: bool = False) -> QFont:
    made = QFont(SERIF) if serif else QFont()
    made.setPixelSize(max(1, round(pixels)))
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


def text_width(text: str, text_font: QFont) -> float:
    return QFontMetricsF(text_font).horizontalAdvance(text)


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    text_font: QFont,
    colour: str,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
    cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight,
) -> None:
    """Draw one line of text. Text too long for the box shrinks a little, and only then is cut short."""
    if (width := text_width(text, text_font)) > box.width():
        text_font = QFont(text_font)
        text_font.setPixelSize(max(1, int(text_font.pixelSize() * max(_LEAST_SQUEEZE, box.width() / width))))
        text = QFontMetricsF(text_font).elidedText(text, cut, box.width())
    painter.setFont(text_font)
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
    painter.setPen(Qt.PenStyle.NoPen)


def draw_box(painter: QPainter, box: QRectF, radius: float, fill: str, edge: str = "", edge_width: float = 1) -> None:
    painter.setPen(QPen(QColor(edge), edge_width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)


def draw_shadow(painter: QPainter, box: QRectF, radius: float, spread: float) -> None:
    """Draw a shadow that reaches `spread` below the box, and less far on its other sides."""
    for ring in range(_SHADOW_RINGS):
        out = spread * 0.7 * (ring + 1) / _SHADOW_RINGS
        painter.setBrush(QColor(0, 0, 0, 24 - 3 * ring))
        painter.drawRoundedRect(
            box.adjusted(-out, -out, out, out).translated(0, spread * 0.3), radius + out, radius + out
        )
