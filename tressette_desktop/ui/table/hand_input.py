"""Turn each gesture of the mouse or the keys into one of the actions on offer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QMenu

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.rules.actions import Action, LeadSignal, Move, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.tricks import Objection
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.table.scenery import Emphasis
from tressette_desktop.ui.table.view import TableView
from tressette_desktop.ui.table.words import SayWords
from tressette_desktop.ui.texts.cards import signal_keys, signal_name
from tressette_desktop.ui.texts.events import objection_text

_LIFT_MS = 110
_PLAY_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_DROP_RISE = 0.4
"""A card dragged this many of its heights toward the middle is played."""


@dataclass(slots=True)
class _Press:
    card: Card
    at: QPointF
    card_centre: QPointF
    dragged_to: QPointF | None = None


class HandInput(QObject):
    action_chosen = Signal(object)
    handful_chosen = Signal(tuple)
    """The signal carries the words of the confirmed cards."""
    refused = Signal(str)
    skip_asked = Signal()
    """The player clicked or pressed a key without making a move."""
    changed = Signal()
    """The armed signal or the current card has changed."""
    claim_asked = Signal()
    words_wanted = Signal()
    """A key that chooses a card was pressed when only a word will do."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.offer: Offer | None = None
        self.signal: LeadSignal | None = None
        self.current: Card | None = None
        """This card is under the keyboard, or was chosen by the first of two clicks."""
        self.chosen: tuple[Card, ...] = ()
        self._view = view
        self._hovered: Card | None = None
        self._is_pointing = False
        """The pointer has come to a card since the keyboard last chose one."""
        self._press: _Press | None = None
        self._has_just_played = False
        self._uses_keyboard = False
        self._last_index = 0
        self._marked: Card | None = None
        self._notes: Mapping[Card, str] = {}
        self._marks: Mapping[Card, CardMark] = {}
        view.installEventFilter(self)
        view.viewport().installEventFilter(self)

    @property
    def say_words(self) -> dict[Say, SayWords]:
        offer = self.offer
        return (
            {say: self._view.words_for(offer.rules).say_words(say, offer.rules) for say in offer.says} if offer else {}
        )

    @property
    def may_confirm(self) -> bool:
        return bool(self.offer and self.offer.handful and len(self.chosen) == self.offer.handful.count)

    def choose(self, cards: Iterable[Card]) -> None:
        self.chosen = tuple(cards)
        self._emphasise()

    def confirm(self) -> None:
        if self.offer and (handful := self.offer.handful) and self.may_confirm:
            self.handful_chosen.emit(tuple(handful.says[card] for card in self.chosen))

    def handle(self, card: Card) -> None:
        if not (handful := self.offer and self.offer.handful):
            self.attempt(Move(card, self.signal))
        elif card in self.chosen:
            self.choose(each for each in self.chosen if each != card)
        elif card not in handful.says:
            self.refused.emit(tr("That one has been chosen already"))
        elif self.may_confirm and handful.count > 1:
            self.refused.emit(tr("Take one back first, or confirm"))
        else:
            self.choose((*self.chosen, card)[-handful.count :])
            self.point_at(None if self.may_confirm else self.current)

    def set_offer(self, offer: Offer | None) -> None:
        if offer == self.offer:
            return
        self.offer, self.signal, self.current, self._press = offer, None, None, None
        self._marked, self._notes, self._marks, self.chosen = None, {}, {}, ()
        # With a real choice nothing is chosen yet, so that a key meant to skip a pause cannot play a card.
        if offer and self._uses_keyboard and len(offer.cards) == 1 and not offer.says:
            self.current = self._nearest_playable()
        self._emphasise()

    def mark(self, card: Card | None, notes: Mapping[Card, str], marks: Mapping[Card, CardMark] | None = None) -> None:
        """Raise a card as the better one. Any card of the human's may have a note, and any face-up card a mark."""
        self._marked, self._notes = card, notes
        self._marks = {**(marks or {}), **({} if card is None else {card: CardMark.BETTER})}
        if card is not None and self.offer and self._uses_keyboard:
            self.current = card
        self._emphasise()

    def arm(self, signal: LeadSignal | None) -> None:
        """Say this signal with the next card. Arming it again takes it back."""
        if signal is None or (self.offer and signal in self.offer.signals):
            self.signal = None if signal is self.signal else signal
            self._emphasise()
        elif self.offer and self.offer.cards:
            self.attempt(Move(next(iter(self.offer.cards)), signal))  # Only to hear why not.
        elif self.offer:
            self.refused.emit(objection_text(Objection.MUST_ANSWER, None))

    def point_at(self, card: Card | None) -> None:
        if card != self.current:
            self.current, self._is_pointing = card, False
            self._emphasise()

    def take_focus(self) -> None:
        self._view.setFocus()

    def attempt(self, action: Action) -> None:
        """Emit the action or its refusal. A menu or a screen reader may hold a card that has gone, which is ignored."""
        offer = self.offer
        if offer is None:
            self.skip_asked.emit()
        elif isinstance(action, Say):
            self.action_chosen.emit(action)
        elif objection := offer.objections.get(action, None if offer.cards else Objection.MUST_ANSWER):
            self.refused.emit(self._view.words_for(offer.rules).refusal(objection, offer))
        elif action.card in offer.cards:
            self._last_index = self._cards().index(action.card)
            self._has_just_played, self._hovered = True, None
            self.action_chosen.emit(action)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent) and kind is QEvent.Type.KeyPress:
            return self._on_key(event)
        if isinstance(event, QContextMenuEvent):
            self._open_menu(event)
            return True
        if isinstance(event, QMouseEvent) and watched is self._view.viewport():
            if kind is QEvent.Type.MouseMove:
                self._on_move(event.position())
            elif event.button() is Qt.MouseButton.LeftButton:
                if kind is QEvent.Type.MouseButtonRelease:
                    self._on_release(event.position())
                # The second half of a double click must not play the card that has slid under the pointer.
                elif kind is QEvent.Type.MouseButtonPress or not self._has_just_played:
                    self._on_press(event.position())
            return True
        if kind is QEvent.Type.Leave and self._hovered is not None:
            self._hovered, self._is_pointing = None, False
            self._emphasise()
        return False

    def _cards(self) -> list[Card]:
        return [card for card, _ in self._view.own_cards(self.offer.seat if self.offer else HUMAN)]

    def _card_at(self, point: QPointF) -> Card | None:
        return next((card for card, box in reversed(self._view.own_cards()) if box.contains(point)), None)

    def _playable(self) -> list[Card]:
        offer = self.offer
        if offer is None:
            return []
        if offer.handful:
            return list(offer.handful.says)
        return [card for card, signals in offer.cards.items() if self.signal in (None, *signals)]

    def _nearest_playable(self) -> Card | None:
        cards, playable = self._cards(), self._playable()
        return min(
            (card for card in cards if card in playable),
            key=lambda card: abs(cards.index(card) - self._last_index),
            default=None,
        )

    def _on_press(self, point: QPointF) -> None:
        self._has_just_played = self._uses_keyboard = False
        card = self._card_at(point)
        if card is not None and self.offer:
            self._press = _Press(card, point, dict(self._view.own_cards())[card].center())
        else:
            self.point_at(None)
            self.skip_asked.emit()

    def _on_move(self, point: QPointF) -> None:
        press, hovered = self._press, self._view.face_at(point)
        if press and (
            press.dragged_to is not None or (point - press.at).manhattanLength() > QApplication.startDragDistance()
        ):
            press.dragged_to = press.card_centre + point - press.at
            self._emphasise(is_instant=True)
        elif hovered != self._hovered:
            self._hovered, self._is_pointing = hovered, hovered is not None
            self._emphasise()

    def _on_release(self, point: QPointF) -> None:
        press, self._press = self._press, None
        if press is None or self._view.table is None:
            return
        table = self._view.table
        is_from_hand = press.at.y() > table.lifted_top
        carried = press.at.y() - point.y() if is_from_hand else (point - press.at).manhattanLength()
        is_dropped = carried > table.hand_height * _DROP_RISE
        # A hurried click may slip a few pixels; it still counts while it stays on the card.
        is_click = (
            self._card_at(point) == press.card
            and (point - press.at).manhattanLength() < self._view.table.hand_height * _DROP_RISE / 2
        )
        is_playable = self.offer is not None and press.card in self.offer.cards and press.card in self._playable()
        needs_second_click = self._view.preferences.click_twice and self.current != press.card and is_playable
        if is_dropped or (is_click and not needs_second_click):
            self.handle(press.card)
        elif is_click:
            self.current = press.card
        self._emphasise()

    def _on_key(self, event: QKeyEvent) -> bool:
        if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            return False
        key, cards = event.key(), self._cards()
        signal = next((each for each in LeadSignal if key in map(ord, signal_keys(each))), None)
        say = next((each for each, words in self.say_words.items() if words.key and key == ord(words.key)), None)
        if (
            self.offer
            and not self._playable()
            and self.offer.says
            and key in (*_PLAY_KEYS, Qt.Key.Key_Left, Qt.Key.Key_Right)
        ):
            self.words_wanted.emit()
        elif say:
            self.attempt(say)
        elif key in _PLAY_KEYS:
            self._uses_keyboard = True
            if not event.isAutoRepeat():
                self._play_current()
        elif signal:
            self.arm(signal)
        elif key == Qt.Key.Key_Escape and self.chosen and self.current is None:
            self.choose(self.chosen[:-1])
        elif key == Qt.Key.Key_Escape and (self.signal or self.current is not None):
            self.current = None
            self.arm(None)
        elif cards and self.offer and (index := self._index_for(key, cards)) is not None:
            self._uses_keyboard = True
            self.point_at(cards[index])
        else:
            return False
        return True

    def _index_for(self, key: int, cards: list[Card]) -> int | None:
        if Qt.Key.Key_0 <= key <= Qt.Key.Key_9:
            return min((key - Qt.Key.Key_1) % 10, len(cards) - 1)
        if key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            return 0 if key == Qt.Key.Key_Home else len(cards) - 1
        if key not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            return None
        if self.current is None or self.current not in cards:
            nearest = self._nearest_playable()
            return 0 if nearest is None else cards.index(nearest)
        return (cards.index(self.current) + (1 if key == Qt.Key.Key_Right else -1)) % len(cards)

    def _play_current(self) -> None:
        if self.offer is None:
            self.skip_asked.emit()
        elif self.current is None and self.may_confirm:
            self.confirm()
        elif self.current is None:
            self.point_at(self._marked if self._marked is not None else self._nearest_playable())
        else:
            self.handle(self.current)

    def _open_menu(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() is QContextMenuEvent.Reason.Mouse
        card = self._card_at(QPointF(self._view.mapFromGlobal(event.globalPos()))) if by_mouse else self.current
        if card is None or self.offer is None or self.offer.handful:
            return
        menu = QMenu(self._view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for signal in (None, *self.offer.cards.get(card, ())):
            text = tr("Play and say “{signal}”", signal=signal_name(signal)) if signal else tr("Play", "a card")
            menu.addAction(text, partial(self.attempt, Move(card, signal)))
        on_card = self._view.mapToGlobal(dict(self._view.own_cards())[card].center().toPoint())
        menu.popup(event.globalPos() if by_mouse else on_card)

    def _resting_seat(self) -> int | None:
        if not (offer := self.offer):
            return None
        own = (seat for seat in offer.view.seats if offer.rules.player_of(seat) == HUMAN)
        return next((seat for seat in own if seat != offer.seat), None)

    def _emphasise(self, *, is_instant: bool = False) -> None:
        playable, press = self._playable(), self._press
        hovered = self._hovered if self._hovered in playable else None
        focused = self.current if self._uses_keyboard or self.current != self._marked else None
        emphasis = Emphasis(
            playable=frozenset(playable),
            lifted=frozenset(card for card in (hovered, self.current, self._marked) if card is not None),
            focused=focused,
            marks={**self._marks, **dict.fromkeys(self.chosen, CardMark.CHOSEN)},
            named=None if press else self._hovered if self._is_pointing else focused,
            dragged=(press.card, press.dragged_to) if press and press.dragged_to is not None else None,
            notes=self._notes,
            chosen=self.chosen,
            resting=self._resting_seat(),
        )
        self._view.viewport().setCursor(
            Qt.CursorShape.ArrowCursor if hovered is None else Qt.CursorShape.PointingHandCursor
        )
        self._view.set_emphasis(emphasis, 0 if is_instant else Tempo.of(self._view.preferences).motion_ms(_LIFT_MS))
        self.changed.emit()
