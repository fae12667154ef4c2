"""The rules in force at a table: what a game makes of its house rules, in terms that the whole engine shares."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass

from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import ACE_OF_BATONS, Card
from tressette_desktop.rules.options import Option, RuleValue

MAX_PLAYERS = 8
MAX_START = 9999
NO_TARGET = 10**6
"""The target of a match that lasts a fixed number of deals. No total comes near it."""


@dataclass(frozen=True, slots=True)
class Rules:
    """Built by a `Game`. Outside that game's own modules, code reads these fields and never asks which game it is."""

    _: KW_ONLY
    variant: str
    stated: tuple[tuple[str, RuleValue], ...]
    """The house rules as a record states them."""
    players: int = 4
    sides: int = 2
    """How many totals are kept. Seats share one in turn: with two sides, seats 0 and 2."""
    dummy: int | None = None
    """A seat that is nobody's. The one opposite plays its cards."""
    is_clockwise: bool = False
    """Changes only the picture: seats are numbered in playing order."""

    target: int = NO_TARGET
    deals: int = 0
    """The length of the match, unless it is played to the target."""
    is_avoidance: bool = False
    """Whether the fewest points win."""
    eliminates: bool = False
    """Whether the others play on when a seat reaches the target."""
    has_negative_totals: bool = False
    going_out: bool = False
    cappotto_wins: bool = False

    opening_card: Card | None = None
    """Its holder leads to the first deal, and deals the second."""
    signals: tuple[LeadSignal, ...] = ()
    accusi: bool = False
    accusi_need_declaring: bool = False
    accusi_come_in_turn: bool = False
    """At each seat's first turn, unasked, and not as the first trick ends."""
    accusi_need_points: int = 0
    """The card points without which a team's accusi do not count."""
    ace_of_batons: int = 1
    last_trick_thirds: int = 3
    last_trick_takes_fractions: bool = False

    def value_of(self, option: Option) -> RuleValue:
        """For a house rule of this game."""
        return next((value for key, value in self.stated if key == option.key), option.default)

    def to_json(self) -> dict[str, RuleValue]:
        return {"variant": self.variant, **dict(self.stated)}

    @property
    def has_partners(self) -> bool:
        """Whether seats share a total."""
        return self.sides < self.players

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def player_of(self, seat: int) -> int:
        """Who chooses this seat's cards."""
        return (seat + 2) % self.players if seat == self.dummy else seat

    def is_vacant(self, seat: int) -> bool:
        """Return whether nobody sits in this seat, so that another plays its cards."""
        return self.player_of(seat) != seat

    def people_of(self, side: int) -> list[int]:
        return [seat for seat in self.seats_of(side) if not self.is_vacant(seat)]

    def signals_of(self, seat: int) -> tuple[LeadSignal, ...]:
        """One who plays both hands of a side has nobody to tell."""
        return () if self.dummy in self.seats_of(self.side_of(seat)) else self.signals

    def sides_among(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if seat < self.sides]

    @property
    def deal_worth(self) -> int:
        """The card points of a whole deal: 11, or 21 with the heavy ace of batons."""
        return 10 + self.ace_of_batons

    def thirds(self, card: Card) -> int:
        return 3 * self.ace_of_batons if card == ACE_OF_BATONS else card.thirds
