"""Events tell all that happens in a deal, and `seen_by` tells what one seat learns of them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.actions import MASK, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.zones import Cards, Faces, Zone


@dataclass(frozen=True, slots=True)
class Laid:
    """The zone now holds these cards, lying this way."""

    zone: Zone
    cards: Cards
    faces: Faces


@dataclass(frozen=True, slots=True)
class Opens:
    """This seat leads to the first trick, perhaps because it has shown a card."""

    seat: int
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class TrickWon:
    seat: int


@dataclass(frozen=True, slots=True)
class Transfer:
    """A card goes from one zone to another for this seat. Unless that is secret, everybody sees which."""

    seat: int
    card: Card | None
    source: Zone
    target: Zone
    is_secret: bool = False


class Secrecy(Enum):
    PUBLIC = auto()
    MASKED = auto()
    """The others hear the word, but not what it is about."""
    SECRET = auto()
    """The others never learn that anything was decided."""


@dataclass(frozen=True, slots=True)
class Said:
    seat: int
    say: Say
    secrecy: Secrecy = Secrecy.PUBLIC


@dataclass(frozen=True, slots=True)
class Teamed:
    """The teams become known. Each seat's team is numbered by its first seat."""

    teams: tuple[int, ...]
    witness: int | None = None
    """If there is a witness, only that seat knows."""


@dataclass(frozen=True, slots=True)
class Called:
    """Whoever holds the card is this seat's partner."""

    seat: int
    card: Card
    proven: tuple[Card, ...] = ()
    """The seat must hold these cards to be allowed this call."""


def teams_of(seats: Sequence[int], together: Collection[int]) -> tuple[int, ...]:
    """Return each seat's team when `together` play against the rest."""
    return tuple(min(other for other in seats if (other in together) == (seat in together)) for seat in seats)


@dataclass(frozen=True, slots=True)
class ThrownIn:
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class WentOut:
    side: int


class Feat(StrEnum):
    CAPPOTTO = "cappotto"
    CAPPOTTONE = "cappottone"
    STRAMAZZO = "stramazzo"
    SOLA = "sola"


@dataclass(frozen=True, slots=True)
class Achieved:
    side: int
    feat: Feat
    allies: tuple[int, ...] = ()
    """These other sides share the feat, where each seat has a total of its own."""

    @property
    def sides(self) -> tuple[int, ...]:
        return self.side, *self.allies


DealEvent = Laid | Opens | Play | TrickWon | Accuso | Transfer | Said | Teamed | Called | ThrownIn | WentOut | Achieved


def seen_by(viewer: int, events: Iterable[DealEvent]) -> Iterator[DealEvent]:
    """Filter the events to what one seat may know. Its view, its bot and the table learn of the deal only so."""
    for event in events:
        if isinstance(event, Laid):
            yield Laid(event.zone, event.faces.seen(event.cards, event.zone, viewer), event.faces)
        elif isinstance(event, Transfer) and event.is_secret and event.seat != viewer:
            yield replace(event, card=None)
        elif isinstance(event, Said) and event.secrecy is not Secrecy.PUBLIC and event.seat != viewer:
            if event.secrecy is Secrecy.MASKED:
                yield replace(event, say=Say(event.say.word, MASK))
        elif not isinstance(event, Teamed) or event.witness in (None, viewer):
            yield event
