"""Home and a game's page both offer to go on with the player's match."""

from PySide6.QtWidgets import QPushButton

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.games.catalogue import match_title, progress_text
from tressette_desktop.ui.kit.widgets import button
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.texts.occasions import occasion_title


def continue_button(context: Context, role: str = "primary") -> QPushButton | None:
    """Return None if no match is under way."""
    if (match := context.matches.unfinished) is None:
        return None
    title = occasion_title(match) or match_title(match.rules)
    facts = f"{title} · {progress_text(match.rules, match.deal.terms.deals_played + 1)}"
    made = button(f"{tr('Continue My Match')}   ·   {facts}", context.navigator.return_to_match, role)
    made.setObjectName("continue")
    made.setAccessibleName(tr("Continue My Match"))
    made.setAccessibleDescription(facts)
    return made
