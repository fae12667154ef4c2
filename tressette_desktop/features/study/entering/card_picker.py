"""The card picker lays the pack out with a row for each suit, as pictures or, where room is short, as letters."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QButtonGroup, QGridLayout, QPushButton, QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.study.entering.card_field import CardField
from tressette_desktop.rules.cards import PACK, Card, Rank, Suit
from tressette_desktop.ui.kit.arrows import ARROWS
from tressette_desktop.ui.kit.painting import draw_box, draw_text, font
from tressette_desktop.ui.kit.theme import CREAM, GOLD, INK, colours
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.card_painting import Finish, suit_sign
from tressette_desktop.ui.texts.cards import capitalised, card_name

_LEAST_PICTURE_LINES, _LETTER_LINES = 3.0, 1.4
_SIZE_STEP = 8
_RULED_OUT_OPACITY = 0.22
_OWN_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Escape)
_INDEX_PX = 105
"""A picture's corner index is as large as on a card of this height, or larger."""


class CardPicker(QWidget):
    """A card that is ruled out is faded but can still be pressed, so that the player can be told why.

    The whole pack is one stop for Tab. The arrows move within it, and typing goes on in the field.
    """

    picked = Signal(object)

    def __init__(self, field: CardField, art: CardArt | None = None) -> None:
        super().__init__()
        self._field = field
        self.buttons = {card: _Picture(card, art) if art else _Letter(card) for card in PACK}
        self._group, grid = QButtonGroup(self, exclusive=False), QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0 if art else 2)
        for suit in () if art else Suit:
            grid.addWidget(_SuitSign(suit), suit, 0)
        for card, each in self.buttons.items():
            grid.addWidget(each, card.suit, len(Rank) - card.rank)
            self._group.addButton(each)
            each.installEventFilter(self)
            each.clicked.connect(partial(self._pick, card))
        self._make_the_stop(Card.of(Rank.THREE, Suit.COINS))

    def show_cards(self, offered: Collection[Card], chosen: Collection[Card], notes: Mapping[Card, str]) -> None:
        """A note says where a card is that is out of the question, which is then left blank."""
        for card, each in self.buttons.items():
            each.is_offered, each.is_gone = card in offered, card in notes
            each.setChecked(card in chosen)
            note = notes.get(card, "" if each.is_offered else tr("not possible here"))
            each.setAccessibleName(capitalised(card_name(card)))
            each.setAccessibleDescription(note)
            each.setToolTip(f"{each.accessibleName()} ({card.code})")
            each.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and isinstance(watched, _CardButton)):
            return False
        is_for_field = event.key() not in _OWN_KEYS and self._field.wants(event) and bool(event.text())
        if event.type() is QEvent.Type.ShortcutOverride and (is_for_field or event.key() in ARROWS):
            event.accept()
        elif event.type() is QEvent.Type.KeyPress and event.key() in ARROWS:
            (across, down), card = ARROWS[event.key()], watched.card
            beside = Card.of(Rank((card.rank - across) % len(Rank)), Suit((card.suit + down) % len(Suit)))
            self._make_the_stop(beside)
            self.buttons[beside].setFocus()
        elif event.type() is QEvent.Type.KeyPress and is_for_field:
            self._field.setFocus()
            QApplication.sendEvent(self._field, event)
        else:
            return False
        return True

    def _make_the_stop(self, stop: Card) -> None:
        for card, each in self.buttons.items():
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus if card == stop else Qt.FocusPolicy.NoFocus)

    def _pick(self, card: Card) -> None:
        self.buttons[card].toggle()  # Only `show_cards` says what is chosen.
        self.picked.emit(card)


class _CardButton(QPushButton):
    def __init__(self, card: Card) -> None:
        super().__init__(autoDefault=True)
        self.setCheckable(True)
        self.card, self.is_offered, self.is_gone = card, True, False
        self.setObjectName(f"pick.{card.code}")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()


class _Picture(_CardButton):
    def __init__(self, card: Card, art: CardArt) -> None:
        super().__init__(card)
        self._art = art
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        art.updated.connect(self.update)

    def minimumSizeHint(self) -> QSize:
        height = self.fontMetrics().height() * _LEAST_PICTURE_LINES
        return QSize(round(height * self._art.deck.aspect * 0.9), round(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        aspect, edge = self._art.deck.aspect, max(3.0, self.height() * 0.04)
        height = min(self.height() - 2 * edge, (self.width() - 2 * edge) / aspect)
        box = QRectF(0, 0, height * aspect, height)
        box.moveCenter(QRectF(self.rect()).center())
        pixels = _SIZE_STEP * max(1, round(height * self.devicePixelRatioF() / _SIZE_STEP))
        artwork = self._art.artwork(self.card, pixels, Finish(index_scale=max(1.0, _INDEX_PX / height)))
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            if self.isChecked() or self.hasFocus() or (self.is_offered and self.underMouse()):
                ring = box.adjusted(-edge, -edge, edge, edge)
                draw_box(painter, ring, 1.5 * edge, GOLD if self.isChecked() and not self.hasFocus() else "#ffffff")
            painter.save()
            painter.setOpacity(1.0 if self.isChecked() or self.is_offered else _RULED_OUT_OPACITY)
            painter.translate(box.center())
            painter.scale(height / artwork.card_height, height / artwork.card_height)
            painter.drawPixmap(-QPointF(artwork.pixmap.width(), artwork.pixmap.height()) / 2, artwork.pixmap)
            painter.restore()
            if self.isChecked():
                side = max(13.0, height * 0.2)
                badge = QRectF(box.right() - side, box.bottom() - side, side, side).translated(edge / 2, edge / 2)
                draw_box(painter, badge, side / 2, GOLD, INK)
                draw_text(painter, badge, "✓", font(side * 0.75, bold=True), INK)


class _Letter(_CardButton):
    def __init__(self, card: Card) -> None:
        super().__init__(card)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(line, round(line * _LETTER_LINES))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        if self.isChecked():
            fill, ink, edge = theme.accent, theme.on_accent, theme.accent
        elif self.is_offered:
            fill, ink, edge = theme.wash if self.underMouse() else theme.field, theme.text, theme.faint
        else:
            fill, ink, edge = theme.paper, theme.quiet, ""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_box(painter, box, 4, fill, theme.text if self.hasFocus() else edge, 2 if self.hasFocus() else 1)
            letter = "·" if self.is_gone else self.card.rank.letter
            draw_text(painter, box, letter, font(self.fontInfo().pixelSize(), bold=self.is_offered), ink)


class _SuitSign(QWidget):
    def __init__(self, suit: Suit) -> None:
        super().__init__()
        self._suit = suit

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self.fontMetrics().height() * 1.2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.sizeHint().width()
        box = QRectF(0, (self.height() - side) // 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_box(painter, box, 4, CREAM)
            painter.drawImage(
                box.adjusted(1, 1, -1, -1), suit_sign(self._suit, round((side - 2) * self.devicePixelRatioF()))
            )
