import struct

from installers import icons
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader


def pictures_in(data, kind):
    """Read by Qt's own decoder of the format."""
    buffer = QBuffer()
    buffer.setData(data)
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    reader = QImageReader(buffer, kind)
    return [reader.read() for index in range(reader.imageCount()) if reader.jumpToImage(index)]


def is_drawn(picture):
    middle = picture.width() // 2
    return picture.pixelColor(middle, middle).alpha() == 255 and picture.pixelColor(0, 0).alpha() == 0


def test_the_ico_has_the_sizes_that_windows_shows(qapp):
    pictures = pictures_in(icons.ico(), b"ico")
    assert {picture.width() for picture in pictures} >= {16, 24, 32, 48, 256}
    assert all(map(is_drawn, pictures))


def test_the_icns_reaches_the_largest_retina_size(qapp):
    data = icons.icns()
    assert struct.unpack(">4sI", data[:8]) == (b"icns", len(data))
    pictures = pictures_in(data, b"icns")
    assert {picture.width() for picture in pictures} == {32, 64, 128, 256, 512, 1024}
    assert all(map(is_drawn, pictures))


def test_a_margin_is_left_empty():
    assert QImage.fromData(icons.png(100)).pixelColor(50, 7).alpha() == 255
    assert QImage.fromData(icons.png(100, margin=0.1)).pixelColor(50, 7).alpha() == 0
