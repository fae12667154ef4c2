"""Offer the words that name a card as pictures. The aces, 2s and 3s come first, and the rest on request."""

from collections.abc import Callable, Mapping
from math import ceil

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import Card, Rank
from tressette_desktop.ui.kit.painting import draw_box
from tressette_desktop.ui.kit.theme import GAP, GOLD
from tressette_desktop.ui.kit.widgets import button, column, row
from tressette_desktop.ui.table.card_painting import Finish
from tressette_desktop.ui.table.labels import DARK
from tressette_desktop.ui.table.layout import sorted_hand
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.table.view import TableView
from tressette_desktop.ui.table.words import SayWords

_MARGIN = 0.07
"""The shadow and the ring need this margin, in card heights."""
_OTHER_LINES = 3.0
"""The prompt and the button need this room, in plate heights."""
_SMALL_CARD_PX = 90


class _CardButton(QPushButton):
    def __init__(self, card: Card, view: TableView, parent: QWidget) -> None:
        super().__init__(parent, autoDefault=True)
        self.card, self._view, self.is_marked = card, view, False
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        view.art.updated.connect(self.update)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.isAutoRepeat() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        art, ratio, height = self._view.art, self.devicePixelRatioF(), self.height() / (1 + 2 * _MARGIN)
        has_index = height < _SMALL_CARD_PX and not art.deck.has_indices and self._view.preferences.indices != "never"
        mark, is_focused = CardMark.BETTER if self.is_marked else None, self.hasFocus() or self.underMouse()
        finish = Finish(index_scale=1.4 * has_index, mark=mark, is_focused=is_focused)
        artwork = art.artwork(self.card, 2 * round(height * ratio / 2), finish)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(self.width() // 2, self.height() // 2)
            scale = 2 * round(height * ratio / 2) / artwork.card_height / ratio
            painter.scale(scale, scale)
            painter.drawPixmap(-QPointF(artwork.pixmap.width(), artwork.pixmap.height()) / 2, artwork.pixmap)


class CardChoices(QWidget):
    def __init__(self, view: TableView, words: Mapping[Say, SayWords], choose: Callable[[Say], None]) -> None:
        super().__init__()
        self._view, says = view, {each.card: say for say, each in words.items() if each.card}
        self.buttons = {says[card]: _CardButton(card, view, self) for card in sorted_hand([*says], view.preferences)}
        for say, each in self.buttons.items():
            each.clicked.connect(lambda _=False, say=say: choose(say))
            each.setAccessibleName(words[say].button)
            each.setToolTip(words[say].button)
        self._shows_honours = any(card.rank >= Rank.ACE for card in says)
        self._turn = button("", self._turn_page, "rail")
        self._turn.setObjectName("signal")
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        self.setLayout(whole := column(self._grid, row(None, self._turn, None), margin=GAP // 2))
        whole.setSpacing(0)
        self._turn.setVisible(len(self._on_page) < len(says))
        self._arranged: object = None
        self.fit()

    @property
    def first(self) -> QPushButton:
        return next((each for each in self._on_page if each.is_marked), self._on_page[0])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_box(painter, self.rect().toRectF().adjusted(1, 1, -1, -1), GAP, DARK.fill, GOLD)

    def mark(self, say: Say) -> None:
        marked = self.buttons[say]
        marked.is_marked, self._shows_honours = True, marked.card.rank >= Rank.ACE
        marked.update()
        self.fit()

    def fit(self) -> None:
        self._turn.setText(tr("A Lower Card…") if self._shows_honours else tr("An Ace, a 2 or a 3…"))
        table, shown = self._view.table, self._on_page
        if table is None or self._arranged == (table, self._shows_honours):
            return
        self._arranged = table, self._shows_honours
        wide, tall = table.aspect + 2 * _MARGIN, 1 + 2 * _MARGIN
        room = (
            table.middle.height() - GAP - table.plate_height * (_OTHER_LINES if len(shown) < len(self.buttons) else 1.6)
        )

        def height_in(rows: int) -> float:
            return min(
                (table.middle.width() - GAP) / (ceil(len(shown) / rows) * wide), room / (rows * tall), table.hand_height
            )

        rows = max(range(1, 4), key=height_in)
        for each in self.buttons.values():
            self._grid.removeWidget(each)
            each.setVisible(each in shown)
        for index, each in enumerate(shown):
            each.setFixedSize(QSize(int(height_in(rows) * wide), int(height_in(rows) * tall)))
            self._grid.addWidget(each, *divmod(index, ceil(len(shown) / rows)))
        self.adjustSize()

    @property
    def _on_page(self) -> list[_CardButton]:
        return [each for each in self.buttons.values() if (each.card.rank >= Rank.ACE) == self._shows_honours]

    def _turn_page(self) -> None:
        self._shows_honours = not self._shows_honours
        self.fit()
        self._view.laid_out.emit()
