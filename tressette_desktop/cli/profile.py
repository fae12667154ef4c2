"""`tressette profile` prints what the player's profile holds, with the figures that the window shows."""

import argparse
import json
import logging
from collections import Counter
from contextlib import closing
from threading import Event
from typing import Any

from tressette_desktop.cli.errors import InputError, report
from tressette_desktop.club import days, par
from tressette_desktop.club.tournament import Cup
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.storage.files import cause_of
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.progress import ClubProgress
from tressette_desktop.storage.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON line")


def run(arguments: argparse.Namespace) -> int:
    profile = Profile.for_user()
    # Whatever the window would do first, such as an upgrade, is then done in memory alone.
    profile.is_read_only = True
    logging.basicConfig(level=logging.ERROR)  # Or each notice would be printed twice.
    profile.listen(_warn)
    try:
        with closing(Session(profile)) as session:
            figures = figures_of(session)
    except OSError as error:
        raise InputError(f"{error.filename or profile.data_folder}: cannot be read: {cause_of(error)}") from None
    print(json.dumps(figures) if arguments.json else _summary(figures))
    return 0


def _warn(notice: str) -> None:
    report(InputError(notice))


def figures_of(session: Session) -> dict[str, Any]:
    session.retry()
    club, match = session.club, session.match
    cups, waits = Counter(standing.cup for standing in club.standings()), club.mistake_waits(days.today())
    return {
        "matches": len(session.history.entries()),
        "unfinished": len(session.unfinished()),
        "in_progress": match is not None and not match.winners,
        "mistakes": len(waits),
        "mistakes_due": list(waits.values()).count(0),
        "cups": {"gold": cups[Cup.GOLD], "silver": cups[Cup.SILVER]},
        "ratings": {game: rating for game in game_modes() if (rating := _rating(club, game))},
        "days": {
            day.isoformat(): {"points": sum(result.points), "helped": result.is_helped}
            for day, result in club.days_played().items()
        },
    }


def _rating(club: ClubProgress, game: str) -> dict[str, int | None] | None:
    for each in club.unrated(game):
        club.pars.replace(each.key, par.rated(each.look, each.earlier, Event()))
    decisions = round(sum(deal.shortfall.choices for deal in club.rated_deals(game)))
    if not decisions:
        return None
    rating = club.rating(game)
    points, margin = (rating.points, rating.margin) if rating and not rating.is_provisional else (None, None)
    return {"rating": points, "error": margin, "decisions": decisions}


def _summary(figures: dict[str, Any]) -> str:
    lines = {
        "Finished matches": figures["matches"],
        "Unfinished matches": f"{figures['unfinished']}{', and one on the table' * figures['in_progress']}",
        "Mistakes to practise": f"{figures['mistakes']}, {figures['mistakes_due']} due",
        "Cups": "{gold} gold, {silver} silver".format(**figures["cups"]),
        "Days played": len(figures["days"]),
    }
    for game, rating in figures["ratings"].items():
        shown = "{rating} within {error}" if rating["rating"] else "provisional"
        lines[f"Rating, {game}"] = f"{shown.format(**rating)}, {rating['decisions']} decisions rated"
    width = max(map(len, lines))
    return "\n".join(f"{title:<{width}}  {value}" for title, value in lines.items())
