"""What a move sets off, in the order in which the table sees it."""

from dataclasses import dataclass

from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.tricks import Play


@dataclass(frozen=True, slots=True)
class TrickWon:
    seat: int


@dataclass(frozen=True, slots=True)
class Draw:
    """A card taken from the stock and shown to everybody."""

    seat: int
    card: Card


Event = Play | TrickWon | Accuso | Draw
