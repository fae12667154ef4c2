"""The casual level: counts the cards and plays by the maxims of the game. It looks no further than this trick."""

from tressette_desktop.bots.decision import Decision, Reason
from tressette_desktop.bots.games.traversone import maxims as avoidance
from tressette_desktop.bots.heuristics import capture
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.bots.heuristics.signals import with_signal
from tressette_desktop.rules.view import SeatView


def choose(view: SeatView) -> Decision:
    legal = view.legal_cards()
    if len(legal) == 1:
        return with_signal(view, legal[0], Reason.ONLY_CARD)
    game = avoidance if view.rules.is_avoidance else capture
    return with_signal(view, *game.choose_card(Outlook(view)))
