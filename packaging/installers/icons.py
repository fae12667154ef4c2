"""The icon is drawn from one SVG into each system's container format."""

import struct

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from . import product
from .tools import BuildError

_ICO_SIDES = (16, 20, 24, 32, 40, 48, 64, 256)
_ICNS_SIDES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic13": 256,
    b"ic08": 256,
    b"ic14": 512,
    b"ic09": 512,
    b"ic10": 1024,
}
_DARK_FELT = "#06281a"
_MAC_MARGIN = 0.07
"""Icons in the Dock fill about four fifths of their square."""


def png(side: int, margin: float = 0.0) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    inset = side * margin
    return _with_icon(image, QRectF(inset, inset, side - 2 * inset, side - 2 * inset), b"png")


def wizard_panel() -> bytes:
    """Draw the picture on the last page of the Windows installer, at the size that NSIS expects."""
    image = QImage(164, 314, QImage.Format.Format_RGB32)
    image.fill(_DARK_FELT)
    return _with_icon(image, QRectF(22, 40, 120, 120), b"bmp")


def ico() -> bytes:
    directory, pictures = struct.pack("<HHH", 0, 1, len(_ICO_SIDES)), b""
    first_offset = 6 + 16 * len(_ICO_SIDES)
    for side in _ICO_SIDES:
        picture = png(side)
        directory += struct.pack("<BBxxHHII", side % 256, side % 256, 1, 32, len(picture), first_offset + len(pictures))
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(kind, png(side, _MAC_MARGIN)) for kind, side in _ICNS_SIDES.items()))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(data)) + data


def _with_icon(image: QImage, place: QRectF, file_format: bytes) -> bytes:
    renderer = QSvgRenderer(str(product.ICON))
    if not renderer.isValid():
        raise BuildError(f"{product.ICON} cannot be drawn")
    with QPainter(image) as painter:
        renderer.render(painter, place)
    buffer = QBuffer()
    QImageWriter(buffer, file_format).write(image)
    return bytes(buffer.data().data())
