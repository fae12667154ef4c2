"""The casual level."""

from tressette_desktop.bots.decision import Decision, Reason
from tressette_desktop.rules.tricks import Move
from tressette_desktop.rules.view import SeatView


def choose(view: SeatView, seed: int) -> Decision:
    return Decision(Move(min(view.legal_cards(), key=lambda card: card.rank)), Reason.RULE_OF_THUMB)
