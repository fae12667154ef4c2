"""Cutting one picture of a whole deck into its cards."""

import re
from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from tressette_desktop.ui.deck_import.pictures import flattened, is_card_shape

Span = tuple[int, int]
_MIN_CARD_WIDTH = 12
_GROUND_TOLERANCE = 24
_SIZE_TOLERANCE = 1.04


def cut_sheet(sheet: QImage) -> list[list[QImage]]:
    """Four lists of ten, from a sheet of 10 x 4 or 4 x 10. Empty if it has neither shape."""
    width, height = sheet.width(), sheet.height()
    across, down = (10, 4) if width > height * 0.6 else (4, 10)
    if width < across * _MIN_CARD_WIDTH or not is_card_shape(width / across, height / down):
        return []
    grey = flattened(sheet, Qt.GlobalColor.darkGray).convertToFormat(QImage.Format.Format_Grayscale8)
    levels, stride = bytes(grey.constBits()), grey.bytesPerLine()
    marks = levels.translate(bytes(abs(level - levels[0]) > _GROUND_TOLERANCE for level in range(256)))
    columns = _spans((1 in marks[x::stride] for x in range(width)), across)
    rows = _spans((1 in marks[y * stride : y * stride + width] for y in range(height)), down)
    cells = [[sheet.copy(left, top, right - left, bottom - top) for left, right in columns] for top, bottom in rows]
    return cells if down == 4 else [list(column) for column in zip(*cells, strict=True)]


def _spans(is_marked: Iterable[bool], count: int) -> list[Span]:
    """Between the gutters if those part the sheet evenly, otherwise equal shares."""
    lines = bytes(is_marked)
    spans = [match.span() for match in re.finditer(rb"\x01+", lines)]
    sizes = [end - start for start, end in spans]
    if len(spans) == count and max(sizes) <= min(sizes) * _SIZE_TOLERANCE and sum(sizes) > len(lines) * 0.7:
        return spans
    return list(pairwise(round(len(lines) * step / count) for step in range(count + 1)))
