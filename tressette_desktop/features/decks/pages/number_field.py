"""This spin box is styled like the text fields and drop-downs beside it."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSpinBox

from tressette_desktop.ui.kit.theme import colours

_STYLE = """
QSpinBox {{ background: {0.field}; border: 1px solid {0.line}; border-radius: 5px; padding: 3px 1px 3px 4px; }}
QSpinBox:focus {{ border: 2px solid {0.text}; padding: 2px 0 2px 3px; }}
QSpinBox::up-button, QSpinBox::down-button {{ border: none; border-radius: 3px; width: {1}px; }}
QSpinBox::up-button:hover, QSpinBox::down-button:hover {{ background: {0.raised}; }}
"""


class NumberField(QSpinBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.lineEdit().setAccessibleName(name)
        self.setAccelerated(True)
        self._button_width = round(1.3 * self.fontMetrics().height())
        self.setStyleSheet(_STYLE.format(colours(), self._button_width))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the arrows by hand, since a style sheet can take them only from image files."""
        super().paintEvent(event)
        arm, x = self._button_width / 5.5, self.width() - self._button_width / 2 - 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for way, is_at_limit in ((-1, self.value() == self.maximum()), (1, self.value() == self.minimum())):
                tip = QPointF(x, self.height() * (0.5 + 0.27 * way))
                painter.setPen(QPen(QColor(colours().line if is_at_limit else colours().quiet), 1.4))
                painter.drawPolyline([tip + QPointF(-arm, -way * arm), tip, tip + QPointF(arm, -way * arm)])
