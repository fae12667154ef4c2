"""The pips."""

from resources.decks.kit.press import Drawing

CARDS: dict[str, Drawing] = {}
