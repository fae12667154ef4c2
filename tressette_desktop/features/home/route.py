"""These routes lead to Home, and to the question of the first launch."""

from tressette_desktop.features.home.page import HomePage
from tressette_desktop.features.home.welcome import WelcomePage
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context


def open_home(context: Context) -> FeltPage:
    return HomePage(context)


def open_welcome(context: Context) -> FeltPage:
    return WelcomePage(context)
