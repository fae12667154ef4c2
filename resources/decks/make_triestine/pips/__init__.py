"""The numeral cards, the aces and the back."""

from functools import partial

from resources.decks.kit.press import Drawing

from .ace_of_batons import ace_of_batons
from .ace_of_coins import ace_of_coins
from .ace_of_cups import ace_of_cups
from .ace_of_swords import ace_of_swords
from .back import back
from .batons import batons
from .rows import coins, cups
from .swords import swords

_SUITS = {"d": coins, "c": cups, "s": swords, "b": batons}

CARDS: dict[str, Drawing] = {
    **{f"{count}{suit}": partial(draw, count=count) for suit, draw in _SUITS.items() for count in range(2, 8)},
    "Ad": ace_of_coins,
    "Ac": ace_of_cups,
    "As": ace_of_swords,
    "Ab": ace_of_batons,
    "back": back,
}
