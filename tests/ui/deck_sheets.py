"""Sheets of cards as people make them, drawn from a seed, and a judge of what the importer finds in one."""

from dataclasses import dataclass
from functools import cache
from random import Random
from threading import Event

from PySide6.QtCore import QBuffer, QIODevice, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QPen

from tressette_desktop.features.decks.montage.cells import Montage
from tressette_desktop.features.decks.montage.search import find_grid
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.ui.kit.assets import asset, read_image

BACK, JOKER, SECOND_JOKER, BLANK = "back", "joker", "second joker", "blank"
ARTS = ("neapolitan", "clear", "white", "outlined", "panel", "flat", "indexed")
GROUNDS = ("white", "transparent", "#1d5c36", "black", "#808080", "#f1eee4", "#c03030", "#3060c0")
SMOOTH = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
CENTRE = Qt.AlignmentFlag.AlignCenter


def canvas(width, height, colour):
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(colour))
    return image


@cache
def drawing(deck, code):
    return read_image(asset("decks", deck, f"{code}.svg"), QSize(180, 300))


def suit_of(length, suit):
    """The pips that the game does not use are (number, suit)."""
    cards = sorted((card for card in PACK if card.suit == suit), key=lambda card: card.rank.number)
    return [*cards[:7], *((number, suit) for number in range(8, length - 2)), *cards[7:]]


def _face(art, item):
    """180 by 300, with square corners."""
    image = canvas(180, 300, "white")
    number, suit = (item.rank.number, item.suit) if isinstance(item, Card) else (0, 0)
    if isinstance(item, tuple):
        number, suit = item[0] + 3, item[1]
    tint = QColor(20 + 15 * number, 60 + 50 * suit, 230 - 14 * number)
    deck = "clear" if art == "clear" else "neapolitan"
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        font = QFont()
        font.setPixelSize(34)
        painter.setFont(font)
        if item == BACK:
            painter.fillRect(image.rect(), QColor("navy" if art in ("panel", "flat") else "white"))
            if art not in ("panel", "flat"):
                painter.drawImage(0, 0, drawing(deck, "back"))
        elif item in (JOKER, SECOND_JOKER):
            painter.setOpacity(1 if item == JOKER else 0.6)
            painter.drawImage(QRect(35, 30, 110, 200), drawing("neapolitan", "Fb"), QRect(12, 12, 156, 276))
            painter.drawText(QRect(0, 235, 180, 45), CENTRE, "JOKER")
        elif item == BLANK:
            pass
        elif art in ("panel", "flat"):
            painter.fillRect(image.rect().adjusted(15, 15, -15, -15) if art == "panel" else image.rect(), tint)
            painter.setPen(QColor("white"))
            painter.drawText(image.rect(), CENTRE, f"{number} {'dcsb'[suit]}")
        elif art == "indexed":
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(("#d02020", "#b08000", "#101010", "#106030")[suit]))
            for pip in range(number):
                painter.drawEllipse(48 + 52 * (pip % 2), 40 + pip // 2 * 220 // ((number + 1) // 2), 30, 30)
            painter.setPen(painter.brush().color())
            painter.drawText(QRect(4, 8, 44, 40), CENTRE, str(number))
            painter.drawText(QRect(132, 252, 44, 40), CENTRE, str(number))
        else:
            _draw_art(painter, art, deck, item)
    return image


def _draw_art(painter, art, deck, item):
    if isinstance(item, tuple):  # Two halves of other cards stand in for a pip that the decks lack.
        painter.drawImage(0, 0, drawing(deck, f"{item[0] - 3}{'dcsb'[item[1]]}"))
        painter.drawImage(0, 150, drawing(deck, f"{item[0] - 6}{'dcsb'[item[1]]}"), 0, 150, 180, 150)
    else:
        painter.drawImage(0, 0, drawing(deck, item.code))
    if art in ("white", "outlined"):
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_ColorDodge)
        painter.fillRect(0, 0, 180, 300, QColor(14, 14, 20))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.setPen(QPen(QColor("white"), 6))
        painter.drawRoundedRect(0, 0, 180, 300, 12, 12)


def card_image(art, item, size, corner=0.0):
    card = canvas(size.width(), size.height(), "transparent")
    radius = corner * size.width()
    with QPainter(card) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(_face(art, item).scaled(size, *SMOOTH)))
        painter.drawRoundedRect(QRectF(card.rect()), radius, radius)
        if art in ("outlined", "panel", "indexed"):
            pen = max(1, size.width() // 120)
            painter.setPen(QPen(QColor("#606060"), pen))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(card.rect()).adjusted(pen / 2, pen / 2, -pen / 2, -pen / 2), radius, radius)
    return card


def in_rows(length=10):
    return [suit_of(length, suit) for suit in range(4)]


def in_columns(length=10):
    return [list(line) for line in zip(*in_rows(length), strict=True)]


def in_lines_of(columns, length=10, before=(), after=()):
    run = [*before, *(item for suit in in_rows(length) for item in suit), *after]
    return [run[start : start + columns] for start in range(0, len(run), columns)]


def beside(rows, extras, *, first=False):
    padded = [*extras, *[None] * len(rows)]
    return [[extra, *row] if first else [*row, extra] for row, extra in zip(rows, padded, strict=False)]


@dataclass
class Plan:
    rows: list
    art: str = "neapolitan"
    card: tuple = (72, 120)
    corner: float = 0.06
    ground: str = "white"
    gaps: tuple = (0, 0)
    margins: tuple = (0, 0, 0, 0)
    """Left, top, right and bottom."""
    caption: str = ""
    """In the "top" or the "bottom" margin."""
    has_labels: bool = False
    """Under each card."""
    frame: int = 0
    zoom: float = 1
    jpeg: int = 0
    grain: int = 0

    def box(self, row, column):
        (width, height), (across, down) = self.card, self.gaps
        return QRect(
            self.margins[0] + column * (width + across), self.margins[1] + row * (height + down), width, height
        )

    def items(self):
        return [
            (item, self.box(y, x)) for y, row in enumerate(self.rows) for x, item in enumerate(row) if item is not None
        ]

    def draw(self):
        last = self.box(len(self.rows) - 1, max(map(len, self.rows)) - 1)
        width, height = last.right() + 1 + self.margins[2], last.bottom() + 1 + self.margins[3]
        image = canvas(width, height, self.ground)
        with QPainter(image) as painter:
            for item, box in self.items():
                painter.drawImage(box, card_image(self.art, item, box.size(), self.corner))
            if self.caption:
                room = self.margins[1 if self.caption == "top" else 3]
                font = QFont()
                font.setPixelSize(max(6, min(room // 2, self.card[1] // 3)))
                painter.setFont(font)
                painter.setPen(QColor("black" if QColor(self.ground).lightness() > 130 else "#f0e0a0"))
                line = QRect(0, 0 if self.caption == "top" else height - room, width, room)
                painter.drawText(line, CENTRE, "Carte da gioco regionali, mazzo completo del 1950")
            if self.has_labels:
                painter.setPen(QColor("white"))
                for item, box in self.items():
                    painter.drawText(
                        QRect(box.left(), box.bottom() + 1, box.width(), self.gaps[1]), CENTRE, f"No. {item}"
                    )
            if self.frame:
                painter.setPen(QPen(QColor("#704020"), 2 * self.frame))
                painter.drawRect(image.rect())
            if self.grain:
                noise = Random(width).randbytes(256 * 256)
                painter.setOpacity(self.grain / 128)
                painter.fillRect(image.rect(), QBrush(QImage(noise, 256, 256, QImage.Format.Format_Grayscale8).copy()))
        if self.zoom != 1:
            image = image.scaled(image.size() * self.zoom, *SMOOTH)
        return as_jpeg(image, self.jpeg) if self.jpeg else image


def as_jpeg(image, quality):
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "JPEG", quality)
    return QImage.fromData(buffer.data())


def random_rows(random):
    length = random.choice((10, 10, 10, 12, 13))
    extras = random.choice(([], [], [BACK], [BACK], [BLANK, BACK], [JOKER, SECOND_JOKER, BACK], [BACK] * 4))
    if length == 13 and random.random() < 0.3:
        extras = [JOKER, SECOND_JOKER]
    table = random.choice((in_rows, in_rows, in_columns))(length)
    kind = random.random()
    if kind < 0.3:
        return [row for row in ([*table, extras] if random.random() < 0.8 else [extras, *table]) if row]
    if kind < 0.55:
        return beside(table, extras, first=random.random() < 0.2) if extras else table
    extras = extras[:3]
    count = 4 * length + len(extras)
    columns = random.choice((5, 6, 7, 8, 8, 9, 10, 14, 2 * length, count, 1, 2))
    return in_lines_of(columns, length, after=extras)


def random_plan(seed):
    random = Random(seed)
    rows = random_rows(random)
    longest = max(len(rows), *map(len, rows))
    height = min(random.choice((50, 80, 120, 160, 200, 300, 420)), 7000 // longest)
    width = round(height * random.choice((0.52, 0.55, 0.6, 0.6, 0.65, 0.72)))
    gap = random.choice((0, 0, 1, 2, width // 20, width // 10, width // 5))
    gaps = (gap, gap) if random.random() < 0.7 else (gap, random.randint(0, width // 5))
    uneven = [random.randint(0, height) for _ in range(4)]
    margins = random.choice(([0] * 4, [gap] * 4, [gap // 2] * 4, [width // 3] * 4, uneven))
    caption = random.choice(("", "", "", "top", "bottom"))
    if caption:
        margins[1 if caption == "top" else 3] = random.randint(height // 4, height)
    ground = random.choice(GROUNDS)
    is_photo = ground != "transparent" and random.random() < 0.4
    return Plan(
        rows,
        random.choice(ARTS),
        (width, height),
        random.choice((0, 0.06, 0.1)),
        ground,
        gaps,
        tuple(margins),
        caption,
        zoom=random.choice((1, 1, random.uniform(0.6, 1.1))),
        jpeg=random.choice((50, 75, 90)) if is_photo else 0,
        grain=random.choice((0, 4, 8)) if is_photo else 0,
    )


def fault_in(plan, image=None):
    """What the importer gets wrong, or "". Each side of each card must be within 6% of its size, or 2 pixels."""
    montage = Montage(plan.draw() if image is None else image)
    if not (grid := find_grid(montage, Event())):
        return "refused"
    order = montage.orders(grid)[0]
    truth = plan.items()
    # Where no edge shows, any amount of blank border is right.
    is_edgeless = plan.art in ("neapolitan", "clear", "white") and QColor(plan.ground).lightness() > 220
    slack = 0.12 if is_edgeless else 0.06

    def holds(place, item):
        left, top, width, height = (each / plan.zoom for each in grid.box(place))
        return any(
            max(abs(left - box.x()), abs(left + width - box.right() - 1)) <= max(2 / plan.zoom, slack * box.width())
            and max(abs(top - box.y()), abs(top + height - box.bottom() - 1))
            <= max(2 / plan.zoom, slack * box.height())
            for each, box in truth
            if each == item
        )

    if wrong := [card for card in PACK if not holds(order.faces[card], card)]:
        return f"wrong faces: {len(wrong)} in {grid}, {order.title}"
    has_back = any(item == BACK for item, _ in truth)
    is_back_right = holds(order.back, BACK) if order.back else not has_back
    return "" if is_back_right else f"wrong back: {order.back} in {grid}"
