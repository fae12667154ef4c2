"""A frame around a montage is painted out. It may be a ruled line, a mount or the edge of a scanner's lid."""

from math import sqrt

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

from tressette_desktop.features.decks.images.pixels import Colour, commonest_colour, sides, unlike

_MAX_LAYERS = 3
_TOLERANCE = 32
_BLUR = 2
_LEAST_MARGIN = 0.015
"""This share of the image's side is more than the white border of a card."""


def inside_frame(image: QImage) -> tuple[QRect, Colour] | None:
    """Return the box and ground colour inside a frame: a ring of one colour with bare ground within it."""
    box, found = image.rect(), None
    least = _LEAST_MARGIN * sqrt(image.width() * image.height())
    for layer in range(_MAX_LAYERS):
        if box.isEmpty():
            break
        part = image.copy(box)
        colour = commonest_colour(sides(part))
        inner = unlike(part, colour, _TOLERANCE).bounds(0.002)
        margins = inner.left(), inner.top(), box.width() - 1 - inner.right(), box.height() - 1 - inner.bottom()
        if inner.isEmpty() or (layer and not min(margins)):
            break
        if layer and sum(margins) > 4 * least:
            found = box, colour
        blurs = [_BLUR if margin else 0 for margin in margins]
        box = inner.translated(box.topLeft()).adjusted(blurs[0], blurs[1], -blurs[2], -blurs[3])
    return found


def without_frame(image: QImage, inside: QRect, ground: Colour) -> QImage:
    bare = QImage(image.size(), QImage.Format.Format_RGB32)
    bare.fill(QColor(*ground))
    with QPainter(bare) as painter:
        painter.drawImage(inside.topLeft(), image, inside)
    return bare
