"""Decoding a player's pictures and bringing them to one form. Safe on any thread."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColorSpace, QImage, QImageReader, QPainter

from tressette_desktop.storage.deck_sources import SourcePicture
from tressette_desktop.storage.decks import MAX_ASPECT, MIN_ASPECT, DeckError
from tressette_desktop.wording import tr

MAX_MEGAPIXELS = 50
MAX_CARD_HEIGHT = 800
CORNER = 0.06
"""Radius over a card's width."""


def decode(picture: SourcePicture, longest_side: int) -> QImage:
    """Upright and no larger than asked; null if damaged. Raises DeckError if over the limits."""
    # From a file, not a QBuffer: Qt would call back into Python while it holds the lock that every reader needs.
    with picture.on_disk() as file:
        image = _read(file, picture, longest_side)
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    image.setDevicePixelRatio(1)  # Qt takes it from an "@2x" in the name.
    return image


def _read(file: Path, picture: SourcePicture, longest_side: int) -> QImage:
    reader = QImageReader(str(file), picture.format.encode())
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    reader.setQuality(100)
    size, is_vector = reader.size(), picture.format == "svg"
    if size.isEmpty():
        return QImage()
    if not is_vector and size.width() * size.height() > MAX_MEGAPIXELS * 1_000_000:
        raise DeckError(
            tr(
                "{name} is {width} × {height} pixels, over the limit of {limit} megapixels.",
                name=picture.name,
                width=size.width(),
                height=size.height(),
                limit=MAX_MEGAPIXELS,
            )
        )
    if is_vector or max(size.width(), size.height()) > longest_side:
        fitted = size.scaled(longest_side, longest_side, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    return reader.read()


def is_card_shape(width: float, height: float) -> bool:
    return height > 0 and MIN_ASPECT <= width / height <= MAX_ASPECT


def scaled(image: QImage, size: QSize) -> QImage:
    return image.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation)


def as_card(image: QImage, size: QSize) -> QImage:
    """At this size, on white paper, with round corners."""
    paper = flattened(scaled(image, size), Qt.GlobalColor.white)
    card = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    card.fill(Qt.GlobalColor.transparent)
    with QPainter(card) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(paper))
        painter.drawRoundedRect(QRectF(card.rect()), size.width() * CORNER, size.width() * CORNER)
    return card


def flattened(image: QImage, ground: Qt.GlobalColor) -> QImage:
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
