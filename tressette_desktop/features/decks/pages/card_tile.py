"""A tile shows one card of the preview."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from tressette_desktop.features.decks.images.decoding import CORNER, scaled
from tressette_desktop.ui.kit.theme import colours

RING = 3
"""This many pixels around the image are left for the marks of focus and selection."""
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class CardTile(QAbstractButton):
    stepped = Signal(int, int)
    """An arrow key was pressed: rows down, columns right."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._image: QImage | None = None
        self._fitted = QImage()
        self._is_suspect = False

    def show_image(self, image: QImage | None, *, is_suspect: bool) -> None:
        """Show a card's image, or a question mark if it is None."""
        self._image, self._fitted = image, QImage()
        self._is_suspect = is_suspect
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.stepped.emit(*_STEPS[event.key()])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        scheme = colours()
        face = QRectF(self.rect()).adjusted(RING, RING, -RING, -RING)
        radius = face.width() * CORNER
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._image is None:
                painter.setPen(QPen(QColor(scheme.alert), 1.5, Qt.PenStyle.DashLine))
                painter.drawText(face, Qt.AlignmentFlag.AlignCenter, "?")
            else:
                ratio = self.devicePixelRatioF()
                pixels = QSize(round(face.width() * ratio), round(face.height() * ratio))
                if self._fitted.size() != pixels:
                    self._fitted = scaled(self._image, pixels)
                painter.drawImage(face, self._fitted)
                painter.setPen(QColor(scheme.line))
            painter.drawRoundedRect(face.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
            if self.isChecked():
                tint = QColor(scheme.accent)
                painter.setPen(QPen(tint, RING))
                tint.setAlpha(80)
                painter.setBrush(tint)
            elif self.hasFocus():
                painter.setPen(QPen(QColor(scheme.text), 2))
            elif self._is_suspect:
                painter.setPen(QPen(QColor(scheme.alert), RING))
            else:
                return
            painter.drawRoundedRect(face.adjusted(-1.5, -1.5, 1.5, 1.5), radius + 2, radius + 2)
