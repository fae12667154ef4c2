"""A game turns its house rules into `Rules`, which all other code reads."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass

from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import ACE_OF_BATONS, THIRDS_PER_POINT, Card
from tressette_desktop.rules.options import Option, RuleValue

MAX_PLAYERS = 8
MAX_START = 9999
NO_TARGET = 10**6
"""A match of a fixed number of deals has this target, which no total comes near."""


@dataclass(frozen=True, slots=True)
class Rules:
    """A `Game` builds the rules. Code outside that game's modules reads these fields, and never asks which it is."""

    _: KW_ONLY
    variant: str
    stated: tuple[tuple[str, RuleValue], ...]
    players: int = 4
    sides: int = 2
    """So many totals are kept. Seats share them in turn: with two sides, seats 0 and 2 share one."""
    dummy: int | None = None
    """Nobody sits in this seat. The seat opposite plays its cards."""
    is_clockwise: bool = False
    """The direction changes only how the table is drawn, because seats are numbered in playing order."""

    target: int = NO_TARGET
    deals: int = 0
    """The match lasts so many deals. With 0, it is played to the target."""
    is_avoidance: bool = False
    eliminates: bool = False
    """If true, the others play on when a seat reaches the target."""
    has_negative_totals: bool = False
    going_out: bool = False
    cappotto_wins: bool = False

    opening_card: Card | None = None
    """The holder of this card leads in the first deal, and deals the second."""
    signals: tuple[LeadSignal, ...] = ()
    accusi: bool = False
    accusi_need_declaring: bool = False
    accusi_come_in_turn: bool = False
    """If true, a seat's accusi are announced at its first turn, and not when the first trick ends."""
    accusi_need_points: int = 0
    """A team's accusi count only if it takes so many card points."""
    ace_of_batons: int = 1
    last_trick_thirds: int = THIRDS_PER_POINT
    last_trick_takes_fractions: bool = False

    def value_of(self, option: Option) -> RuleValue:
        return next((value for key, value in self.stated if key == option.key), option.default)

    def to_json(self) -> dict[str, RuleValue]:
        return {"variant": self.variant, **dict(self.stated)}

    @property
    def has_partners(self) -> bool:
        return self.sides < self.players

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def player_of(self, seat: int) -> int:
        """Return the seat that chooses this seat's cards."""
        return (seat + 2) % self.players if seat == self.dummy else seat

    def is_vacant(self, seat: int) -> bool:
        """Return whether nobody sits in this seat, so that another plays its cards."""
        return self.player_of(seat) != seat

    def people_of(self, side: int) -> list[int]:
        return [seat for seat in self.seats_of(side) if not self.is_vacant(seat)]

    def signals_of(self, seat: int) -> tuple[LeadSignal, ...]:
        """Return the signals that the seat may give. One who plays both hands of a side has nobody to tell."""
        return () if self.dummy in self.seats_of(self.side_of(seat)) else self.signals

    def sides_among(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if seat < self.sides]

    @property
    def deal_worth(self) -> int:
        """Return the card points of a whole deal: 11, or 21 with the heavy ace of batons."""
        return 10 + self.ace_of_batons

    def thirds(self, card: Card) -> int:
        return THIRDS_PER_POINT * self.ace_of_batons if card == ACE_OF_BATONS else card.thirds
