"""Cards are typed into this field by their codes, such as 3d. Each is taken as soon as it is whole."""

import re

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from tressette_desktop.base.wording import tr
from tressette_desktop.features.study.sending.envelope import looks_sent
from tressette_desktop.rules.actions import LeadSignal, Move
from tressette_desktop.rules.cards import Card, Rank

_RANKS = {str(rank.number): rank.letter for rank in Rank} | {"0": Rank.KING.letter}
"""A rank may also be typed as its number."""
_SIGNALS = {signal[0]: signal for signal in LeadSignal}
_BEGINNING = r"[\s,;]*(?:([bvs])\s*)?"
_WHOLE = re.compile(rf"{_BEGINNING}(10|[0-9afcr])\s*([dcsb])(?::({'|'.join(LeadSignal)}))?")
_UNFINISHED = re.compile(rf"{_BEGINNING}(?:(?:10|[0-9afcr])\s*)?")
_MOST_LETTERS = 600


def read_typed(text: str) -> tuple[list[Move], str]:
    """Return the cards at the start of the text, each with any signal's letter before it, and what is left."""
    moves, text = [], text.lower()
    while found := _WHOLE.match(text):
        letter, rank, suit, word = found.groups()
        moves.append(Move(Card.parse(_RANKS.get(rank, rank) + suit), _SIGNALS.get((word or letter or " ")[0])))
        text = text[found.end() :]
    return moves, text.lstrip(" ,;\t\n")


def typing_help() -> str:
    return tr("Type the rank (A, 2 to 7, F, C, R), then the suit: d (coins), c (cups), s (swords) or b (batons).")


class CardField(QLineEdit):
    """While it is empty, it leaves to the window the keys that begin no card."""

    typed = Signal(object)
    """The signal carries a list of moves."""
    refused = Signal(str)
    taken_back = Signal()
    undone = Signal()

    def __init__(self) -> None:
        super().__init__(maxLength=_MOST_LETTERS)
        self.takes_signals = False
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setInputMethodHints(Qt.InputMethodHint.ImhLatinOnly)
        self.textEdited.connect(self._read)

    def wants(self, event: QKeyEvent) -> bool:
        if event.matches(QKeySequence.StandardKey.Paste):  # A friend's line is for the window to open.
            return not looks_sent(QGuiApplication.clipboard().text())
        if self.text() or event.matches(QKeySequence.StandardKey.Undo):
            return True
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:  # Some systems send a shortcut's letter with it.
            return False
        letter = event.text().lower()
        begins_a_card = bool(letter and _UNFINISHED.fullmatch(letter)) and (
            self.takes_signals or letter not in _SIGNALS
        )
        return begins_a_card or event.key() == Qt.Key.Key_Backspace

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride and not self.wants(event):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.clear()
            self.undone.emit()
        elif event.key() == Qt.Key.Key_Backspace and not self.text():
            if not event.isAutoRepeat():  # A held key would run back through the whole deal.
                self.taken_back.emit()
        else:
            super().keyPressEvent(event)

    def _read(self, text: str) -> None:
        moves, rest = read_typed(text)
        is_card_begun = _UNFINISHED.fullmatch(rest) is not None
        self.setText(rest.upper() if is_card_begun else "")
        if moves:
            self.typed.emit(moves)
        if not is_card_begun:
            self.refused.emit(f"{tr('“{text}” is not a card.', text=rest.split()[0][:12])} {typing_help()}")
