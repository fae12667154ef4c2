"""These routes lead to More Games, and to one game's page."""

from tressette_desktop.features.setup.game_page import GamePage
from tressette_desktop.features.setup.more_games import more_games
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context


def open_games(context: Context) -> FeltPage:
    return more_games(context)


def open_game(context: Context, mode: str, shows_house_rules: bool = False) -> FeltPage:
    return GamePage(context, mode, shows_house_rules=shows_house_rules)
