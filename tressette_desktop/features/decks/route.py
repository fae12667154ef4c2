"""These routes import a deck, or rename one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tressette_desktop.features.decks.importer import DeckImporter
from tressette_desktop.features.decks.rename import RenameDeckDialog
from tressette_desktop.storage.imported_decks import StoredDeck
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context


def open_import(context: Context) -> FeltPage:
    """Import a deck, put it on the table, and go back."""
    page = DeckImporter(context.profile)
    page.imported.connect(lambda key: context.settings.update(deck=key))
    page.imported.connect(page.back_asked)
    return page


def open_rename(context: Context, asker: QWidget, deck: StoredDeck, renamed: Callable[[], None]) -> None:
    RenameDeckDialog(asker, context.profile, deck).renamed.connect(renamed)
