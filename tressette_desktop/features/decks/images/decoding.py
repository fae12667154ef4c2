"""The player's images are decoded and converted to one pixel format. This is safe on any thread."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QColorSpace, QImage, QImageIOHandler, QImageReader, QPainter, QTransform

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.images.file_facts import facts_of
from tressette_desktop.features.decks.images.sources import ImageFile
from tressette_desktop.storage.imported_decks import MAX_ASPECT, MIN_ASPECT, DeckError

MAX_MEGAPIXELS = 50
MAX_CARD_HEIGHT = 800
USUAL_ASPECT = 0.6
CORNER = 0.06
"""A corner's radius is this share of the card's width."""
_MAX_DECODED_MEGABYTES = 8 * MAX_MEGAPIXELS
"""Qt holds a 48-bit pixel in eight bytes. Its own limit, 256, would call a large scan damaged."""
_READ_IN_PART = ("jpeg", "gif", "bmp")
_UPRIGHTING = {
    1: QTransform(),
    2: QTransform(-1, 0, 0, 1, 0, 0),
    3: QTransform(-1, 0, 0, -1, 0, 0),
    4: QTransform(1, 0, 0, -1, 0, 0),
    5: QTransform(0, 1, 1, 0, 0, 0),
    6: QTransform(0, 1, -1, 0, 0, 0),
    7: QTransform(0, -1, -1, 0, 0, 0),
    8: QTransform(0, -1, 1, 0, 0, 0),
}
"""This maps each EXIF orientation to the transform that turns the image upright."""


@dataclass(frozen=True, slots=True)
class Decoded:
    image: QImage
    """The image is null if nothing of it can be read."""
    is_truncated: bool


def decode(source: ImageFile, longest_side: int) -> Decoded:
    """Decode an image, upright and no larger than asked. Raise DeckError if it is over the limits."""
    # From a file, not a QBuffer: Qt would call back into Python while it holds the lock that every reader needs.
    with source.on_disk() as file:
        facts = facts_of(file, source.format)
        is_lost = facts.is_truncated and source.format not in _READ_IN_PART
        image = QImage() if is_lost else _read(file, source, longest_side, facts.orientation)
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    image.setDevicePixelRatio(1)  # Qt takes it from an "@2x" in the name.
    plain = QImage.Format.Format_ARGB32_Premultiplied if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    return Decoded(image.convertToFormat(plain), facts.is_truncated)


def _read(file: Path, source: ImageFile, longest_side: int, orientation: int) -> QImage:
    QImageReader.setAllocationLimit(_MAX_DECODED_MEGABYTES)
    reader = QImageReader(str(file), source.format.encode())
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    reader.setQuality(100)
    size, is_vector = reader.size(), source.format == "svg"
    if size.isEmpty():
        return QImage()
    if not is_vector and size.width() * size.height() > MAX_MEGAPIXELS * 1_000_000:
        raise DeckError(
            tr(
                "{name} is {width} × {height} pixels, over the limit of {limit} megapixels.",
                name=source.name,
                width=size.width(),
                height=size.height(),
                limit=MAX_MEGAPIXELS,
            )
        )
    if is_vector or max(size.width(), size.height()) > longest_side:
        fitted = size.scaled(longest_side, longest_side, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    is_turned_by_qt = reader.transformation() != QImageIOHandler.Transformation.TransformationNone
    image = reader.read()
    return image if is_turned_by_qt or image.isNull() else image.transformed(_UPRIGHTING[orientation])


def is_card_shape(width: float, height: float) -> bool:
    return height > 0 and MIN_ASPECT <= width / height <= MAX_ASPECT


def scaled(image: QImage, size: QSize) -> QImage:
    return image.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation)


def as_card(image: QImage, size: QSize) -> QImage:
    """Return the image at this size, on white paper, with round corners."""
    paper = flattened(scaled(image, size), Qt.GlobalColor.white)
    card = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    card.fill(Qt.GlobalColor.transparent)
    with QPainter(card) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(paper))
        painter.drawRoundedRect(QRectF(card.rect()), size.width() * CORNER, size.width() * CORNER)
    return card


def flattened(image: QImage, ground: QColor | Qt.GlobalColor) -> QImage:
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(ground)
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    return flat


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    if not image.save(buffer, "PNG"):  # type: ignore[call-overload]  # The stub asks for bytes, which PySide refuses.
        raise DeckError(tr("A picture could not be converted. Nothing was changed."))
    return bytes(buffer.data().data())
