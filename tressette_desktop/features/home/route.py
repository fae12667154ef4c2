"""This route leads to the home screen."""

from functools import partial

from tressette_desktop.features.home.screen import Home
from tressette_desktop.ui.stage.screen import Context


def open_home(context: Context) -> None:
    """Lay the home screen over the table, where it can be put away again unless the stage is empty."""
    if context.navigator.screen:
        context.stage.open_popup(partial(Home, context))
    else:
        context.stage.await_sheet(Home(context))
