"""Shuffle and deal. A seed gives the same cards on every computer and in every release."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from itertools import islice

from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.tricks import next_seat
from tressette_desktop.rules.zones import STOCK, Faces, Zone

DEAL_NUMBERS = 10**12


@dataclass(frozen=True, slots=True)
class Pile:
    """A pile is dealt elsewhere than to a hand. Its zone tells the table and the bots what kind it is.

    The seats draw from `STOCK` after each trick. A zone with an owner lies before that seat, which may play from its
    top once it is turned up. Any other zone is set aside, and the bots expect it to go with the last trick.
    """

    zone: Zone
    size: int
    faces: Faces = Faces.DOWN


@dataclass(frozen=True, slots=True)
class DealPlan:
    _: KW_ONLY
    pack: tuple[Card, ...] = PACK
    hand_size: int
    tricks: int
    piles: tuple[Pile, ...] = ()
    at_a_time: int = 5

    @property
    def set_aside(self) -> list[Zone]:
        return [pile.zone for pile in self.piles if pile.zone.owner is None and pile.zone != STOCK]

    @property
    def seat_piles(self) -> list[Zone]:
        return [pile.zone for pile in self.piles if pile.zone.owner is not None]

    def size_of(self, zone: Zone) -> int:
        return sum(pile.size for pile in self.piles if pile.zone == zone)


WITH_A_STOCK = DealPlan(hand_size=10, tricks=20, piles=(Pile(STOCK, 20),))


@dataclass(frozen=True, slots=True)
class Hearsay:
    """This is what a record tells in place of the hands that it leaves out."""

    unknown: frozenset[int]
    """These seats' hands are known only by what they have played and said."""
    accusi: tuple[Accuso, ...] | None = None
    """These are all the seats' accusi, or None if nobody remembers."""
    opener: int | None = None
    """This seat showed the card that decides who leads first."""


@dataclass(frozen=True, slots=True)
class Dealt:
    """These are the cards as dealt. A seat that is out has an empty hand, and a pile is listed from the top down."""

    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    piles: tuple[tuple[Zone, tuple[Card, ...]], ...] = ()
    number: int | None = None
    """This number gives the same cards again. It is None if they did not come from a number."""
    hearsay: Hearsay | None = None
    """With hearsay, each unknown hand is empty here."""

    @property
    def unknown(self) -> frozenset[int]:
        return self.hearsay.unknown if self.hearsay else frozenset()

    def cards_in(self, zone: Zone) -> tuple[Card, ...]:
        return dict(self.piles).get(zone, ())


def _digest(*parts: object) -> bytes:
    return hashlib.sha256(":".join(map(str, parts)).encode()).digest()


def derive_seed(*parts: object) -> int:
    """Hash the parts into a seed that does not reveal them. It has 48 bits, which any JSON reader keeps exact."""
    return int.from_bytes(_digest(*parts)[:6])


def shuffled(cards: Sequence[Card], seed: int) -> list[Card]:
    # Sorting by a hash is uniform and, unlike random.shuffle, cannot change with Python's version.
    return sorted(cards, key=lambda card: _digest(seed, card.code))


def batches(plan: DealPlan, seats: Sequence[int], dealer: int) -> Iterator[tuple[int, int]]:
    """Yield (seat, number of cards) in dealing order, from the seat after the dealer."""
    seat = dealer
    for given in range(0, plan.hand_size, plan.at_a_time):
        for _ in seats:
            seat = next_seat(seats, seat)
            yield seat, min(plan.at_a_time, plan.hand_size - given)


def deal_cards(plan: DealPlan, players: int, seats: Sequence[int], dealer: int, seed: int) -> Dealt:
    pack = iter(shuffled(plan.pack, seed))
    hands: list[tuple[Card, ...]] = [()] * players
    for seat, count in batches(plan, seats, dealer):
        hands[seat] += tuple(islice(pack, count))
    return Dealt(dealer, tuple(hands), tuple((pile.zone, tuple(islice(pack, pile.size))) for pile in plan.piles))


def numbered_deal(plan: DealPlan, players: int, seats: Sequence[int], number: int) -> Dealt:
    """The number is the shuffle's seed and also picks the dealer, so it alone gives every seat the same cards again."""
    return replace(deal_cards(plan, players, seats, seats[number % len(seats)], number), number=number)


def number_dealt_by(number: int, seats: Sequence[int], dealer: int) -> int:
    """Return a deal number next to this one that has this dealer."""
    nearest = number - number % len(seats) + seats.index(dealer)
    return nearest if nearest < DEAL_NUMBERS else nearest - len(seats)


def check_pack(dealt: Dealt, plan: DealPlan, players: int, seats: Sequence[int]) -> None:
    """Refuse anything but the right pack, shared out rightly among the seats still in."""
    if len(dealt.hands) != players:
        raise IllegalError(tr("expected {players} hands, found {found}", players=players, found=len(dealt.hands)))
    if dealt.unknown and plan.piles:
        raise IllegalError(tr("every hand must be given in a game with a stock, a monte or packets"))
    for seat, hand in enumerate(dealt.hands):
        expected = plan.hand_size if seat in seats and seat not in dealt.unknown else 0
        if len(hand) != expected:
            raise IllegalError(
                tr(
                    "seat {seat} should be dealt {expected} cards, not {found}",
                    seat=seat,
                    expected=expected,
                    found=len(hand),
                )
            )
    for zone in dict.fromkeys((*(pile.zone for pile in plan.piles), *dict(dealt.piles))):
        if len(dealt.cards_in(zone)) != plan.size_of(zone):
            raise IllegalError(
                tr(
                    "the {pile} should hold {expected} cards, not {found}",
                    pile=zone.name,
                    expected=plan.size_of(zone),
                    found=len(dealt.cards_in(zone)),
                )
            )
    found = Counter(card for cards in (*dealt.hands, *dict(dealt.piles).values()) for card in cards)
    pack = Counter(plan.pack)
    extra, missing = (" ".join(card.code for card in cards) for cards in (found - pack, pack - found))
    if extra and dealt.unknown:
        raise IllegalError(tr("wrong pack: {extra} too many", extra=extra))
    if extra:
        raise IllegalError(tr("wrong pack: {extra} too many, {missing} missing", extra=extra, missing=missing))
