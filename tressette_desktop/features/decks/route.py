"""These routes import a deck, or rename one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tressette_desktop.features.decks.dialog import ImportDeckDialog
from tressette_desktop.features.decks.rename import RenameDeckDialog
from tressette_desktop.storage.imported_decks import StoredDeck
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Context


def open_import(
    context: Context, parent: QWidget | None = None, imported: Callable[[str], None] | None = None
) -> Dialog:
    """Import a deck. `imported` is given its key, and by default puts it on the table."""
    dialog = ImportDeckDialog(parent or context.window, context.profile)
    dialog.imported.connect(imported or (lambda key: context.settings.update(deck=key)))
    return dialog


def open_rename(context: Context, parent: QWidget, deck: StoredDeck, renamed: Callable[[], None]) -> Dialog:
    dialog = RenameDeckDialog(parent, context.profile, deck)
    dialog.accepted.connect(renamed)
    return dialog
