"""The knaves and kings."""

from collections.abc import Callable

from resources.decks.kit.plate import Plate

from . import (
    king_of_batons,
    king_of_coins,
    king_of_cups,
    king_of_swords,
    knave_of_batons,
    knave_of_coins,
    knave_of_cups,
    knave_of_swords,
)

CARDS: dict[str, Callable[[Plate], None]] = {
    "Fd": knave_of_coins.draw,
    "Fc": knave_of_cups.draw,
    "Fs": knave_of_swords.draw,
    "Fb": knave_of_batons.draw,
    "Rd": king_of_coins.draw,
    "Rc": king_of_cups.draw,
    "Rs": king_of_swords.draw,
    "Rb": king_of_batons.draw,
}
