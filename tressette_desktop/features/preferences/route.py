"""This route leads to the preferences."""

from tressette_desktop.features.preferences.page import PreferencesPage
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context


def open_preferences(context: Context, section: str = "play") -> FeltPage:
    return PreferencesPage(context, section)
