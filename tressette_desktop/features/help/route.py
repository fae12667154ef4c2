"""This route leads to the rules and keys."""

from tressette_desktop.features.help.rules_help import RulesHelp
from tressette_desktop.rules.catalogue import mode_of
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context


def open_help(context: Context, topic: str = "") -> FeltPage:
    """Open the rules of a game or preset: by default the one on the table, or else the preferred one."""
    screen = context.navigator.screen
    rules = screen.match.rules if screen else context.settings.now.rules()
    return RulesHelp(context.stage.view.art, topic or mode_of(rules), context.navigator.key_list)
