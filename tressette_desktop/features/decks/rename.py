"""This dialog renames an imported deck."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.pages.name_field import NameField
from tressette_desktop.storage.imported_decks import DeckError, StoredDeck, rename_deck
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.kit.dialog import Dialog
from tressette_desktop.ui.kit.widgets import button, label


class RenameDeckDialog(Dialog):
    renamed = Signal()
    """The new name is on disk."""

    def __init__(self, parent: QWidget, profile: Profile, deck: StoredDeck) -> None:
        super().__init__(parent, tr("Rename Deck"))
        self._profile = profile
        self._deck = deck
        self.name = NameField(profile, deck.key)
        self.name.setText(deck.name)
        self.name.selectAll()
        self.name.setMinimumWidth(18 * self.fontMetrics().height())
        self.problem = label(role="alert", wrap=True)
        self.problem.hide()
        self.rename_button = button(tr("Rename"), self._rename, "primary")
        self.name.textChanged.connect(self._follow_name)
        self.name.returnPressed.connect(self.rename_button.click)
        body = label(tr("Name of the deck")), self.name, self.problem
        self.open(body, [self.answer(tr("Cancel")), self.rename_button], self.name)

    def _follow_name(self) -> None:
        self.rename_button.setEnabled(not self.name.is_blank)

    def _rename(self) -> None:
        try:
            rename_deck(self._profile, self._deck, self.name.free_name())
        except DeckError as error:
            self.problem.setText(str(error))
            self.problem.show()
        else:
            self.dismiss()
            self.renamed.emit()
