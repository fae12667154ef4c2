"""This route leads to the history's window."""

from functools import partial

from tressette_desktop.features.history.window import HistoryWindow
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Context


def open_history(context: Context) -> Dialog:
    context.session.retry()
    window = HistoryWindow(context.window, context.session.history)
    window.review_requested.connect(partial(context.navigator.go, "review"))
    window.review_requested.connect(window.accept)
    return window
