"""A zone is a place where cards lie, and its `Faces` tell who can see them."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from tressette_desktop.rules.cards import Card

Cards = tuple[Card | None, ...]
"""None stands for a card whose face cannot be seen."""


class Zone(NamedTuple):
    """A record lists the cards dealt to a zone under its name."""

    name: str
    owner: int | None = None
    place: int = 0
    """The place tells apart an owner's zones of one name."""


class Faces(Enum):
    DOWN = auto()
    TO_OWNER = auto()
    UP = auto()
    TOP_TO_OWNER = auto()
    TOP_UP = auto()

    def seen(self, cards: Iterable[Card | None], zone: Zone, viewer: int) -> Cards:
        """Return the cards, from the top down, as this seat sees them."""
        is_shown = self in (Faces.UP, Faces.TOP_UP) or (self is not Faces.DOWN and viewer == zone.owner)
        is_spread = self in (Faces.UP, Faces.TO_OWNER)
        return tuple(card if is_shown and (is_spread or not depth) else None for depth, card in enumerate(cards))


HAND, WON = "hands", "won"
STOCK = Zone("stock")
"""These cards belong to nobody, and go with the last trick."""
TRICK = Zone("trick")


def hand_of(seat: int) -> Zone:
    return Zone(HAND, seat)


def won_by(seat: int) -> Zone:
    return Zone(WON, seat)
