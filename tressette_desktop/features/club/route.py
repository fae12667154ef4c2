"""These routes lead to the club's room, to the daily deals and to the tournament."""

from datetime import date

from tressette_desktop.club import daily
from tressette_desktop.features.club.daily_page import DailyPage
from tressette_desktop.features.club.host import ClubHost
from tressette_desktop.features.club.room import ClubRoom
from tressette_desktop.features.club.tournament_page import TournamentPage
from tressette_desktop.rules.catalogue import mode_of
from tressette_desktop.rules.match import Match
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context


def open_club(context: Context, game: str = "") -> FeltPage:
    return ClubRoom(ClubHost(context), game or context.settings.now.variant)


def open_daily(context: Context, about: Match | date | None = None) -> FeltPage:
    """Open on today, on another day, or on the day of the match that the player comes from."""
    return DailyPage(ClubHost(context), daily.day_of(about) if isinstance(about, Match) else about)


def open_tournament(context: Context, about: Match | str = "") -> FeltPage:
    """Open on the preferred game, on another, or on the game of the match that the player comes from."""
    game = mode_of(about.rules) if isinstance(about, Match) else about or context.settings.now.variant
    return TournamentPage(ClubHost(context), game)
