"""This route leads to the page that is about the player."""

from tressette_desktop.features.history.page import YouPage
from tressette_desktop.features.history.results import Filter
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context


def open_you(context: Context, section: str = "rating", chosen: Filter | None = None) -> FeltPage:
    context.session.retry()
    return YouPage(context, section, chosen or Filter())
