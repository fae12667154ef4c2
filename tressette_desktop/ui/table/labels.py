"""Paint the table's tags, notes, prompt, mats, speech bubbles and placards."""

from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPixmap

from tressette_desktop.ui.kit.painting import draw_box, draw_shadow, draw_text, font, text_width
from tressette_desktop.ui.kit.theme import CREAM, GOLD, INK
from tressette_desktop.ui.table.marks import OUR_BLUE
from tressette_desktop.ui.texts.letters import in_two_lines

TAIL = 0.29
"""A bubble's tail has this share of its height."""
_PLATE, _PROGRESS = "#211a14", "#8a4a08"
_LEAST_PROMPT_PX = 11
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


@dataclass(frozen=True, slots=True)
class Tone:
    fill: str
    text: str


QUIET = Tone("#78000000", CREAM)
DARK = Tone(_PLATE, CREAM)
PAPER = Tone(CREAM, INK)
BRIGHT = Tone(GOLD, INK)
OURS = Tone(OUR_BLUE, "#ffffff")
ALERT = Tone("#a8281e", "#ffffff")


@dataclass(frozen=True, slots=True)
class Tag:
    text: str
    tone: Tone
    height: float
    max_width: float = 1e6
    progress: float = 0.0
    """This share of the tag is filled, like a bar."""

    def size(self) -> QSizeF:
        return QSizeF(min(self.max_width, text_width(self.text, self._font()) + self.height * 0.9), self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_box(painter, box, self.height / 2, self.tone.fill)
        if self.progress:
            painter.setClipRect(QRectF(box.left(), box.top(), box.width() * self.progress, box.height()))
            draw_box(painter, box, self.height / 2, _PROGRESS, CREAM, self.height * 0.05)
            painter.setClipping(False)
        inset = self.height * 0.35
        cut = Qt.TextElideMode.ElideMiddle  # Its figure comes last.
        draw_text(painter, box.adjusted(inset, 0, -inset, 0), self.text, self._font(), self.tone.text, cut=cut)

    def _font(self) -> QFont:
        return font(max(self.height * 0.58, min(self.height * 0.7, 12)), bold=self.tone is not QUIET)


@dataclass(frozen=True, slots=True)
class Note:
    text: str
    tone: Tone
    type_size: float
    max_width: float

    def size(self) -> QSizeF:
        room = QRectF(0, 0, self.max_width - 2 * self.type_size, 0)
        text = QFontMetricsF(self._font()).boundingRect(room, _WRAPPED, self.text)
        return QSizeF(text.width() + 2 * self.type_size, text.height() + self.type_size * 0.45)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_box(painter, box, self.type_size * 0.9, self.tone.fill)
        painter.setFont(self._font())
        painter.setPen(QColor(self.tone.text))
        painter.drawText(box.adjusted(self.type_size - 1, 0, 1 - self.type_size, 0), _WRAPPED, self.text)

    def _font(self) -> QFont:
        return font(self.type_size, bold=self.tone in (BRIGHT, ALERT))


@dataclass(frozen=True, slots=True)
class PromptBar:
    """The bar that holds the prompt keeps its place and its width, whatever it says."""

    text: str
    tone: Tone
    type_size: float
    width: float
    height: float

    @staticmethod
    def fitted(text: str, tone: Tone, room: QSizeF, line: float) -> "PromptBar | None":
        """Return the bar with the largest type that fits, or None. It is `line` high unless it needs the whole room."""
        for share, height in ((0.42, line), (0.36, line), (0.36, room.height()), (0.3, room.height())):
            bar = PromptBar(text, tone, max(share * line, _LEAST_PROMPT_PX), room.width(), height)
            needed = QFontMetricsF(bar._font()).boundingRect(bar._inside(QRectF(QPointF(), room)), _WRAPPED, text)
            if needed.height() <= height - 0.08 * line:
                return bar
        return None

    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_box(painter, box, self.type_size * 0.75, self.tone.fill)
        painter.setFont(self._font())
        painter.setPen(QColor(self.tone.text))
        painter.drawText(self._inside(box), _WRAPPED, self._evenly_broken(self._inside(box).width()))

    def _evenly_broken(self, width: float) -> str:
        halves, type_ = in_two_lines(self.text), self._font()
        needs_two = "\n" not in self.text and text_width(self.text, type_) > width
        return (
            halves if needs_two and all(text_width(half, type_) <= width for half in halves.split("\n")) else self.text
        )

    def _inside(self, box: QRectF) -> QRectF:
        return box.adjusted(self.type_size / 2, 0, -self.type_size / 2, 0)

    def _font(self) -> QFont:
        return font(self.type_size, bold=self.tone is ALERT)


@dataclass(frozen=True, slots=True)
class Mat:
    """A mat lies under cards that belong together."""

    width: float
    height: float
    fill: str

    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_box(painter, box, self.height * 0.08, self.fill, "#70fbf3df", max(1.0, self.height * 0.008))


@dataclass(frozen=True, slots=True)
class Exhibit:
    """An exhibit is the picture of a card that is being talked about, on a mat so that nobody takes it for played."""

    caption: Tag
    card_height: float
    key: int
    """This cache key stands for `pixmap`, which cannot be compared."""
    pixmap: QPixmap = field(compare=False)

    def size(self) -> QSizeF:
        width = max(self._card_width() + self.card_height * 0.08, self.caption.size().width())
        return QSizeF(width, self.card_height * 1.04 + self.caption.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        Mat(box.width(), box.height(), _PLATE).paint(painter, box)
        width, caption = self._card_width(), self.caption
        card = QRectF(box.center().x() - width / 2, box.top() + self.card_height * 0.04, width, self.card_height)
        painter.drawPixmap(card, self.pixmap, QRectF(self.pixmap.rect()))
        caption.paint(painter, QRectF(box.left(), box.bottom() - caption.height * 1.1, box.width(), caption.height))

    def _card_width(self) -> float:
        return self.card_height * self.pixmap.width() / self.pixmap.height()


@dataclass(frozen=True, slots=True)
class Bubble:
    text: str
    height: float
    speaker: tuple[float, float] = (0, 0)
    """The tail points to this offset from the bubble's middle."""

    def size(self) -> QSizeF:
        return QSizeF(text_width(self.text, self._font()) + self.height * 0.8, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        height = self.height
        draw_shadow(painter, box, height * 0.35, height * 0.2)
        draw_box(painter, box, height * 0.35, CREAM)
        (x, y), reach = self.speaker, (box.width() - height) / 2
        root = box.center() + QPointF(min(max(x, -reach), reach), 0)
        toward = QLineF(root, box.center() + QPointF(x, y))
        toward.setLength(height * (0.5 + TAIL))
        across = QPointF(toward.dy(), -toward.dx()) * 0.42
        painter.drawPolygon([root + across, toward.p2(), root - across])
        draw_text(painter, box, self.text, self._font(), INK)

    def _font(self) -> QFont:
        return font(self.height * 0.55, bold=True, serif=True)


@dataclass(frozen=True, slots=True)
class Placard:
    """A placard has a heading, a line beneath it, and room below for a row of cards."""

    heading: str
    line: str
    type_size: float
    max_width: float
    cards: tuple[int, ...] = ()
    """These cache keys stand for `pixmaps`, which cannot be compared."""
    pixmaps: tuple[QPixmap, ...] = field(default=(), compare=False)
    card_height: float = 0.0

    def size(self) -> QSizeF:
        fonts = zip((self.heading, self.line), self._fonts(), strict=True)
        widest = max(
            *(text_width(text, text_font) for text, text_font in fonts), self._card_width() * len(self.pixmaps)
        )
        lines = 2.6 if self.line else 1.9
        return QSizeF(min(self.max_width, widest + self.type_size * 1.4), self.type_size * lines + self.card_height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        size = self.type_size
        draw_shadow(painter, box, size * 0.4, size * 0.4)
        draw_box(painter, box, size * 0.4, _PLATE, GOLD, max(1.0, size * 0.04))
        text = QRectF(box.left() + size * 0.4, box.top() + size * 0.25, box.width() - size * 0.8, size * 1.4)
        heading_font, line_font = self._fonts()
        draw_text(painter, text, self.heading, heading_font, GOLD)
        draw_text(painter, text.translated(0, size * 1.05), self.line, line_font, CREAM)
        width = self._card_width()
        for index, pixmap in enumerate(self.pixmaps):
            left = box.center().x() + (index - len(self.pixmaps) / 2) * width
            painter.drawPixmap(
                QRectF(left, box.bottom() - self.card_height - size * 0.2, width, self.card_height),
                pixmap,
                QRectF(pixmap.rect()),
            )

    def _card_width(self) -> float:
        return self.card_height * self.pixmaps[0].width() / self.pixmaps[0].height() if self.pixmaps else 0

    def _fonts(self) -> tuple[QFont, QFont]:
        return font(self.type_size, bold=True, serif=True), font(self.type_size * (0.75 if self.pixmaps else 0.42))
