"""Images that are slow to draw are cached as bare pixels from one run to the next."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from tressette_desktop import __version__
from tressette_desktop.storage.cache import Cache


class PictureCache:
    """The cache is safe on any thread. With no folder, it keeps nothing."""

    def __init__(self, folder: Path | None, most: int, pixel_format: QImage.Format) -> None:
        self._cache = Cache(folder, most) if folder else None
        self._format = pixel_format

    def get(self, subject: str, size: QSize) -> QImage | None:
        image = QImage(size, self._format)
        is_found = self._cache and self._cache.read_into(_key(subject, size), memoryview(image.bits()))
        return image if is_found else None

    def put(self, subject: str, image: QImage) -> None:
        if self._cache:
            self._cache.put(_key(subject, image.size()), memoryview(image.constBits()))

    def get_or_draw(self, subject: str, size: QSize, draw: Callable[[], QImage]) -> QImage:
        if (image := self.get(subject, size)) is None:
            self.put(subject, image := draw())
        return image


def stamp(path: Path) -> str:
    """Return a text that changes whenever the file does."""
    try:
        found = path.stat()
    except OSError:
        return f"{path} missing"
    return f"{path} {found.st_mtime_ns} {found.st_size}"


def _key(subject: str, size: QSize) -> str:
    return f"{_painter()} {subject} {size.width()}x{size.height()}"


@cache
def _painter() -> str:
    """Identify the code that draws, which in a checkout can change without a new version."""
    sources = (
        Path(__file__).parents[1] / name for name in ("table/backdrop.py", "table/card_painting.py", "kit/painting.py")
    )
    return " ".join([__version__, *map(stamp, sources)])
