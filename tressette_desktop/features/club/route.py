"""This route leads to the club's window."""

from tressette_desktop.club.tabs import ClubTab
from tressette_desktop.features.club.window import ClubWindow
from tressette_desktop.rules.match import Match
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Context


def open_club(context: Context, tab: int = ClubTab.DAILY, about: Match | None = None) -> Dialog:
    """Open this page, on the game and the day of the match that the player comes from, if there is one."""
    return ClubWindow(context, ClubTab(tab), about)
