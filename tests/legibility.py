"""Finds every piece of text that a widget paints, and measures on the pixels how far it stands out from its ground."""

from collections import Counter
from functools import cache

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QFontMetricsF, QImage, QPaintDevice, QPaintEngine, QPainter, QRegion
from PySide6.QtWidgets import QWidget

SCALE = 2
"""Large enough for a stroke to reach its full colour."""
LEAST_CONTRAST, LEAST_WHEN_DISABLED = 4.5, 2.0
"""WCAG's ratio for text. It sets none for a disabled control, which must still be told from its ground."""


class _TextFinder(QPaintEngine):
    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.found = []

    def drawTextItem(self, origin, item):
        painter, text = self.painter(), item.text().strip()
        height = QFontMetricsF(item.font()).capHeight()
        box = QRectF(origin.x(), origin.y() - height, item.width(), height)
        is_clipped = painter.hasClipping() and not painter.clipBoundingRect().contains(box.center())
        if any(map(str.isalnum, text)) and not is_clipped:
            self.found.append((text, painter.combinedTransform().mapRect(box).toRect()))

    def type(self):
        return QPaintEngine.Type.User

    def begin(self, _device):
        return True

    def end(self):
        return True

    def _ignore(self, *_):
        pass

    updateState = drawPixmap = drawImage = drawTiledPixmap = drawPath = _ignore
    drawPolygon = drawRects = drawLines = drawEllipse = drawPoints = _ignore
    drawPolygonF = drawRectsF = drawLinesF = drawPointsF = _ignore


class _Blotter(QPaintDevice):
    def __init__(self, widget):
        super().__init__()
        self.engine, self._like = _TextFinder(), QImage(widget.size(), QImage.Format.Format_Mono)

    def paintEngine(self):
        return self.engine

    def metric(self, which):
        return self._like.metric(which)


def painted_texts(widget):
    """Its own, not its children's, each with its box; only those in plain sight."""
    blotter, visible = _Blotter(widget), widget.visibleRegion()
    with QPainter(blotter) as painter:
        QWidget.render(widget, painter, QPoint(), QRegion(), QWidget.RenderFlag(0))
    return [(text, box) for text, box in blotter.engine.found if QRegion(box).subtracted(visible).isEmpty()]


def contrasts(widget):
    """Each text with its contrast ratio, as the window shows it."""
    if not (texts := painted_texts(widget)):
        return []
    window = widget.window()
    image = QImage(widget.size() * SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(SCALE)
    image.fill(window.palette().window().color())
    window.render(image, QPoint(), QRegion(QRect(widget.mapTo(window, QPoint()), widget.size())))
    return [(text, _contrast(image, box)) for text, box in texts]


def _contrast(image, box):
    start = QSize(min(box.width(), 4 * box.height()), box.height())  # A few letters tell.
    cut = image.copy(QRect(box.topLeft() * SCALE, start * SCALE))
    colours = Counter(memoryview(cut.constBits()).cast("I"))
    ground = _luminance(colours.most_common(1)[0][0])
    return max(max(ink, ground) / min(ink, ground) for ink in map(_luminance, colours))


@cache
def _luminance(rgb):
    """WCAG's, with its allowance for glare."""
    channels = ((rgb >> shift & 255) / 255 for shift in (16, 8, 0))
    linear = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return 0.05 + sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
