"""This route leads to the list of unfinished matches."""

from tressette_desktop.features.unfinished.dialog import UnfinishedDialog
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Context


def open_unfinished(context: Context) -> Dialog:
    dialog = UnfinishedDialog(context.window, context.session)
    dialog.chosen.connect(lambda source: context.navigator.go("take_up", source))
    return dialog
