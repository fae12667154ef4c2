"""The action bar has a button for each thing that the human may say: signals, and the game's own words."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import LeadSignal, Say
from tressette_desktop.ui.kit.gaps import growth_of
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, restyle, row
from tressette_desktop.ui.stage.card_choices import CardChoices
from tressette_desktop.ui.table.hand_input import HandInput
from tressette_desktop.ui.table.view import TableView
from tressette_desktop.ui.table.words import SayWords
from tressette_desktop.ui.texts.cards import signal_keys, signal_meaning, signal_name
from tressette_desktop.ui.texts.glosses import needs_gloss, offered_gloss

CLAIM_KEY = "E"


class ActionBar(QWidget):
    def __init__(self, parent: QWidget, view: TableView, hand: HandInput) -> None:
        super().__init__(parent)
        self._view, self._hand = view, hand
        self._says: list[Say] = []
        self.card_choices: CardChoices | None = None
        self.buttons = {signal: _button("signal", partial(hand.arm, signal)) for signal in LeadSignal}
        self.say_buttons: dict[Say, QPushButton] = {}
        for each in self.buttons.values():
            each.setCheckable(True)
        self.claim = _button("word", hand.claim_asked.emit)
        self.confirm = _button("word", hand.confirm)
        self._row = row(self.claim, self.confirm, *self.buttons.values())
        self.setLayout(self._row)
        hand.changed.connect(self.refresh)
        hand.words_wanted.connect(self._focus_words)
        self.refresh()

    def refresh(self) -> None:
        offer, words = self._hand.offer, self._hand.say_words
        on_offer = offer.signals if offer else set()
        has_room = bool(self._view.company and self._view.company.is_live)  # A review's table may be small and full.
        for signal, each in self.buttons.items():
            _word_signal(each, signal, is_glossed=has_room and needs_gloss(signal, self._view.preferences))
            each.setEnabled(signal in on_offer)
            each.setChecked(signal is self._hand.signal)
            each.setVisible(bool(offer and on_offer and signal in offer.rules.signals))
        if list(words) != self._says:
            self._replace_say_buttons(words)
        for say, each in self.say_buttons.items():
            if not words[say].card:
                _word(each, words[say])
        _word(self.confirm, SayWords(tr("Confirm"), tr("Go on with the cards that you have chosen")))
        self.confirm.setEnabled(self._hand.may_confirm)
        self.confirm.setVisible(has_handful := bool(offer and offer.handful))
        _word(self.claim, SayWords(tr("The Rest Are Mine"), tr("None of your cards can be beaten"), CLAIM_KEY))
        self.claim.setVisible(may_claim := bool(offer and offer.may_claim))
        self.setVisible(bool(on_offer or words or may_claim or has_handful))

    def fit(self) -> None:
        if self.card_choices:
            self.card_choices.fit()
        self._row.setSpacing(round(GAP * growth_of(self)))
        self._row.activate()
        self.adjustSize()

    def mark(self, say: Say) -> None:
        if self.card_choices:
            self.card_choices.mark(say)

    def _focus_words(self) -> None:
        (self.card_choices.first if self.card_choices else next(iter(self.say_buttons.values()))).setFocus()

    def _replace_say_buttons(self, words: Mapping[Say, SayWords]) -> None:
        if self.isAncestorOf(self.window().focusWidget() or self.window()):
            self._hand.take_focus()
        for old in [self.card_choices] if self.card_choices else self.say_buttons.values():
            self._row.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._says, self.card_choices = list(words), None
        if any(each.card for each in words.values()):
            self.card_choices = CardChoices(self._view, words, self._hand.attempt)
            self.say_buttons = {**self.card_choices.buttons}
        else:
            self.say_buttons = {say: _button("word", partial(self._hand.attempt, say)) for say in words}
        for place, each in enumerate([self.card_choices] if self.card_choices else self.say_buttons.values()):
            self._row.insertWidget(place, each)
            each.show()


def _button(kind: str, action: Callable[[], None]) -> QPushButton:
    made = button("", action, "rail")
    made.setObjectName(kind)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


def _word(each: QPushButton, words: SayWords) -> None:
    restyle(each, "tall", bool(words.stake))
    each.setText(f"{words.button}\n{words.stake}" if words.stake else words.button)
    each.setToolTip(f"{words.meaning} ({words.key})" if words.key else words.meaning)
    each.setAccessibleDescription(words.meaning)


def _word_signal(each: QPushButton, signal: LeadSignal, *, is_glossed: bool) -> None:
    name, key = signal_name(signal), signal_keys(signal)[0]
    underlined = re.sub(f"(?i)(?={key})", "&", name, count=1)
    meaning = tr("Tells your partner: “{meaning}”", meaning=signal_meaning(signal))
    _word(each, SayWords(underlined, meaning, key, stake=offered_gloss(signal) * is_glossed))
    each.setShortcut(QKeySequence())  # The bare letter is the key, and Alt with it belongs to the menus.
    each.setAccessibleName(name)
