"""This route leads to the dialog of numbered deals."""

from tressette_desktop.features.numbered_deal.dialog import NumberedDealDialog
from tressette_desktop.rules.catalogue import rules_from_json
from tressette_desktop.ui.stage.screen import Context


def open_numbered_deal(context: Context) -> None:
    """Offer the deal on the table if it has a number, and otherwise the preferred game."""
    screen, rules, number = context.navigator.screen, context.settings.now.rules(), None
    if screen and (number := screen.deal.dealt.number) is not None:
        rules = rules_from_json(screen.deal.rules.to_json() | {"players": len(screen.deal.seats)})
    dialog = NumberedDealDialog(context.window, rules, number)
    dialog.chosen.connect(lambda number: context.matches.start(rules, number=number))
