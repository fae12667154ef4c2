"""This rule keeps points for whoever is winning the match, as far as the hand can afford to."""

from collections.abc import Callable

from tressette_desktop.bots.core.pressure import Pressure
from tressette_desktop.bots.games.traversone.costs import dangers_after
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.rules.cards import Card

FEWEST_TRICKS = 4  # With fewer left, another chance to throw a card may never come.
CLEAR_GAIN = 0.5  # In thirds.


def pressing_card(
    outlook: Outlook, cards: list[Card], usual: Card, find_pressure: Callable[[], Pressure | None]
) -> Card | None:
    """Return one of these losing cards that suits the match score better than the usual one, if there is one."""
    view, best, thirds = outlook.view, outlook.best, outlook.rules.thirds
    if best is None or outlook.tricks_left < FEWEST_TRICKS or len(set(map(thirds, cards))) == 1:
        return None
    if not (pressure := find_pressure()):
        return None
    giver, taker = view.seats.index(view.seat), view.seats.index(best.seat)
    # A third that we take ourselves costs more than a third of lead, since the rivals are also spared it.
    scale = 3 * (len(view.seats) - 1) / len(view.seats)
    if outlook.can_be_beaten(best.card, outlook.yet_to_play):
        scale /= 2
    dangers = dangers_after(outlook, cards)

    def gain(card: Card) -> float:
        favour = pressure.favour(giver, taker, thirds(card)) - pressure.favour(giver, taker, thirds(usual))
        return scale * favour - max(dangers[card] - dangers[usual], 0.0)

    card = max(cards, key=lambda card: (gain(card), -dangers[card]))
    return card if gain(card) > CLEAR_GAIN else None
