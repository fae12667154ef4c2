"""This route leads to the About page."""

from tressette_desktop.features.about.page import about_page
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context


def open_about(_context: Context) -> FeltPage:
    return about_page()
