"""Finish a card's picture with round corners, a shadow, and any index, value or mark."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QBrush, QImage, QPainter

from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.ui.kit.assets import asset, read_image
from tressette_desktop.ui.kit.painting import blank_image, draw_box, draw_shadow, draw_text, font, painting
from tressette_desktop.ui.kit.theme import CREAM, INK
from tressette_desktop.ui.table.marks import Badge, CardMark, ring_colour
from tressette_desktop.ui.texts.cards import thirds_text

_PAPER = "#fffdf6"
_CORNER, _RING = 0.036, 0.036
_LEAST_BADGE_PX = 17
_SUIT_INKS = ("#94590a", "#c2181c", "#1650b8", "#0f6f33")


@dataclass(frozen=True, slots=True)
class Finish:
    has_shadow: bool = True
    index_scale: float = 0.0
    """A scale of 0 draws no index. A small card needs a larger one."""
    thirds: int = 0
    value_scale: float = 1.0
    mark: CardMark | None = None
    is_focused: bool = False
    """The keyboard's place has a white frame, which takes the place of a mark's ring."""


def card_size(height: int, aspect: float) -> QSize:
    """Return a size of even width, so that a card centred on a pixel has its edges on pixels."""
    return QSize(2 * max(1, round(height * aspect / 2)), height)


def render_card(path: Path | None, size: QSize) -> QImage:
    """Paint the bare card, or blank paper if there is no picture. This is safe on any thread."""
    image, box = blank_image(size), QRectF(0, 0, size.width(), size.height())
    picture = read_image(path, size) if path else QImage()
    radius = size.height() * _CORNER
    with painting(image) as painter:
        draw_box(painter, box, radius, _PAPER)
        if not picture.isNull():
            painter.setBrush(QBrush(picture))
            painter.drawRoundedRect(box, radius, radius)
    return image


def finish_card(bare: QImage, card: Card | None, finish: Finish) -> QImage:
    height, margin = bare.height(), _margin(bare.height())
    shadow = _shadow(bare.width(), height)
    image = shadow.copy() if finish.has_shadow else blank_image(shadow.size())
    box, radius = QRectF(margin, margin, bare.width(), height), height * _CORNER
    with painting(image) as painter:
        ring = height * _RING
        if colour := "#ffffff" if finish.is_focused else ring_colour(finish.mark):
            draw_box(painter, box.adjusted(-ring, -ring, ring, ring), radius + ring, colour)
            gap = ring * (0.45 if finish.is_focused else 0.15)
            draw_box(painter, box.adjusted(-gap, -gap, gap, gap), radius + gap, INK)
        painter.drawImage(margin, margin, bare)
        if card is not None and finish.index_scale:
            _draw_index(painter, box, card, height * finish.index_scale)
        if finish.thirds:
            _draw_value(painter, box, finish.thirds, height * finish.value_scale)
        if finish.mark:
            side = min(max(height * 0.16, _LEAST_BADGE_PX), height * 0.28)
            Badge(finish.mark, side).paint(painter, QRectF(box.center().x() - side / 2, margin * 0.25, side, side))
    return image


@lru_cache(maxsize=16)
def suit_sign(suit: Suit, side: int) -> QImage:
    return read_image(asset("icons", f"suit-{suit.letter}.svg"), QSize(side, side))


def _margin(height: int) -> int:
    return max(2, round(height * 0.045))


@lru_cache(maxsize=6)
def _shadow(width: int, height: int) -> QImage:
    margin = _margin(height)
    image = blank_image(QSize(width + 2 * margin, height + 2 * margin))
    with painting(image) as painter:
        draw_shadow(painter, QRectF(margin, margin, width, height), height * _CORNER, margin * 0.9)
    return image


def _draw_index(painter: QPainter, box: QRectF, card: Card, unit: float) -> None:
    tab = QRectF(box.left() + unit * 0.01, box.top() + unit * 0.01, unit * 0.112, unit * 0.215)
    draw_box(painter, tab, unit * 0.028, _PAPER, "#40000000", unit * 0.004)
    letter = QRectF(tab.left(), tab.top(), tab.width(), unit * 0.115)
    draw_text(painter, letter, card.rank.letter, font(unit * 0.105, bold=True), _SUIT_INKS[card.suit])
    side = max(1, round(unit * 0.09))
    painter.drawImage(round(tab.center().x() - side / 2), round(letter.bottom()), suit_sign(card.suit, side))


def _draw_value(painter: QPainter, box: QRectF, thirds: int, unit: float) -> None:
    side = unit * 0.135
    disc = QRectF(box.left() + side * 0.12, box.bottom() - side * 1.12, side, side)
    draw_box(painter, disc, side / 2, INK)
    text = thirds_text(thirds)
    draw_text(painter, disc, text, font(side * (0.66 if len(text) == 1 else 0.54), bold=True), CREAM)
