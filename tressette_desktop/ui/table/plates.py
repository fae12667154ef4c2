"""Paint a seat's medallion and name plate."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from tressette_desktop.ui.kit.painting import draw_box, draw_shadow, draw_text, font, text_width
from tressette_desktop.ui.kit.theme import CREAM, GOLD, INK
from tressette_desktop.ui.table.labels import DARK
from tressette_desktop.ui.table.marks import OUR_BLUE
from tressette_desktop.ui.table.portraits import Mood, portrait

_BRASS = "#9a7f4c"
_OUT_OPACITY = 0.5
_CHAIR_GROUND = "#4a3826"
_CHAIR = (
    (0.33, 0.17, 0.065, 0.6),
    (0.33, 0.48, 0.35, 0.08),
    (0.625, 0.48, 0.06, 0.31),
    (0.33, 0.67, 0.31, 0.035),
)
"""These bars draw a chair from the side: its back, seat, front leg and rung."""


@dataclass(frozen=True, slots=True)
class Medallion:
    face: str | None
    """The face is None for an empty chair."""
    diameter: float
    mood: Mood = Mood.CALM
    is_turn: bool = False
    is_out: bool = False

    def size(self) -> QSizeF:
        return QSizeF(self.diameter, self.diameter)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side, rim = self.diameter, max(1.0, self.diameter * 0.035)
        painter.setOpacity(_OUT_OPACITY if self.is_out else 1)
        draw_shadow(painter, box, side / 2, side * 0.1)
        draw_box(painter, box, side / 2, GOLD if self.is_turn else _BRASS)
        disc = box.adjusted(rim, rim, -rim, -rim)
        if self.face is None:
            draw_box(painter, disc, side / 2, _CHAIR_GROUND)
            for x, y, width, height in _CHAIR:
                bar = QRectF(
                    disc.left() + x * disc.width(), disc.top() + y * disc.height(), width * side, height * side
                )
                draw_box(painter, bar, side * 0.02, CREAM)
            return
        pixels = max(1, round(disc.width() * painter.device().devicePixelRatioF()))
        painter.drawImage(disc, portrait(self.face, pixels, self.mood))


@dataclass(frozen=True, slots=True)
class Plate:
    name: str
    status: str
    total: str
    is_turn: bool
    is_out: bool
    width: float
    height: float
    indent: float
    """So much of the plate's left end lies under a medallion."""
    level: str = ""
    """The level follows the status if there is room for both."""
    is_ours: bool = False

    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        height = self.height
        painter.setOpacity(_OUT_OPACITY if self.is_out else 1)
        draw_shadow(painter, box, height * 0.3, height * 0.2)
        fill, edge = (GOLD, CREAM) if self.is_turn else (OUR_BLUE, CREAM) if self.is_ours else (DARK.fill, _BRASS)
        draw_box(painter, box, height * 0.3, fill, edge, height * 0.025)
        ink, quiet = (INK, INK) if self.is_turn else (CREAM, "#ffffff" if self.is_ours else "#cdbf9f")
        left, right = box.left() + self.indent + height * 0.2, box.right() - height * 0.2
        if self.total:
            total_font = font(height * 0.5, bold=True, serif=True)
            width = text_width(self.total, total_font) + 1
            place = QRectF(right - width, box.top(), width, height)
            draw_text(painter, place, self.total, total_font, ink if self.is_turn else GOLD)
            right -= width + height * 0.08
        align = Qt.AlignmentFlag.AlignLeft if self.total or self.indent else Qt.AlignmentFlag.AlignHCenter
        line = QRectF(QPointF(left, box.top() + height * 0.07), QPointF(right, box.top() + height * 0.53))
        draw_text(painter, line, self.name, font(height * 0.38, bold=True), ink, align)
        status_font, whole = font(height * 0.31, bold=self.is_ours), f"{self.status} · {self.level}"
        status = whole if self.level and text_width(whole, status_font) < line.width() * 1.1 else self.status
        draw_text(painter, line.translated(0, height * 0.41), status, status_font, quiet, align)
