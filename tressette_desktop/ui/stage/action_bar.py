"""What the human may say, as buttons above the hand: the signals for a lead, and the game's own words."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.rules.actions import LeadSignal, Say
from tressette_desktop.ui.table.hand_input import HandInput
from tressette_desktop.ui.texts.cards import SIGNAL_KEYS, signal_meaning, signal_name
from tressette_desktop.ui.texts.game_wording import SayWords
from tressette_desktop.ui.widgets import button, row
from tressette_desktop.wording import tr

CLAIM_KEY = "E"


class ActionBar(QWidget):
    def __init__(self, parent: QWidget, hand: HandInput) -> None:
        super().__init__(parent)
        self._hand = hand
        self.buttons = {signal: _button("signal", partial(hand.arm, signal)) for signal in LeadSignal}
        self.say_buttons: dict[Say, QPushButton] = {}
        for each in self.buttons.values():
            each.setCheckable(True)
        self.claim = _button("word", hand.claim_asked.emit)
        self._row = row(self.claim, *self.buttons.values())
        self.setLayout(self._row)
        hand.changed.connect(self.refresh)
        hand.words_wanted.connect(lambda: next(iter(self.say_buttons.values())).setFocus())
        self.refresh()

    def refresh(self) -> None:
        offer, words = self._hand.offer, self._hand.say_words
        on_offer = offer.signals if offer else set()
        for signal, each in self.buttons.items():
            _word(each, SayWords(signal_name(signal), signal_meaning(signal), SIGNAL_KEYS[signal]))
            each.setEnabled(signal in on_offer)
            each.setChecked(signal is self._hand.signal)
            each.setVisible(bool(offer and on_offer and signal in offer.rules.signals))
        if list(words) != list(self.say_buttons):
            self._replace_say_buttons(list(words))
        for say, each in self.say_buttons.items():
            _word(each, words[say])
        _word(self.claim, SayWords(tr("The Rest Are Mine"), tr("None of your cards can be beaten"), CLAIM_KEY))
        self.claim.setVisible(may_claim := bool(offer and offer.may_claim))
        self.setVisible(bool(on_offer or words or may_claim))

    def _replace_say_buttons(self, says: list[Say]) -> None:
        for each in self.say_buttons.values():
            if each.hasFocus():
                self._hand.take_focus()
            self._row.removeWidget(each)
            each.hide()
            each.deleteLater()
        self.say_buttons = {say: _button("word", partial(self._hand.attempt, say)) for say in says}
        for place, each in enumerate(self.say_buttons.values()):
            self._row.insertWidget(place, each)
            each.show()


def _button(kind: str, action: Callable[[], None]) -> QPushButton:
    made = button("", action, "rail")
    made.setObjectName(kind)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


def _word(each: QPushButton, words: SayWords) -> None:
    each.setText(words.button)
    each.setToolTip(f"{words.meaning} ({words.key})" if words.key else words.meaning)
    each.setAccessibleDescription(words.meaning)
