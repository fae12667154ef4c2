"""This route leads to the About dialog."""

from tressette_desktop.features.about.dialog import AboutDialog
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Context


def open_about(context: Context) -> Dialog:
    return AboutDialog(context.window)
