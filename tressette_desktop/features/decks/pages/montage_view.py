"""This view draws a montage under its grid, whose lines can be dragged."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.images.decoding import scaled
from tressette_desktop.features.decks.montage.grid import Axis, Grid, Place
from tressette_desktop.ui.kit.theme import CREAM, GAP, GOLD, INK, colours

_REACH = 7
"""The pointer must be within this many pixels of a line to drag it."""
_HANDLE = 4.5
_SHADE = QColor(0, 0, 0, 130)


@dataclass(frozen=True, slots=True)
class _Line:
    """A line is the near or the far edge of the cards in one row or column."""

    index: int
    is_far: bool

    def position(self, axis: Axis) -> float:
        return axis.start + self.index * axis.pitch + self.is_far * axis.size

    def moved(self, axis: Axis, by: float, length: int) -> Axis:
        """Return the axis after dragging this line. An outer line sets a margin, and an inner one the gap."""
        room = axis.end - axis.start - axis.count * (axis.gap + 1)
        if self == _Line(0, is_far=False):
            return replace(axis, start=max(0, axis.start + min(by, room)))
        if self == _Line(axis.count - 1, is_far=True):
            return replace(axis, end=min(length, axis.end + max(by, -room)))
        gap = axis.gap + 2 * (-by if self.is_far else by)
        if axis.gap == 0:  # The two lines are one, and part whichever way it is pulled.
            gap = abs(gap)
        return replace(axis, gap=min(max(0, gap), axis.pitch / 2))


class MontageView(QWidget):
    dragged = Signal(Grid)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The sheet, with the grid drawn on it"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self._image = self._fitted = QImage()
        self._pixels = QSize(1, 1)
        self._grid = Grid(Axis(1, 0, 1), Axis(1, 0, 1))
        self._labels: dict[Place, str] = {}
        self._drag: tuple[QPointF, Grid, _Line | None, _Line | None] | None = None

    def show_image(self, image: QImage, pixels: QSize) -> None:
        """Show a montage whose full size is `pixels`. `image` may be a smaller copy."""
        self._image, self._fitted, self._pixels = image, QImage(), pixels
        self.update()

    def show_grid(self, grid: Grid, labels: dict[Place, str]) -> None:
        """Cells without a label are shaded, unless none has one."""
        self._grid, self._labels = grid, labels
        self.update()

    def to_view(self, point: QPointF) -> QPointF:
        return self._frame().topLeft() + point * self._zoom()

    def minimumSizeHint(self) -> QSize:
        return QSize(20, 9) * self.fontMetrics().height()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._is_on_grid(event.position()):
            self._drag = event.position(), self._grid, *self._lines_at(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag is None:
            self.setCursor(self._cursor_at(event.position()))
            return
        origin, grid, vertical, horizontal = self._drag
        by, (width, height) = (event.position() - origin) / self._zoom(), (self._pixels.width(), self._pixels.height())
        if vertical or horizontal:
            across = vertical.moved(grid.across, by.x(), width) if vertical else grid.across
            down = horizontal.moved(grid.down, by.y(), height) if horizontal else grid.down
        else:
            across, down = _slid(grid.across, by.x(), width), _slid(grid.down, by.y(), height)
        self.dragged.emit(Grid(across, down))

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        self._drag = None

    def paintEvent(self, _event: QPaintEvent) -> None:
        frame, scheme = self._frame(), colours()
        pixels = (frame.size() * self.devicePixelRatioF()).toSize()
        if self._fitted.size() != pixels and not self._image.isNull():
            self._fitted = scaled(self._image, pixels)
        cells = {place: self._in_view(QRectF(*self._grid.box(place))) for place in self._grid.places}
        shade = QPainterPath()
        shade.addRect(frame)
        for place in cells.keys() & self._labels.keys() if self._labels else cells:
            shade.addRect(cells[place])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(scheme.line))
            painter.setBrush(QColor(scheme.field))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            painter.drawImage(frame, self._fitted)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.fillPath(shade, _SHADE)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for colour, width in ((INK, 3), (GOLD, 1)):  # One or the other shows on any image.
                painter.setPen(QPen(QColor(colour), width, j=Qt.PenJoinStyle.MiterJoin))
                painter.drawRects(list(cells.values()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in cells.keys() & self._labels.keys():
                self._paint_label(painter, cells[place], self._labels[place])
            self._paint_handles(painter)

    def _paint_label(self, painter: QPainter, cell: QRectF, text: str) -> None:
        metrics = self.fontMetrics()
        plate = QRectF(0, 0, metrics.horizontalAdvance(text) + 6, metrics.height())
        if plate.width() <= cell.width() - 2 and plate.height() <= cell.height() / 2:
            plate.moveCenter(QPointF(cell.center().x(), cell.bottom() - plate.height() / 2 - 3))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(INK))
            painter.drawRoundedRect(plate, 4, 4)
            painter.setPen(QColor(CREAM))
            painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)

    def _paint_handles(self, painter: QPainter) -> None:
        block = self._block()
        painter.setPen(QPen(QColor(INK), 1.5))
        painter.setBrush(QColor(GOLD))
        for corner in (block.topLeft(), block.topRight(), block.bottomLeft(), block.bottomRight()):
            painter.drawEllipse(corner, _HANDLE, _HANDLE)

    def _frame(self) -> QRectF:
        room = QSizeF(self.width() - 2 * GAP, self.height() - 2 * GAP)
        size = QSizeF(self._pixels).scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize().expandedTo(QSize(1, 1))
        return QRectF(
            (self.width() - size.width()) // 2, (self.height() - size.height()) // 2, size.width(), size.height()
        )

    def _zoom(self) -> float:
        frame = self._frame()
        return max(frame.width(), frame.height()) / max(self._pixels.width(), self._pixels.height())

    def _in_view(self, box: QRectF) -> QRectF:
        return QRectF(self.to_view(box.topLeft()), self.to_view(box.bottomRight()))

    def _block(self) -> QRectF:
        across, down = self._grid.across, self._grid.down
        return self._in_view(QRectF(QPointF(across.start, down.start), QPointF(across.end, down.end)))

    def _is_on_grid(self, point: QPointF) -> bool:
        return self._block().adjusted(-_REACH, -_REACH, _REACH, _REACH).contains(point)

    def _lines_at(self, point: QPointF) -> tuple[_Line | None, _Line | None]:
        at, reach = (point - self._frame().topLeft()) / self._zoom(), _REACH / self._zoom()
        return _line_near(self._grid.across, at.x(), reach), _line_near(self._grid.down, at.y(), reach)

    def _cursor_at(self, point: QPointF) -> Qt.CursorShape:
        if not self._is_on_grid(point):
            return Qt.CursorShape.ArrowCursor
        vertical, horizontal = self._lines_at(point)
        if vertical and horizontal:
            return (
                Qt.CursorShape.SizeFDiagCursor
                if vertical.is_far == horizontal.is_far
                else Qt.CursorShape.SizeBDiagCursor
            )
        if vertical or horizontal:
            return Qt.CursorShape.SizeHorCursor if vertical else Qt.CursorShape.SizeVerCursor
        return Qt.CursorShape.SizeAllCursor


def _line_near(axis: Axis, at: float, reach: float) -> _Line | None:
    lines = (_Line(index, is_far) for index in range(axis.count) for is_far in (False, True))
    nearest = min(lines, key=lambda line: abs(line.position(axis) - at))
    return nearest if abs(nearest.position(axis) - at) <= reach else None


def _slid(axis: Axis, by: float, length: int) -> Axis:
    by = min(max(by, -axis.start), length - axis.end)
    return replace(axis, start=axis.start + by, end=axis.end + by)
