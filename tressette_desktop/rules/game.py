"""A game is plain Tressette, with a hook wherever a member of the family departs from it.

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
from tressette_desktop.rules.holdings import Holding
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import DEALS, GOING_OUT, TARGET, Option, RuleValue
from tressette_desktop.rules.scoring import Award, Haul
from tressette_desktop.rules.state import DealState
from tressette_desktop.rules.tricks import Play, next_seat
from tressette_desktop.rules.view import SeatView

HouseRules = Mapping[str, Any]
"""The house rules map each option's key to its checked value."""


@dataclass(frozen=True, slots=True)
class Preset:
    """A preset is a game under a name of its own, with some house rules set."""

    name: str
    marks: Mapping[str, RuleValue]
    """These house rules define the preset."""
    customs: Mapping[str, RuleValue]
    """These house rules are its defaults, which a table may change."""
    switch: str = ""
    """This house rule alone turns the game into the preset, so the player chooses the preset instead."""


class Game:
    name: ClassVar[str]
    """A record stores the name as its `variant`."""
    options: ClassVar[tuple[Option, ...]]
    presets: ClassVar[tuple[Preset, ...]] = ()
    words: ClassVar[tuple[str, ...]] = ()
    routine: ClassVar[tuple[Say, ...]] = ()
    """These words are always worth saying, so the window may say them for the player."""
    card_words: ClassVar[Mapping[str, int]] = {}
    """Each word that is chosen by clicking cards maps to the number of cards confirmed at once."""
    keyed_words: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """Each word that ends a deal, and has its own key in the record, maps to what it may be about."""
    hand_that_says: ClassVar[Mapping[Say, tuple[Holding, ...]]] = {}
    """Each word that only some hands are asked for, before the first card, maps to what such a hand holds."""

    # The table.

    def rules(self, common: Rules, house: HouseRules) -> Rules:
        """Return the rules in force. `common` already has the length of the match and the direction."""
        return common

    def inactive_options(self, house: HouseRules) -> set[str]:
        """Return the keys of the house rules that have no effect, given the others. Preferences greys them out."""
        return {TARGET.key, GOING_OUT.key} if house[DEALS.key] else set()

    def plan(self, seats: int) -> DealPlan:
        return DealPlan(hand_size=10, tricks=10)

    def next_dealer(self, deal: DealState, seats: Sequence[int]) -> int:
        if deal.opener and deal.opener.card:
            return deal.opener.seat
        return next_seat(seats, deal.terms.dealer)

    def turned_rules(self, rules: Rules, seat: int) -> HouseRules:
        """Return the house rules that name a seat, as they are once this seat has become seat 0."""
        return {}

    # Decisions. These read only public facts and the cards of the seat in question.

    def question(self, deal: DealState, seat: int) -> Sequence[Say]:
        """Return the answers among which the seat must choose before play goes on. Seats are asked from eldest."""
        return ()

    def asides(self, deal: DealState, seat: int) -> Sequence[Say]:
        """Return what the seat may say before the card that it is about to play."""
        return ()

    def why_not(self, deal: DealState, seat: int, say: Say) -> str | None:
        """Explain why the seat cannot say this now. Returning None does not make it legal."""
        return None

    def secrecy(self, say: Say) -> Secrecy:
        return Secrecy.PUBLIC

    def card_for(self, view: SeatView, say: Say) -> Card:
        """Return the card that the player clicks to say one of the `card_words`."""
        return Card.parse(say.about)

    # What happens. An engine request is retold through these, with None for each card that its seat has not seen.

    def begin(self, deal: DealState) -> Iterator[DealEvent]:
        yield from ()

    def after_say(self, deal: DealState, seat: int, say: Say) -> Iterator[DealEvent]:
        yield from ()

    def after_card(self, deal: DealState, play: Play) -> Iterator[DealEvent]:
        """Yield what follows a card. If the card completed a trick, that has already been taken."""
        yield from ()

    def awards(self, haul: Haul) -> tuple[Award, ...]:
        """Score a deal. If there are several awards, the game must have put the choice as a `question`."""
        achieved = haul.achieved
        is_sweep = achieved is not None and achieved.feat is not Feat.STRAMAZZO
        winner = achieved.side if achieved and is_sweep and haul.terms.rules.cappotto_wins else None
        return (Award(haul.points_by_side, achieved, winner),)
