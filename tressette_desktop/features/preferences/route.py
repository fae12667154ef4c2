"""This route leads to the preferences."""

from tressette_desktop.features.preferences.dialog import PreferencesDialog
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Room


def open_preferences(context: Room, page: str = "rules") -> Dialog:
    dialog = PreferencesDialog(context)
    dialog.show_page(page)
    return dialog
