"""This route leads to the player's match."""

from tressette_desktop.controller.seating import seated
from tressette_desktop.features.match.screen import MatchScreen
from tressette_desktop.ui.stage.screen import Context, Screen


def open_match(context: Context, with_dealing: bool = False) -> Screen | None:
    """Show the session's current match, or Home if there is none."""
    context.navigator.clear_stage()
    if match := context.session.match:
        return MatchScreen(context, seated(match, context.settings.now), with_dealing=with_dealing)
    context.navigator.go("home")
    return None
