"""The smoke test imports a plain deck in each documented form. Every card has a colour of its own."""

import shutil
import struct
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

from .tools import BuildError

FORMATS = ("png", "jpg", "gif", "bmp", "svg", "webp", "tiff")
CODES = [rank + suit for suit in "dcsb" for rank in "A234567FCR"]
_WIDTH, _HEIGHT, _GUTTER = 120, 200, 10
_SHADES = (20, 90, 160, 230)
_TOLERANCE = 12
"""A lossy format may shift a colour by this many levels out of 255."""


def make_sources(folder: Path) -> list[Path]:
    """Write the sample decks: a folder for each format, a zip, and a montage."""
    for suffix in FORMATS:
        (folder / suffix).mkdir(parents=True)
        for code in CODES:
            _save_face(_colour(code), folder / suffix / f"{code}.{suffix}")
    archive = Path(shutil.make_archive(str(folder / "deck"), "zip", folder / "png"))
    return [*(folder / suffix for suffix in FORMATS), archive, _save_montage(folder / "sheet.png")]


def wrong_faces(folder: Path) -> list[str]:
    """The cards whose image in this folder is missing, or is not theirs."""
    return [code for code in CODES if not _shows(QImage(str(folder / f"{code}.png")), _colour(code))]


def _shows(face: QImage, colour: QColor) -> bool:
    if face.isNull():
        return False
    found = face.pixelColor(face.rect().center())
    gaps = (found.red() - colour.red(), found.green() - colour.green(), found.blue() - colour.blue())
    return max(map(abs, gaps)) <= _TOLERANCE


def _colour(code: str) -> QColor:
    number = CODES.index(code)
    return QColor(_SHADES[number % 4], _SHADES[number // 4 % 4], _SHADES[number // 16])


def _save_face(colour: QColor, path: Path) -> None:
    if path.suffix == ".svg":
        size = f'width="{_WIDTH}" height="{_HEIGHT}"'
        drawing = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="{colour.name()}"/></svg>'
        path.write_text(drawing, encoding="utf-8")
    elif path.suffix == ".gif":
        path.write_bytes(_gif(colour))
    else:
        face = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_RGB32)
        face.fill(colour)
        _save(face, path)


def _gif(colour: QColor) -> bytes:
    """Encode a GIF, which Qt cannot write. Clearing the table before each run keeps every code one byte long."""
    palette = bytes((colour.red(), colour.green(), colour.blue())) * 128
    screen = b"GIF87a" + struct.pack("<HHBBB", _WIDTH, _HEIGHT, 0xF6, 0, 0) + palette
    picture = b"," + struct.pack("<HHHHBB", 0, 0, _WIDTH, _HEIGHT, 0, 7)
    row = bytes((_WIDTH + 1, 0x80)) + bytes(_WIDTH)
    return screen + picture + row * _HEIGHT + b"\x01\x81\x00;"


def _save_montage(path: Path) -> Path:
    across, down = _WIDTH + _GUTTER, _HEIGHT + _GUTTER
    montage = QImage(10 * across + _GUTTER, 4 * down + _GUTTER, QImage.Format.Format_RGB32)
    montage.fill("white")
    with QPainter(montage) as painter:
        for number, code in enumerate(CODES):
            row, column = divmod(number, 10)
            painter.fillRect(QRect(_GUTTER + column * across, _GUTTER + row * down, _WIDTH, _HEIGHT), _colour(code))
    _save(montage, path)
    return path


def _save(image: QImage, path: Path) -> None:
    if not image.save(str(path)):
        raise BuildError(f"this Qt cannot write {path.name}")
