"""This dialog lets the player copy a deal's number, or type one in to play it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.dealing import DEAL_NUMBERS
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.ui.games.catalogue import match_title
from tressette_desktop.ui.kit.dialog import Dialog
from tressette_desktop.ui.kit.widgets import button, label, row

_MAX_DIGITS = len(str(DEAL_NUMBERS - 1))


def number_text(number: int) -> str:
    return f"{number:,}".replace(",", " ")


def parse_number(text: str) -> int | None:
    """Read digits however they are grouped."""
    digits = "".join(char for char in text.strip().lstrip("#") if not char.isspace() and char not in ".,'’")
    return int(digits) if digits.isdecimal() and len(digits) <= _MAX_DIGITS else None


class NumberedDealDialog(Dialog):
    chosen = Signal(object)
    """This carries the number, which may not fit Qt's int."""

    def __init__(self, parent: QWidget, rules: Rules, current: int | None) -> None:
        super().__init__(parent, tr("Numbered Deal"))
        self.field = QLineEdit("" if current is None else number_text(current), maxLength=4 * _MAX_DIGITS)
        self.field.setAccessibleName(tr("Deal number"))
        self.field.selectAll()
        self.problem = label(role="alert", wrap=True)
        game = f"{match_title(rules)}, {trn('{n} player', '{n} players', rules.players)}"
        about = tr(
            "The same number gives the same cards on every computer. "
            "Copy it for a friend, or type another to start a match with that deal."
        )
        self.field.returnPressed.connect(self._choose)
        copy = button(tr("Copy"), lambda: QApplication.clipboard().setText(self.field.text()))
        body = label(game, "heading", centred=True), label(about, wrap=True), row(self.field, copy), self.problem
        self.open(body, [self.answer(tr("Cancel")), button(tr("Play This Deal"), self._choose, "primary")], self.field)

    def _choose(self) -> None:
        if (number := parse_number(self.field.text())) is None:
            self.problem.setText(tr("A deal number is a whole number of at most {digits} digits.", digits=_MAX_DIGITS))
        else:
            self.dismiss()
            self.chosen.emit(number)
