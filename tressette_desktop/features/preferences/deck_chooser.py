"""The deck chooser is the row of the preferences where a deck is chosen, imported, renamed or removed."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.preferences.samples import CardSamples
from tressette_desktop.storage.imported_decks import (
    DeckError,
    StoredDeck,
    listing_problem,
    remove_deck,
    stored_decks,
)
from tressette_desktop.ui.kit.dialog import confirm, tell
from tressette_desktop.ui.kit.picture_choice import PictureChoice
from tressette_desktop.ui.kit.widgets import button, column, label, row
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.decks import DEFAULT_DECK, imported_decks, own_decks

_PICTURE_LINES = 4.6


class DeckChooser(QWidget):
    chosen = Signal(str)

    def __init__(self, context: Context, samples: CardSamples) -> None:
        super().__init__()
        self._profile, self._navigator, self._samples = context.profile, context.navigator, samples
        self._imported: dict[str, StoredDeck] = {}
        self.decks = PictureChoice(_PICTURE_LINES)
        self.import_button = button(tr("Import…"), self._import)
        self.import_button.setAccessibleName(tr("Import a deck"))
        self.import_button.setObjectName("import")
        self.rename_button = button(tr("Rename…"), self._rename)
        self.rename_button.setAccessibleName(tr("Rename this deck"))
        self.remove_button = button(tr("Remove"), self._ask_to_remove)
        self.remove_button.setAccessibleName(tr("Remove this deck"))
        self.problem = label(role="alert", wrap=True)
        heading = row(label(tr("Deck"), "heading"), None, self.import_button, self.rename_button, self.remove_button)
        self.setLayout(column(heading, self.decks, self.problem))
        self._list_decks(context.settings.now.deck)
        self.decks.chosen.connect(self._announce)

    @property
    def key(self) -> str:
        return self.decks.key

    def _list_decks(self, current_key: str) -> None:
        self._imported = {deck.key: deck for deck in stored_decks(self._profile)}
        decks = {
            deck.key: (deck.name, partial(self._samples.paint_deck, deck))
            for deck in (*own_decks(), *imported_decks(self._profile))
        }
        self.decks.offer(decks, current_key if current_key in decks else DEFAULT_DECK)
        self.problem.setText(listing_problem(self._profile))
        self.problem.setVisible(bool(self.problem.text()))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        is_changeable = self.key in self._imported
        self.rename_button.setEnabled(is_changeable)
        self.remove_button.setEnabled(is_changeable)

    def _announce(self) -> None:
        self._enable_buttons()
        self.chosen.emit(self.key)

    def _choose(self, key: str) -> None:
        self._list_decks(key)
        self.chosen.emit(self.key)

    def _import(self) -> None:
        self._navigator.go("import_deck")

    def _rename(self) -> None:
        self._navigator.go("rename_deck", self, self._imported[self.key], self._show_new_name)

    def _show_new_name(self) -> None:
        self._list_decks(self.key)

    def _ask_to_remove(self) -> None:
        deck = self._imported[self.key]
        question = tr("Remove the deck “{name}”? The files you imported it from are not touched.", name=deck.name)
        confirm(self, tr("Remove Deck"), question, tr("Remove"), lambda: self._remove(deck))

    def _remove(self, deck: StoredDeck) -> None:
        try:
            remove_deck(self._profile, deck)
        except DeckError as error:
            tell(self, tr("Remove Deck"), str(error))
        else:
            self._choose(DEFAULT_DECK)
            self.decks.focus_chosen()
