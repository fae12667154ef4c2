"""The aces, the numbered cards and the back."""

from collections.abc import Callable

from resources.decks.kit.plate import Plate

from . import ace_of_batons, ace_of_coins, ace_of_cups, ace_of_swords, back, batons, coins, cups, swords

CARDS: dict[str, Callable[[Plate], None]] = {
    "Ad": ace_of_coins.draw,
    "Ac": ace_of_cups.draw,
    "As": ace_of_swords.draw,
    "Ab": ace_of_batons.draw,
    **coins.CARDS,
    **cups.CARDS,
    **swords.CARDS,
    **batons.CARDS,
    "back": back.draw,
}
