"""The club's small table shows who sits where in the next match. One of its chairs waits for a regular."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.features.club.seating import is_partners, open_seats
from tressette_desktop.rules.house_rules import MAX_PLAYERS
from tressette_desktop.ui.kit.painting import blank_image, draw_box, draw_text, font, painting, text_width
from tressette_desktop.ui.kit.theme import CREAM, FELTS, GOLD, INK, colours
from tressette_desktop.ui.kit.widgets import Button
from tressette_desktop.ui.table.labels import DARK
from tressette_desktop.ui.table.plates import Medallion
from tressette_desktop.ui.table.portraits import Mood
from tressette_desktop.ui.table.sprites import draw_sprite
from tressette_desktop.ui.texts.players import Names

_RIM = "#5a361d"
_MOST_ASPECT = 1.9


@lru_cache(maxsize=1)
def _table_top(width: int, height: int, line: float, cloth: str) -> QImage:
    """The sizes are in device pixels. The picture is kept, since its wide strokes take longer than a frame."""
    margin = round(1.2 * line)
    image, top = blank_image(QSize(width + 2 * margin, height + 2 * margin)), QRectF(margin, margin, width, height)
    light = QRadialGradient(top.center(), width * 0.6)
    light.setColorAt(0, QColor(FELTS[cloth][0]))
    light.setColorAt(1, QColor(FELTS[cloth][1]))
    with painting(image) as painter:
        for spread in range(2, 8):
            painter.setPen(QPen(QColor(0, 0, 0, 16), line * (0.7 + 0.13 * spread)))
            painter.drawEllipse(top.translated(0, line * 0.25))
        painter.setBrush(light)
        painter.setPen(QPen(QColor(_RIM), line * 0.8))
        painter.drawEllipse(top)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(226, 184, 110, 140), line * 0.06))
        painter.drawEllipse(top.adjusted(line * 0.4, line * 0.4, -line * 0.4, -line * 0.4))
    return image


class Chair(Button):
    """The checked chair is the one that the next regular takes."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table, autoDefault=True)
        self.face: str | None = None
        self.name = ""
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, whole = self.fontMetrics().height(), QRectF(self.rect())
        side, bold = whole.height() - line, font(self.fontInfo().pixelSize() * 0.92, bold=True)
        face = QRectF(whole.center().x() - side / 2, line * 0.25, side, side)
        width = min(whole.width() - 2, text_width(self.name, bold) + line)
        plate = QRectF(whole.center().x() - width / 2, whole.bottom() - line * 1.15 - 1, width, line * 1.15)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            if self.isChecked() or self.hasFocus():
                halo = face.adjusted(-line * 0.2, -line * 0.2, line * 0.2, line * 0.2)
                draw_box(painter, halo, side, colours().on_felt if self.hasFocus() else GOLD)
            draw_sprite(painter, Medallion(self.face, side, Mood.CALM, self.isChecked()), face.center())
            draw_box(painter, plate, line / 2, GOLD if self.isChecked() else DARK.fill)
            draw_text(painter, plate.adjusted(2, 0, -2, 0), self.name, bold, INK if self.isChecked() else CREAM)


class SmallTable(QWidget):
    chair_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.chairs = [Chair(self) for _ in range(MAX_PLAYERS)]
        self._players, self._turning, self._cloth = 0, 1, "wine"
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        for seat, chair in enumerate(self.chairs):
            chair.setObjectName(f"chair.{seat}")
            chair.clicked.connect(lambda *_, chosen=seat: self.chair_chosen.emit(chosen))

    def sizeHint(self) -> QSize:
        return QSize(18, 10) * self.fontMetrics().height()

    def show_company(self, names: Names, waiting: int, felt: str) -> None:
        rules = names.rules
        self._players, self._turning = rules.players, -1 if rules.is_clockwise else 1
        self._cloth = "green" if felt == "wine" else "wine"
        for seat, chair in enumerate(self.chairs):
            chair.setVisible(seat < rules.players)
            if seat < rules.players:
                chair.face, chair.name = None if seat == rules.dummy else names.face(seat), names.seat(seat)
                part = tr("Partner") if is_partners(rules, seat) else tr("Opponent")
                chair.setAccessibleName(f"{part}: {chair.name}" if seat in open_seats(rules) else chair.name)
                chair.setEnabled(seat in open_seats(rules))
                chair.setChecked(seat == waiting)
                chair.update()
        self._place_chairs()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_chairs()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, ring = self.devicePixelRatioF(), self._ring
        top = _table_top(
            round(ring.width() * ratio), round(ring.height() * ratio), self.fontMetrics().height() * ratio, self._cloth
        )
        box = QRectF(0, 0, top.width() / ratio, top.height() / ratio)
        box.moveCenter(ring.center())
        with QPainter(self) as painter:
            painter.drawImage(box, top)

    @property
    def _chair_size(self) -> QSize:
        line = self.fontMetrics().height()
        height = round(min(self.height() * (0.4 if self._players <= 4 else 0.33), 6 * line))
        return QSize(max(height, round(4.4 * line)), height)

    @property
    def _ring(self) -> QRectF:
        """The table's edge runs through the middle of every chair."""
        room = self.size() - self._chair_size
        ring = QRectF(0, 0, min(room.width(), room.height() * _MOST_ASPECT), room.height())
        ring.moveCenter(QRectF(self.rect()).center())
        return ring

    def _place_chairs(self) -> None:
        ring, size = self._ring, self._chair_size
        for seat in range(self._players):
            angle = self._turning * math.tau * (seat - HUMAN) / self._players
            x = ring.center().x() + math.sin(angle) * ring.width() / 2
            y = ring.center().y() + math.cos(angle) * ring.height() / 2
            self.chairs[seat].setGeometry(
                round(x - size.width() / 2), round(y - size.height() / 2), size.width(), size.height()
            )
