"""What a game is: plain Tressette, with a hook wherever a member of the family departs from it.

A game keeps no state. Its hooks read a `DealState`, which may hold every card or only what one seat knows, and say
what happens by yielding events. Each event is noted before the hook goes on. docs/adding-a-game.md walks through one.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from tressette_desktop.frozen import frozen
from tressette_desktop.rules.accusi import find_accusi
from tressette_desktop.rules.actions import LeadSignal, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.dealing import DealPlan
from tressette_desktop.rules.events import Achieved, DealEvent, Feat, Opens, Secrecy, Transfer, WentOut
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import DEALS, GOING_OUT, TARGET, Option, RuleValue
from tressette_desktop.rules.scoring import Award, Haul, can_go_out
from tressette_desktop.rules.state import DealState
from tressette_desktop.rules.tricks import Play, next_seat
from tressette_desktop.rules.zones import STOCK, Zone, hand_of

HouseRules = Mapping[str, Any]
"""Every option of a game by its key, checked."""


@frozen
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

    def player_of(self, deal: DealState, seat: int) -> int:
        """Who chooses this seat's cards."""
        return seat

    def cards_within_reach(self, deal: DealState, seat: int) -> list[Card]:
        """Those that the seat plays from, and must follow suit from."""
        return deal.hand(seat)

    def signals(self, deal: DealState, seat: int) -> tuple[LeadSignal, ...]:
        return deal.rules.signals

    # What happens.

    def begin(self, deal: DealState) -> Iterator[DealEvent]:
        card = deal.rules.opening_card
        if card and not deal.terms.deals_played:
            yield Opens(next(seat for seat in deal.seats if card in deal.hand(seat)), card)

    def after_say(self, deal: DealState, seat: int, say: Say) -> Iterator[DealEvent]:
        yield from ()

    def after_card(self, deal: DealState, play: Play) -> Iterator[DealEvent]:
        """The trick, if this card completed it, has been taken."""
        rules, winner = deal.rules, deal.turn
        if deal.trick:
            return
        if len(deal.tricks) == 1 and rules.accusi and not rules.accusi_need_declaring:
            for first in deal.tricks[0]:
                yield from find_accusi(first.seat, [first.card, *deal.hand(first.seat)])
        if deal.zones.get(STOCK):
            for seat in (winner, next_seat(deal.seats, winner)):
                yield from take_into_hand(deal, seat, STOCK)
        if rules.going_out and deal.has_cards_to_play:
            side, team = rules.side_of(winner), deal.teams[winner]
            if can_go_out(rules, deal.terms.totals[side], deal.accusi_points(team), deal.thirds(team)):
                yield WentOut(side)

    def awards(self, haul: Haul) -> tuple[Award, ...]:
        """The scorer. With more than one award, the game must have put the choice as a `question`."""
        rules, sweeper = haul.terms.rules, haul.sweeper
        if sweeper is not None:
            feat = Feat.CAPPOTTONE if rules.has_partners and len(haul.takers) == 1 else Feat.CAPPOTTO
            return (Award(haul.points_by_side, Achieved(sweeper, feat), sweeper if rules.cappotto_wins else None),)
        if haul.is_complete and rules.deal_worth in haul.points:
            return (Award(haul.points_by_side, Achieved(haul.points.index(rules.deal_worth), Feat.STRAMAZZO)),)
        return (Award(haul.points_by_side),)


def take_into_hand(deal: DealState, seat: int, zone: Zone) -> Iterator[DealEvent]:
    """The top card is shown and taken, and scores each combination that it completes."""
    card = deal.zones[zone][0]
    yield Transfer(seat, card, zone, hand_of(seat))
    if deal.rules.accusi:
        yield from (accuso for accuso in find_accusi(seat, deal.hand(seat)) if card in accuso.cards)
