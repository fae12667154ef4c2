"""These functions paint the small samples by which a deck, a back or a table top is chosen."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.ui.kit.theme import FELTS
from tressette_desktop.ui.table.card_painting import Finish, card_size, finish_card, render_card
from tressette_desktop.ui.table.decks import Deck

_SHOWN = parse_cards("Ac Rd")


def paint_deck(deck: Deck, painter: QPainter, box: QRectF) -> None:
    for side, card in zip((-1, 1), _SHOWN, strict=True):
        reach = min(box.height() * deck.aspect * 0.52, (box.width() - box.height() * deck.aspect) / 2)
        _paint_card(deck.picture(card), deck.aspect, painter, box.translated(side * reach, 0))


def paint_back(path: Path, aspect: float, painter: QPainter, box: QRectF) -> None:
    _paint_card(path, aspect, painter, box)


def paint_felt(cloth: str, painter: QPainter, box: QRectF) -> None:
    light = QRadialGradient(box.center(), box.width() * 0.66)
    light.setColorAt(0, QColor(FELTS[cloth][0]))
    light.setColorAt(1, QColor(FELTS[cloth][1]))
    painter.setBrush(light)
    painter.drawRoundedRect(box, box.height() * 0.12, box.height() * 0.12)


def _paint_card(path: Path, aspect: float, painter: QPainter, box: QRectF) -> None:
    ratio = painter.device().devicePixelRatioF()
    image = _card(path, round(box.height() * ratio), aspect)
    left, top = (
        round(box.center().x() * ratio - image.width() / 2),
        round(box.center().y() * ratio - image.height() / 2),
    )
    painter.drawImage(QRectF(left / ratio, top / ratio, image.width() / ratio, image.height() / ratio), image)


@lru_cache(maxsize=32)
def _card(path: Path, height: int, aspect: float) -> QImage:
    return finish_card(render_card(path, card_size(height, aspect)), None, Finish())
