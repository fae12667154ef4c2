"""A match of the club's has a title, and belongs to one of the club's pages."""

from tressette_desktop.base.wording import tr
from tressette_desktop.club import daily, tournament
from tressette_desktop.club.tabs import ClubTab
from tressette_desktop.rules.match import Match


def tab_of(match: Match) -> ClubTab | None:
    return ClubTab.DAILY if daily.day_of(match) else ClubTab.TOURNAMENT if tournament.is_round(match) else None


def occasion_title(match: Match) -> str:
    """Return the title, which is empty for an ordinary match."""
    tab = tab_of(match)
    return "" if tab is None else tr("Daily deals") if tab is ClubTab.DAILY else tr("Tournament")
