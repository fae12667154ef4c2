"""Give a screen reader an invisible widget, with a name and a role, over each seat and face-up card."""

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.table.furniture import roles_in_trick, seat_level, seat_status, seat_tags
from tressette_desktop.ui.table.hand_input import HandInput
from tressette_desktop.ui.table.layout import Layer, Spot
from tressette_desktop.ui.table.marks import CardMark, mark_name
from tressette_desktop.ui.table.view import TableView
from tressette_desktop.ui.texts.cards import card_name


class _CardButton(QAbstractButton):
    """The button holds the focus for a card, and lets assistive software press it. The table draws the card."""

    card: Card
    table: TableView

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        """Tab leaves the whole hand, as it would from the table itself."""
        self.table.setFocus()
        return self.table.focusNextPrevChild(is_forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class AccessLayer(QObject):
    def __init__(self, view: TableView, hand: HandInput) -> None:
        super().__init__(view)
        self._view, self._hand = view, hand
        # They belong to the viewport: a scroll area shows assistive software none of its other children.
        self._buttons: list[_CardButton] = []
        self._labels: list[QLabel] = []
        view.laid_out.connect(self.update)
        view.looks_changed.connect(self.update)
        hand.changed.connect(self.update)
        self.update()

    def update(self) -> None:
        view = self._view
        if view.is_resizing:
            return
        view.setAccessibleName(tr("Card table"))
        view.setAccessibleDescription(tr("Left and Right choose a card, Enter plays it."))
        had_focus = view.hasFocus() or any(button.hasFocus() for button in self._buttons)
        cards, playable = view.own_cards(), view.emphasis.playable
        while len(self._buttons) < len(cards):
            self._buttons.append(self._new_button())
        for button, (card, box) in zip(self._buttons, cards, strict=False):
            button.card = card
            _describe(button, self._name_of(next(spot for spot in view.spots if spot.card == card)), box)
            button.setAccessibleDescription(tr("cannot be played now") if playable and card not in playable else "")
        if had_focus:
            focused = (button for button in self._buttons[: len(cards)] if button.card == self._hand.current)
            next(focused, view).setFocus()
        for button in self._buttons[len(cards) :]:
            button.hide()
        self._update_labels()

    def _name_of(self, spot: Spot) -> str:
        view, snapshot, card = self._view, self._view.snapshot, spot.card
        assert snapshot and view.company and card is not None
        words, name = view.words_for(snapshot.rules), card_name(card)
        if spot.seat is None:
            zone = next(zone for zone, cards in snapshot.piles if card in cards)
            name = f"{words.pile_name(zone)}: {name}"
        elif spot.seat != HUMAN or spot.layer is Layer.TRICK:
            name = f"{view.company.names.seat(spot.seat)}: {name}"
        elif spot.layer is Layer.PACK and not spot.is_put_aside:
            name = words.card_on_pile(card)
        roles = roles_in_trick(snapshot, spot.seat) if spot.layer is Layer.TRICK and spot.seat is not None else []
        marks = filter(None, [*roles, view.emphasis.applied_to(spot).mark])
        return ", ".join(filter(None, [name, *map(mark_name, marks), view.emphasis.notes.get(card)]))

    def _update_labels(self) -> None:
        texts = self._seat_and_trick_texts()
        while len(self._labels) < len(texts):
            self._labels.append(QLabel(self._view.viewport()))
            self._labels[-1].setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for label, (text, box) in zip(self._labels, texts, strict=False):
            _describe(label, text, box)
        for label in self._labels[len(texts) :]:
            label.hide()

    def _seat_and_trick_texts(self) -> list[tuple[str, QRectF]]:
        snapshot, table, company = self._view.snapshot, self._view.table, self._view.company
        if not (snapshot and table and company):
            return []
        texts, words = [], self._view.words_for(snapshot.rules)
        for seat in range(snapshot.rules.players):
            standing = seat_status(snapshot, company, seat), seat_level(snapshot, company, seat)
            tags = seat_tags(snapshot, seat, words, 0, show_points=self._view.preferences.show_points)
            facts = [
                company.names.seat(seat),
                *filter(None, dict.fromkeys(standing)),
                trn("{n} card", "{n} cards", len(snapshot.hands[seat])),
                tr("total {total}", total=snapshot.totals[snapshot.rules.side_of(seat)]),
                *(tag.text for tag in tags),
            ]
            texts.append((", ".join(facts), table.station(seat).figure))
        if snapshot.called:
            called = f"{card_name(snapshot.called.card)}, {mark_name(CardMark.PARTNER)}"
            texts.append((called, table.station(snapshot.called.seat).tags))
        if prompt := self._view.prompt[0]:
            texts.append((prompt, table.station(HUMAN).prompt))
        open_spots = (spot for spot in self._view.spots if spot.card is not None and not spot.is_handled)
        return texts + [(self._name_of(spot), spot.pose.rect(table.aspect)) for spot in open_spots]

    def _new_button(self) -> _CardButton:
        button = _CardButton(self._view.viewport())
        button.table = self._view
        button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The hand is one stop for Tab; the arrows move within it.
        button.clicked.connect(lambda: self._hand.handle(button.card))
        return button


def _describe(widget: QWidget, name: str, box: QRectF) -> None:
    widget.setAccessibleName(name)
    widget.setGeometry(box.toRect())
    widget.show()
