"""Each mark on a card has one meaning, and a sign of its own, so that colour alone never tells it."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.zones import hand_of
from tressette_desktop.ui.kit.painting import draw_box, draw_shadow, draw_text, font
from tressette_desktop.ui.kit.theme import CREAM, GOLD, INK

OUR_BLUE = "#1c4a7d"
"""Whatever belongs to the player's side has this colour."""


class CardMark(Enum):
    BETTER = auto()
    """The card is advised, by a hint, the review or a lesson."""
    MINE = auto()
    """The player played the card, and the coach questions it."""
    NOTED = auto()
    """The card matters to an explanation."""
    CHOSEN = auto()
    """The card is part of a choice that is yet to be confirmed."""
    NEW = auto()
    PARTNER = auto()
    """On a card, this is the one that was called. On a portrait, it shows the player's side."""
    LED = auto()
    TAKER = auto()


_COLOURS = {
    CardMark.BETTER: (GOLD, INK),
    CardMark.MINE: ("#d9362b", "#ffffff"),
    CardMark.NOTED: ("#58c4f0", INK),
    CardMark.CHOSEN: ("#7a3fc0", "#ffffff"),
    CardMark.NEW: ("#0f6f33", "#ffffff"),
    CardMark.PARTNER: (OUR_BLUE, "#ffffff"),
    CardMark.LED: ("#211a14", CREAM),
    CardMark.TAKER: (CREAM, INK),
}
"""Each badge has a ground and an ink."""
_RINGED = (CardMark.BETTER, CardMark.MINE, CardMark.NOTED, CardMark.CHOSEN)
_LETTERS = {CardMark.MINE: "?", CardMark.NOTED: "!"}
# The signs' corners and lines, in diameters from the badge's middle.
_STAR = ((0, -0.36), (0.1, -0.12), (0.35, -0.11), (0.16, 0.06), (0.22, 0.3), (0, 0.17))
_SHAPES = {
    CardMark.BETTER: (*_STAR, *((-x, y) for x, y in _STAR[-2:0:-1])),
    CardMark.LED: ((-0.3, -0.09), (0.0, -0.09), (0.0, -0.27), (0.33, 0), (0.0, 0.27), (0.0, 0.09), (-0.3, 0.09)),
    CardMark.TAKER: ((-0.26, 0.23), (-0.33, -0.2), (-0.14, 0), (0, -0.3), (0.14, 0), (0.33, -0.2), (0.26, 0.23)),
}
_LINES = {
    CardMark.CHOSEN: ((-0.22, 0.02), (-0.06, 0.18), (0.23, -0.17)),
    CardMark.NEW: ((-0.23, 0), (0.23, 0), (0, 0), (0, -0.23), (0, 0.23)),
}


@dataclass(frozen=True, slots=True)
class Badge:
    """A badge is a mark's sign on a small disc."""

    mark: CardMark
    diameter: float
    is_mirrored: bool = False

    def size(self) -> QSizeF:
        return QSizeF(self.diameter, self.diameter)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side, mark, (ground, ink) = self.diameter, self.mark, _COLOURS[self.mark]
        draw_shadow(painter, box, side / 2, side * 0.15)
        draw_box(painter, box, side / 2, ground, INK if ink == INK else CREAM, side * 0.05)
        across = -side if self.is_mirrored else side
        points = [box.center() + QPointF(x * across, y * side) for x, y in (_SHAPES | _LINES).get(mark, ())]
        if mark in _LETTERS:
            draw_text(painter, box, _LETTERS[mark], font(side * 0.78, bold=True), ink)
        elif mark in _SHAPES:
            painter.setBrush(QColor(ink))
            painter.drawPolygon(points)
        else:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(ink), side * (0.13 if points else 0.08), c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(points)
            for x in (-0.13, 0.13) * (mark is CardMark.PARTNER):
                painter.drawEllipse(box.center() + QPointF(x * side, 0), side * 0.2, side * 0.2)
            painter.setPen(Qt.PenStyle.NoPen)


def ring_colour(mark: CardMark | None) -> str:
    """Return the colour of the ring that goes with a mark, or "" if the badge is all."""
    return _COLOURS[mark][0] if mark in _RINGED else ""


def mark_name(mark: CardMark) -> str:
    """Return the few words that follow a marked card's name."""
    return {
        CardMark.BETTER: tr("advised", "a card"),
        CardMark.MINE: tr("the one that you played"),
        CardMark.NOTED: tr("worth noting", "a card"),
        CardMark.CHOSEN: tr("chosen", "a card"),
        CardMark.NEW: tr("new in your hand"),
        CardMark.PARTNER: tr("the called card"),
        CardMark.LED: tr("led"),
        CardMark.TAKER: tr("taking the trick"),
    }[mark]


def marks_in(snapshot: Snapshot) -> dict[Card, CardMark]:
    """Mark the called card, and the cards that have joined the human's hand since they last played."""
    played = [play.seat for trick in (*snapshot.tricks, snapshot.trick) for play in trick]
    since = max((count for count, seat in enumerate(played, 1) if seat == HUMAN), default=0)
    new = [
        passage.card
        for passage in snapshot.passages
        if passage.target == hand_of(HUMAN) and passage.source.owner != HUMAN and passage.plays >= since
    ]
    if since <= len(played) - len(snapshot.trick):
        new += [draw.card for draw in snapshot.last_draws if draw.seat == HUMAN]
    marks = {card: CardMark.NEW for card in new if card is not None and card in snapshot.hands[HUMAN]}
    return marks | ({snapshot.called.card: CardMark.PARTNER} if snapshot.called else {})
