"""Load the computer players' faces, and the picture that stands for the human."""

from enum import Enum
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from tressette_desktop.base.human import OWN_FACE
from tressette_desktop.ui.kit.assets import asset, read_image
from tressette_desktop.ui.kit.picture_cache import PictureCache, stamp

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_KEPT_ON_DISK = 40
_cache = PictureCache(None, 0, _FORMAT)


class Mood(Enum):
    CALM = ""
    GLAD = "-glad"
    VEXED = "-vexed"


def keep_portraits_in(folder: Path) -> None:
    """Cache the portraits on disk, because drawing them would add a tenth to the start-up time."""
    global _cache
    _cache = PictureCache(folder, _KEPT_ON_DISK, _FORMAT)


@lru_cache(maxsize=32)
def portrait(face: str, side: int, mood: Mood = Mood.CALM) -> QImage:
    """Shrink a face from one of a few sizes, so that resizing the window does not draw it again."""
    drawn = _drawn(f"{face}{mood.value * (face != OWN_FACE)}", max(256, 1 << (side - 1).bit_length()))
    return drawn.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation)


@lru_cache(maxsize=12)
def _drawn(name: str, side: int) -> QImage:
    path, size = asset("portraits", f"{name}.svg"), QSize(side, side)
    return _cache.get_or_draw(stamp(path), size, lambda: read_image(path, size).convertToFormat(_FORMAT))
