"""The icon in each system's container, drawn from the one SVG."""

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
_MAC_MARGIN = 0.07
"""Icons in the Dock fill about four fifths of their square."""


def png(side: int, margin: float = 0.0) -> bytes:
    renderer = QSvgRenderer(str(product.ICON))
    if not renderer.isValid():
        raise BuildError(f"{product.ICON} cannot be drawn")
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        inset = side * margin
        renderer.render(painter, QRectF(inset, inset, side - 2 * inset, side - 2 * inset))
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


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
