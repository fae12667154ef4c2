"""This module finds the choices that a seat made in a deal."""

from tressette_desktop.rules.actions import Action, Say
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.rewind import decisions_of


def choices_of(deal: Deal, seat: int) -> dict[int, tuple[Action, ...]]:
    """Map the number of actions before each choice to its action, or to the says that were confirmed together."""
    found: dict[int, tuple[Action, ...]] = {}
    firsts: dict[str, int] = {}
    for count in decisions_of(deal, seat):
        action = deal.actions[count][1]
        is_handful = isinstance(action, Say) and action.word in deal.game.card_words
        first = firsts.setdefault(action.word, count) if isinstance(action, Say) and is_handful else count
        found[first] = (*found.get(first, ()), action)
    return found
