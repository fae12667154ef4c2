"""The preview shows four rows of ten cards and the back, under headings that the player can reassign."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QActionGroup, QImage, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.file_names.assignment import RANKS_BY_NUMBER
from tressette_desktop.features.decks.images.decoding import USUAL_ASPECT
from tressette_desktop.features.decks.loading.jobs import Preview, ProposedFace
from tressette_desktop.features.decks.montage.grid import Place
from tressette_desktop.features.decks.pages.card_tile import RING, CardTile
from tressette_desktop.rules.cards import Card, Rank, Suit
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, label
from tressette_desktop.ui.texts.cards import capitalised, card_name, rank_name, suit_name

T = TypeVar("T")
BACK: Place = (0, 10)
_ARROW = " ▾"


class PreviewGrid(QWidget):
    """The images stay where they are while the headings change; two images can also change places."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview of the deck"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.suits = list(Suit)
        self.ranks = list(RANKS_BY_NUMBER)
        self._faces: dict[Place, ProposedFace | None] = {}
        self._default_back: QImage | None = None
        self._aspect = USUAL_ASPECT
        self.suit_buttons = [self._heading(partial(self._show_suit_menu, row)) for row in range(4)]
        self.rank_buttons = [self._heading(partial(self._show_rank_menu, column)) for column in range(10)]
        self._back_heading = label(tr("Back", "of a card"), "quiet", centred=True)
        self._back_heading.setParent(self)
        places = [(row, column) for row in range(4) for column in range(10)]
        self.tiles = {place: CardTile(self) for place in (*places, BACK)}
        for place, tile in self.tiles.items():
            tile.clicked.connect(partial(self._pick, place))
            tile.stepped.connect(partial(self._step, place))
        self._make_tab_stop((0, 0))

    def show_preview(self, preview: Preview) -> None:
        self.suits, self.ranks = list(Suit), list(RANKS_BY_NUMBER)
        self._faces = {place: preview.pictures.get(self._card_at(place)) for place in self.tiles}
        self._default_back, self._aspect = preview.default_back, preview.aspect
        self._refresh()

    def assignment(self) -> dict[Card | None, ProposedFace]:
        return {self._card_at(place): face for place, face in self._faces.items() if face}

    def order_ranks(self, ranks: Sequence[Rank]) -> None:
        self.ranks = list(ranks)
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(self._suit_width() + 11 * 2 * line + 2 * GAP, 13 * line)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape puts a picked card down before it leaves the page."""
        if event.key() == Qt.Key.Key_Escape and any(tile.isChecked() for tile in self.tiles.values()):
            self._refresh()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def _heading(self, on_click: Callable[[], None]) -> QPushButton:
        heading = button("", on_click)
        heading.setParent(self)
        heading.setStyleSheet("padding: 0")
        return heading

    def _card_at(self, place: Place) -> Card | None:
        return None if place == BACK else Card.of(self.ranks[place[1]], self.suits[place[0]])

    def _show_suit_menu(self, row: int) -> None:
        self._pop_up(self.suit_buttons[row], self.suits, row, {suit: suit_name(suit) for suit in Suit})

    def _show_rank_menu(self, column: int) -> None:
        self._pop_up(self.rank_buttons[column], self.ranks, column, {rank: rank_name(rank) for rank in RANKS_BY_NUMBER})

    def _pop_up(self, heading: QPushButton, order: list[T], index: int, names: dict[T, str]) -> None:
        """Show a heading's choices in a menu. A combo box would swap rows at every choice that an arrow key passes."""
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        group = QActionGroup(menu)
        for choice, name in names.items():
            action = menu.addAction(capitalised(name), partial(self._assign, order, index, choice))
            action.setActionGroup(group)
            action.setCheckable(True)
            action.setChecked(choice == order[index])
        menu.popup(heading.mapToGlobal(QPoint(0, heading.height())))
        menu.setActiveAction(menu.actions()[list(names).index(order[index])])

    def _assign(self, order: list[T], index: int, choice: T) -> None:
        other = order.index(choice)
        order[index], order[other] = order[other], order[index]
        self._refresh()

    def _pick(self, place: Place, _is_checked: bool = False) -> None:
        self._make_tab_stop(place)
        picked = [each for each, tile in self.tiles.items() if tile.isChecked()]
        if len(picked) == 2:
            first, second = picked
            self._faces[first], self._faces[second] = self._faces[second], self._faces[first]
            self._refresh()

    def _step(self, place: Place, down: int, right: int) -> None:
        column = place[1] + right
        target = BACK if column == BACK[1] else (place[0] + down, column)
        if target in self.tiles:
            self._make_tab_stop(target)
            self.tiles[target].setFocus()

    def _make_tab_stop(self, stop: Place) -> None:
        """Tab visits one card; the arrow keys reach the rest."""
        for place, tile in self.tiles.items():
            tile.setFocusPolicy(Qt.FocusPolicy.StrongFocus if place == stop else Qt.FocusPolicy.ClickFocus)

    def _refresh(self) -> None:
        for number, (heading, suit) in enumerate(zip(self.suit_buttons, self.suits, strict=True), start=1):
            heading.setText(capitalised(suit_name(suit)) + _ARROW)
            heading.setAccessibleName(tr("Suit of row {number}: {suit}", number=number, suit=suit_name(suit)))
        for number, (heading, rank) in enumerate(zip(self.rank_buttons, self.ranks, strict=True), start=1):
            heading.setAccessibleName(tr("Rank of column {number}: {rank}", number=number, rank=rank_name(rank)))
            heading.setToolTip(capitalised(rank_name(rank)))
        for place, tile in self.tiles.items():
            card, face = self._card_at(place), self._faces[place]
            if card is None:
                name, absence, stand_in = tr("Back", "of a card"), tr("the game’s own"), self._default_back
            else:
                name, absence, stand_in = capitalised(card_name(card)), tr("missing"), None
            tile.setChecked(False)
            tile.show_image(face.thumbnail if face else stand_in, is_suspect=bool(face and face.is_suspect))
            tile.setAccessibleName(f"{name}: {face.origin if face else absence}")
            tile.setToolTip(name)
        self._arrange()
        self.changed.emit()

    def _suit_width(self) -> int:
        names = (capitalised(suit_name(suit)) + _ARROW for suit in Suit)
        return max(map(self.fontMetrics().horizontalAdvance, names)) + 2 * GAP

    def _arrange(self) -> None:
        """Lay out the largest cards that fit, centred."""
        side, head = self._suit_width(), self.fontMetrics().height() + GAP
        widest = (self.width() - side - 2 * GAP) / 11 - 2 * RING
        tallest = (self.height() - head - RING) / 4 - 2 * RING
        card_height = max(1.0, min(tallest, widest / self._aspect))
        width, height = int(card_height * self._aspect) + 2 * RING, int(card_height) + 2 * RING
        left = (self.width() + side - 11 * width) // 2
        top = (self.height() + head + RING - 4 * height) // 2
        for (row, column), tile in self.tiles.items():
            tile.setGeometry(
                left + column * width + (GAP if column == BACK[1] else 0), top + row * height, width, height
            )
        for row, heading in enumerate(self.suit_buttons):
            heading.setGeometry(left - side - GAP // 2, top + row * height + (height - head) // 2, side, head)
        for column, heading in enumerate(self.rank_buttons):
            heading.setGeometry(left + column * width + 1, top - head - RING, width - 2, head)
        room = max(width + 2 * GAP, self._back_heading.sizeHint().width() + GAP)
        self._back_heading.setGeometry(left + 10 * width, top - head - RING, room, head)
        self._label_ranks(width - 2 * RING)

    def _label_ranks(self, room: int) -> None:
        """Label the rank headings with the longest form of their names that fits."""
        names = [capitalised(rank_name(rank)) for rank in self.ranks]
        fitting = (
            texts
            for texts in ([name + _ARROW for name in names], names)
            if max(map(self.fontMetrics().horizontalAdvance, texts)) <= room
        )
        texts = next(fitting, [rank.letter + _ARROW for rank in self.ranks])
        for heading, text in zip(self.rank_buttons, texts, strict=True):
            heading.setText(text)
