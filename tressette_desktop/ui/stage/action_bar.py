"""The three signals as buttons, shown where the trick will lie while the human is to lead."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tressette_desktop.rules.tricks import LeadSignal
from tressette_desktop.ui.table.hand_input import SIGNAL_KEYS, HandInput
from tressette_desktop.ui.texts.cards import signal_meaning, signal_name
from tressette_desktop.ui.widgets import button, row


class SignalBar(QWidget):
    def __init__(self, parent: QWidget, hand: HandInput) -> None:
        super().__init__(parent)
        self._hand = hand
        self.buttons = {signal: button("", partial(hand.arm, signal), "rail") for signal in LeadSignal}
        for each in self.buttons.values():
            each.setObjectName("signal")
            each.setCheckable(True)
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row(*self.buttons.values()))
        hand.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        on_offer = self._hand.signals_on_offer
        for signal, each in self.buttons.items():
            each.setText(signal_name(signal))
            each.setToolTip(f"{signal_meaning(signal)} ({SIGNAL_KEYS[signal]})")
            each.setAccessibleDescription(signal_meaning(signal))
            each.setEnabled(signal in on_offer)
            each.setChecked(signal is self._hand.signal)
        self.setVisible(bool(on_offer))
