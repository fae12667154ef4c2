"""Images are measured with Qt's painter and bytes operations, since a loop over pixels takes seconds."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median_low

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)
_RGB = QImage.Format.Format_RGBX8888
"""This format has its bytes in the same order on every machine."""


@dataclass(frozen=True, slots=True)
class Mask:
    """A mask has a byte of 0 or 1 for each pixel."""

    marks: bytes
    width: int
    height: int

    @property
    def share(self) -> float:
        return self.marks.count(1) / len(self.marks)

    def columns(self) -> list[float]:
        return [self.marks[x :: self.width].count(1) / self.height for x in range(self.width)]

    def rows(self) -> list[float]:
        return [self.marks.count(1, at, at + self.width) / self.width for at in range(0, len(self.marks), self.width)]

    def halves(self) -> list["Mask"]:
        half = (self.width + 1) // 2
        starts = [range(first, len(self.marks), self.width) for first in (0, self.width - half)]
        return [Mask(b"".join(self.marks[at : at + half] for at in side), half, self.height) for side in starts]

    def bounds(self, least: float = 0) -> QRect:
        """Return the box around the rows and columns of which more than the share `least` is marked."""
        xs, ys = ([at for at, share in enumerate(each) if share > least] for each in (self.columns(), self.rows()))
        return QRect(xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1) if xs and ys else QRect()


def channels(image: QImage) -> list[bytes]:
    converted = image.convertToFormat(_RGB)
    data = bytes(converted.constBits())
    return [data[channel::4] for channel in range(3)]


def difference(first: QImage, second: QImage, right: int = 0, down: int = 0) -> QImage:
    result = first.copy()
    with QPainter(result) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(right, down, second)
    return result


def changes(image: QImage, right: int, down: int, tolerance: int) -> Mask:
    """Mark each pixel that differs from the one `right` columns and `down` rows before it."""
    steps = difference(image, image, right, down)
    with QPainter(steps) as painter:
        painter.fillRect(0, 0, right or image.width(), down or image.height(), QColor(0, 0, 0))
    return unlike(steps, (0, 0, 0), tolerance)


def unlike(image: QImage, colour: Colour, tolerance: int) -> Mask:
    marks = 0
    for levels, own in zip(channels(image), colour, strict=True):
        marks |= int.from_bytes(levels.translate(bytes(abs(level - own) > tolerance for level in range(256))))
    return Mask(marks.to_bytes(image.width() * image.height()), image.width(), image.height())


def opaque(image: QImage) -> Mask:
    converted = image.convertToFormat(QImage.Format.Format_RGBA8888)
    alphas = bytes(converted.constBits())[3::4]
    return Mask(alphas.translate(bytes(level >= 128 for level in range(256))), image.width(), image.height())


def commonest_colour(images: Iterable[QImage]) -> Colour:
    """Return the median of the fullest of 512 colour bins, so that noise does not split the vote."""
    pixels = [pixel for image in images for pixel in zip(*channels(image), strict=True)]
    boxes = [(red >> 5, green >> 5, blue >> 5) for red, green, blue in pixels]
    fullest = Counter(boxes).most_common(1)[0][0]
    members = (pixel for pixel, box in zip(pixels, boxes, strict=True) if box == fullest)
    red, green, blue = map(median_low, zip(*members, strict=True))
    return red, green, blue


def sides(image: QImage) -> list[QImage]:
    """Return the four outermost lines of pixels."""
    width, height = image.width(), image.height()
    boxes = ((0, 0, width, 1), (0, height - 1, width, 1), (0, 0, 1, height), (width - 1, 0, 1, height))
    return [image.copy(*box) for box in boxes]


def is_near(first: Colour, second: Colour, tolerance: int) -> bool:
    return all(abs(one - other) <= tolerance for one, other in zip(first, second, strict=True))
