"""What a move sets off, in the order in which the table sees it."""

from tressette_desktop.frozen import frozen
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.tricks import Play


@frozen
class TrickWon:
    seat: int


@frozen
class Draw:
    """A card taken from the stock and shown to everybody."""

    seat: int
    card: Card


DealEvent = Play | TrickWon | Accuso | Draw
