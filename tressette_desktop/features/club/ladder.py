"""The ladder is a flight of wooden steps, with one of the regulars standing on each."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.club.rating import Rating, points_of
from tressette_desktop.club.regulars import CLUB, Regular
from tressette_desktop.club.tables import nearest
from tressette_desktop.ui.kit.painting import draw_box, draw_shadow, draw_text, font
from tressette_desktop.ui.kit.theme import CREAM, GOLD, INK, colours
from tressette_desktop.ui.kit.widgets import Button, equal_row
from tressette_desktop.ui.table.plates import Medallion
from tressette_desktop.ui.table.portraits import Mood
from tressette_desktop.ui.table.sprites import draw_sprite
from tressette_desktop.ui.texts.club import character_of
from tressette_desktop.ui.texts.players import level_name

_WOOD = ("#5f3a1f", "#38200f")
_TREAD = "#b98a4e"
_LOWEST_STEP_IN_LINES = 2.5
_LIFT_IN_LINES = 0.25


def introduction(regular: Regular) -> str:
    return f"{level_name(regular.level)} · {character_of(regular)}"


class Rung(Button):
    noticed = Signal()
    """The pointer or the focus has come to this regular."""

    def __init__(self, regular: Regular) -> None:
        super().__init__(autoDefault=True)
        self.regular, self.is_seated, self.token = regular, False, ""
        self.setObjectName(regular.level)
        self.setAccessibleName(regular.name)
        self.setAccessibleDescription(introduction(regular))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)

    def sizeHint(self) -> QSize:
        return QSize(3, 7) * self.fontMetrics().height()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.noticed.emit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, whole = self.fontMetrics().height(), QRectF(self.rect())
        room = whole.height() - (_LOWEST_STEP_IN_LINES + _LIFT_IN_LINES) * line
        side = min(whole.width() * 0.86, room * 0.7)
        rise = min(room - side, 5.5 * line) * (self.regular.rung - 1) / (len(CLUB) - 1)
        step = whole.adjusted(0, whole.height() - _LOWEST_STEP_IN_LINES * line - rise, 0, 0)
        is_lifted = (self.underMouse() or self.hasFocus()) and not self.isDown()
        face = QRectF(whole.center().x() - side / 2, step.top() - side * 0.97, side, side)
        face.translate(0, -_LIFT_IN_LINES * line * is_lifted)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            self._paint_step(painter, step, line)
            draw_sprite(
                painter, Medallion(self.regular.portrait, side, Mood.CALM, is_lifted, self.is_seated), face.center()
            )

    def _paint_step(self, painter: QPainter, step: QRectF, line: int) -> None:
        scheme, pixels = colours(), self.fontInfo().pixelSize()
        if scheme.is_high_contrast:
            draw_box(painter, step.adjusted(1, 1, -1, -1), 3, scheme.paper, scheme.text)
        else:
            wood = QLinearGradient(step.topLeft(), step.bottomLeft())
            wood.setColorAt(0, QColor(_WOOD[0]))
            wood.setColorAt(1, QColor(_WOOD[1]))
            painter.fillRect(step, wood)
            painter.fillRect(QRectF(step.left(), step.top(), 1, step.height()), QColor(0, 0, 0, 70))
            tread = QRectF(step.left(), step.top(), step.width(), line * 0.2)
            draw_shadow(painter, tread, 2, line * 0.12)
            draw_box(painter, tread, 2, _TREAD)
        if self.hasFocus():
            draw_box(painter, step.adjusted(1, 1, -1, -1), 3, "transparent", scheme.on_felt, 2)
        name = QRectF(step.left() + 2, step.top() + line * 0.3, step.width() - 4, line)
        draw_text(painter, name, self.regular.name, font(pixels, bold=True, serif=True), scheme.on_felt)
        points, below = str(points_of(self.regular.rung)), name.translated(0, line)
        if self.token:
            draw_box(painter, below, line / 2, GOLD, CREAM)
            draw_text(painter, below, self.token, font(pixels * 0.9, bold=True), INK)
        else:
            draw_text(painter, below, points, font(pixels * 0.9), scheme.on_felt_quiet)


class Ladder(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rungs = [Rung(regular) for regular in CLUB]
        self.setAccessibleName(tr("The regulars, weakest first"))
        self.setLayout(steps := equal_row(*self.rungs))
        steps.setSpacing(0)

    def mark(self, seated: Collection[str], rating: Rating | None) -> None:
        """Dim those who have gone to the table, and put the player's token on the step nearest to their rating."""
        for rung in self.rungs:
            rung.is_seated = rung.regular.level in seated
            rung.token = f"{tr('You')}: {rating.points}" if rating and rung.regular == nearest(rating.rung)[0] else ""
            rung.update()
