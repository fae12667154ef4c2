"""This module finds the files under resources/, in a checkout, a wheel or a frozen build."""

from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader

_ROOT = Path(import_module("tressette_desktop.resources").__path__[0])


def asset(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)


def read_image(path: Path, size: QSize) -> QImage:
    """Read an image at this size, on any thread. The result is null if the file cannot be read."""
    reader = QImageReader(str(path))
    reader.setQuality(100)
    reader.setScaledSize(size)
    return reader.read()
