"""These controls enter the play, at the top of Study's panel. `EnteredLine` drives them."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.study.entering.card_field import CardField, typing_help
from tressette_desktop.features.study.entering.card_picker import CardPicker
from tressette_desktop.features.study.panel import panel_button
from tressette_desktop.rules.actions import LeadSignal, Say
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, chain_focus, column, holding, label, refill, restyle, row, rule
from tressette_desktop.ui.texts.cards import signal_meaning, signal_name


class EntryControls(QWidget):
    said = Signal(object)
    signal_armed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.field, self.take_back = CardField(), QPushButton(autoDefault=True)
        self.picker = CardPicker(self.field)
        self.signals = {signal: panel_button() for signal in LeadSignal}
        for signal, each in self.signals.items():
            each.setCheckable(True)
            each.clicked.connect(partial(self._arm, signal))
        self._says, self._shown_says = column(), dict[Say, str]()
        self.message = label(wrap=True)
        self._question = label(role="strong")
        self.no_accusi, self.some_accusi = panel_button(), panel_button()
        self.accusi, self.hands, self.cut = panel_button(), panel_button(), panel_button()
        typing, signals = row(self.field, self.take_back), row(*self.signals.values())
        asking, tools = row(self._question, self.no_accusi, self.some_accusi), row(self.hands, self.accusi)
        self.asking = holding(asking)
        parts = column(typing, self.picker, signals, self._says, self.message, self.cut, self.asking, tools, rule())
        for layout in (typing, signals, asking, tools, parts):
            layout.setSpacing(GAP // 2)
        self.setLayout(parts)
        self.setFocusProxy(self.field)
        self.message.hide()
        for each in set(self.findChildren(QPushButton)).difference(self.picker.buttons.values()):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, typing goes on in the field.

    @property
    def signal(self) -> LeadSignal | None:
        """Return the signal that goes with the next card picked."""
        return next((signal for signal, each in self.signals.items() if each.isChecked()), None)

    def retranslate(self) -> None:
        self.take_back.setText(tr("Take Back"))
        self.take_back.setToolTip(tr("Take out the entry before this one"))
        self.field.setToolTip(typing_help())
        self.field.setAccessibleDescription(typing_help())
        self._question.setText(tr("Any accusi?"))
        self.no_accusi.setText(tr("None", "accusi"))
        self.some_accusi.setText(tr("Yes…"))
        for each in (self.no_accusi, self.some_accusi):
            each.setAccessibleDescription(self._question.text())
        self.accusi.setText(tr("Accusi…"))
        self.hands.setText(tr("Hands…"))
        self.hands.setToolTip(tr("Change the hands, the dealer, the score or the rules"))
        self.cut.setText(tr("Delete from Here"))
        for signal, each in self.signals.items():
            each.setText(signal_name(signal))
            each.setToolTip(signal_meaning(signal))

    def show_only(self, shown: Mapping[QWidget, bool]) -> None:
        """Show or hide these parts. The field takes the focus from any that goes."""
        focused = QApplication.focusWidget()
        for each, is_shown in shown.items():
            if not is_shown and focused and (each is focused or each.isAncestorOf(focused)):
                self.field.setFocus()
            each.setVisible(is_shown)

    def show_says(self, says: dict[Say, str]) -> None:
        if says != self._shown_says:
            self._shown_says = says
            made = holding(column(*(button(text, partial(self._say, say)) for say, text in says.items())))
            refill(self._says, made if says else None)
            if says:
                chain_focus(self.signals[LeadSignal.STRISCIO], made)

    def tell(self, text: str, *, is_refusal: bool = False) -> None:
        if text and (is_refusal or text != self.message.text()):
            announce(self, text)
        self.message.setText(text)
        restyle(self.message, "role", "alert" if is_refusal else "")
        self.message.setVisible(bool(text))

    def _say(self, say: Say) -> None:
        self.field.setFocus()
        self.said.emit(say)

    def _arm(self, armed: LeadSignal) -> None:
        for signal, each in self.signals.items():
            each.setChecked(signal is armed and each.isChecked())
        self.signal_armed.emit()
