"""This route leads to the About dialog."""

from tressette_desktop.features.about.dialog import AboutDialog
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Room


def open_about(context: Room) -> Dialog:
    return AboutDialog(context.window)
