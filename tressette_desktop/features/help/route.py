"""This route leads to the rules and keys."""

from tressette_desktop.features.help.key_page import KeyList
from tressette_desktop.features.help.rules_help import RulesHelp
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Context


def open_help(context: Context, key_list: KeyList) -> Dialog:
    """Open the rules of the game on the table, or else of the preferred one."""
    screen = context.navigator.screen
    rules = screen.match.rules if screen else context.settings.now.rules()
    return RulesHelp(context.window, context.stage.view.art.deck, rules.variant, key_list)
