"""This route leads to the review."""

from dataclasses import replace

from tressette_desktop.controller.seating import seated
from tressette_desktop.features.study.screen import ReviewScreen
from tressette_desktop.rules.match import Match
from tressette_desktop.ui.stage.screen import Context, Screen


def open_review(context: Context, match: Match | None = None, moment: tuple[int, int] | None = None) -> Screen | None:
    """Review a match, by default the player's own. `moment` is a deal's index and a number of actions in it."""
    if not (match := match or context.session.match):
        return None
    for deal in match.deals:
        if deal.is_over:
            context.session.club.looks.note_shown(deal)
    is_recorded = bool(match.notes.match_id)  # A record without an id is a stranger's.
    levels_only = replace(context.settings.now, partner_regular="", opponent_regulars=())  # No regular played in it.
    return ReviewScreen(context, seated(match, levels_only), moment, is_recorded=is_recorded)
