"""What a game is: plain Tressette, with a hook wherever a member of the family departs from it.

A game keeps no state. Its hooks read a `DealState`, which may hold every card or only what one seat knows, and say
what happens by yielding events. Each event is noted before the hook goes on. docs/adding-a-game.md walks through one.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.dealing import DealPlan
from tressette_desktop.rules.events import DealEvent, Feat, Secrecy
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import DEALS, GOING_OUT, TARGET, Option, RuleValue
from tressette_desktop.rules.scoring import Award, Haul
from tressette_desktop.rules.state import DealState
from tressette_desktop.rules.tricks import Play, next_seat
from tressette_desktop.rules.view import SeatView

HouseRules = Mapping[str, Any]
"""Every option of a game by its key, checked."""


@dataclass(frozen=True, slots=True)
class Preset:
    """A game under a name of its own, with some house rules set."""

    name: str
    marks: Mapping[str, RuleValue]
    """The house rules by which it is known."""
    customs: Mapping[str, RuleValue]
    """Those that a table may change and still be playing it."""


class Game:
    name: ClassVar[str]
    """The `variant` of a record."""
    options: ClassVar[tuple[Option, ...]]
    presets: ClassVar[tuple[Preset, ...]] = ()
    words: ClassVar[tuple[str, ...]] = ()
    """Those that its players may `Say`."""
    routine: ClassVar[tuple[Say, ...]] = ()
    """Words that are always worth saying, so the window may say them for the player."""
    handled: ClassVar[Mapping[str, int]] = {}
    """Words that are said by handling cards on the table, each with how many of it are settled together."""
    keyed_words: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """Words that close a deal and stand under a key of their own in its record, with what they may be about."""

    # The table.

    def rules(self, common: Rules, house: HouseRules) -> Rules:
        """The rules in force. `common` already has the length of the match and the direction."""
        return common

    def moot(self, house: HouseRules) -> set[str]:
        """The house rules that the others leave no room for. Preferences greys them out."""
        return {TARGET.key, GOING_OUT.key} if house[DEALS.key] else set()

    def plan(self, seats: int) -> DealPlan:
        """How the cards are laid out for this many seats."""
        return DealPlan(hand_size=10, tricks=10)

    def next_dealer(self, deal: DealState, seats: Sequence[int]) -> int:
        if deal.opener and deal.opener.card:
            return deal.opener.seat
        return next_seat(seats, deal.terms.dealer)

    # Decisions. These read only public facts and the cards of the seat in question.

    def question(self, deal: DealState, seat: int) -> Sequence[Say]:
        """The answers among which the seat must choose before play goes on. Seats are asked from eldest."""
        return ()

    def asides(self, deal: DealState, seat: int) -> Sequence[Say]:
        """What the seat may say before the card that it is about to play."""
        return ()

    def why_not(self, deal: DealState, seat: int, say: Say) -> str | None:
        """Why the seat cannot say this now, as far as `deal` knows. It explains, and allows nothing by itself."""
        return None

    def secrecy(self, say: Say) -> Secrecy:
        return Secrecy.PUBLIC

    def card_for(self, view: SeatView, say: Say) -> Card:
        """For one of the `handled` words: the card that the player picks up to say it."""
        return Card.parse(say.about)

    # What happens. An engine request is retold through these, with None for each card that its seat has not seen.

    def begin(self, deal: DealState) -> Iterator[DealEvent]:
        yield from ()

    def after_say(self, deal: DealState, seat: int, say: Say) -> Iterator[DealEvent]:
        yield from ()

    def after_card(self, deal: DealState, play: Play) -> Iterator[DealEvent]:
        """The trick, if this card completed it, has been taken."""
        yield from ()

    def awards(self, haul: Haul) -> tuple[Award, ...]:
        """The scorer. With more than one award, the game must have put the choice as a `question`."""
        achieved = haul.achieved
        is_sweep = achieved is not None and achieved.feat is not Feat.STRAMAZZO
        winner = achieved.side if achieved and is_sweep and haul.terms.rules.cappotto_wins else None
        return (Award(haul.points_by_side, achieved, winner),)
