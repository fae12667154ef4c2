"""The knights."""

from collections.abc import Callable

from resources.decks.kit.plate import Plate

from . import knight_of_batons, knight_of_coins, knight_of_cups, knight_of_swords

CARDS: dict[str, Callable[[Plate], None]] = {
    "Cd": knight_of_coins.draw,
    "Cc": knight_of_cups.draw,
    "Cs": knight_of_swords.draw,
    "Cb": knight_of_batons.draw,
}
