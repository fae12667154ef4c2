"""This route leads to the preferences."""

from tressette_desktop.features.preferences.dialog import PreferencesDialog
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Context


def open_preferences(context: Context, page: str = "rules") -> Dialog:
    dialog = PreferencesDialog(context)
    dialog.show_page(page)
    return dialog
