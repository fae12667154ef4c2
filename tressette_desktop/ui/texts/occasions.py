"""A match of the club's has a title, and belongs to one of the club's pages."""

from tressette_desktop.base.wording import tr
from tressette_desktop.club import daily, tournament
from tressette_desktop.rules.match import Match


def route_of(match: Match) -> str:
    """Return the route of the club's page that the match belongs to, which is empty for an ordinary match."""
    return "daily" if daily.day_of(match) else "tournament" if tournament.is_round(match) else ""


def occasion_title(match: Match) -> str:
    """Return the title, which is empty for an ordinary match."""
    return {"daily": tr("Daily deals"), "tournament": tr("Tournament"), "": ""}[route_of(match)]
