"""An image may have empty padding around its card, which is cropped here."""

from dataclasses import replace

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QTransform

from tressette_desktop.features.decks.images.decoding import USUAL_ASPECT, Decoded, decode, is_card_shape
from tressette_desktop.features.decks.images.pixels import Mask, commonest_colour, opaque, sides, unlike
from tressette_desktop.features.decks.images.sources import ImageFile

_STRAYS = 0.02
_NOISE = 24
_MAX_ENLARGEMENT = 4


def decode_card(source: ImageFile, height: int) -> Decoded:
    """Decode a card without its padding, at about this height if the file has enough pixels."""
    decoded = decode(source, height)
    image = decoded.image
    if image.isNull() or (box := _card_box(image)) == image.rect():
        return decoded
    if max(image.width(), image.height()) == height > 1.1 * box.height():  # The padding took up the pixels.
        larger = decode(source, min(_MAX_ENLARGEMENT * height, height * height // box.height())).image
        if larger.width() > image.width():
            zoom = QTransform.fromScale(larger.width() / image.width(), larger.height() / image.height())
            image, box = larger, zoom.mapRect(QRectF(box)).toRect() & larger.rect()
    return replace(decoded, image=image.copy(box))


def _card_box(image: QImage) -> QRect:
    is_shaped = is_card_shape(image.width(), image.height())
    if image.hasAlphaChannel() and (mask := opaque(image)).share < 1:
        box = mask.bounds(_STRAYS)
        if _is_card(mask, box):
            return box
        if not is_shaped and not box.isEmpty():
            return _box_around_drawing(image.rect(), box)
    elif not is_shaped:
        mask = unlike(image, commonest_colour(sides(image)), _NOISE)
        if _is_card(mask, box := mask.bounds(_STRAYS)):
            return box
    return image.rect()


def _is_card(mask: Mask, box: QRect) -> bool:
    """Return whether the box has a card's shape and four straight sides, which a bare drawing lacks."""
    if not is_card_shape(box.width(), box.height()):
        return False
    columns, rows = mask.columns()[box.left() : box.right() + 1], mask.rows()[box.top() : box.bottom() + 1]
    for lines, full in ((columns, box.height() / mask.height), (rows, box.width() / mask.width)):
        reach = 1 + len(lines) // 30
        if min(max(lines[:reach]), max(lines[-reach:])) < 0.7 * full:
            return False
    return True


def _box_around_drawing(whole: QRect, drawing: QRect) -> QRect:
    """Return the card-shaped middle of the image, so that a small drawing stays small."""
    room = min(drawing.left(), whole.right() - drawing.right())
    inset = max(0, min(room, round((whole.width() - USUAL_ASPECT * whole.height()) / 2)))
    return whole.adjusted(inset, 0, -inset, 0)
