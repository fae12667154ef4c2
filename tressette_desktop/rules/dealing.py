"""Shuffling and dealing. A seed gives the same cards on every computer and in every release."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tressette_desktop.frozen import frozen
from tressette_desktop.refusals import IllegalError
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.house_rules import hand_size, pack_for, stock_size
from tressette_desktop.rules.tricks import next_seat
from tressette_desktop.wording import tr

PACKET = 5
DEAL_NUMBERS = 10**12


@frozen
class Dealt:
    """The cards as dealt: one hand a seat, empty for a seat that is out, and the stock from the top down."""

    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...] = ()
    number: int | None = None
    """The number that gives these cards again, if they came from one."""


def _digest(*parts: object) -> bytes:
    return hashlib.sha256(":".join(map(str, parts)).encode()).digest()


def derive_seed(*parts: object) -> int:
    """A seed that depends on the parts alone and does not reveal them. 48 bits, which any JSON reader keeps exact."""
    return int.from_bytes(_digest(*parts)[:6])


def shuffled(cards: Sequence[Card], seed: int) -> list[Card]:
    # Sorting by a hash is uniform and, unlike random.shuffle, cannot change with Python's version.
    return sorted(cards, key=lambda card: _digest(seed, card.code))


def packets(seats: Sequence[int], dealer: int) -> Iterator[tuple[int, int]]:
    """Yield (seat, number of cards) in dealing order: fives, anticlockwise from the dealer's right."""
    size, seat = hand_size(len(seats)), dealer
    for given in range(0, size, PACKET):
        for _ in seats:
            seat = next_seat(seats, seat)
            yield seat, min(PACKET, size - given)


def deal_cards(players: int, seats: Sequence[int], dealer: int, seed: int) -> Dealt:
    pack = shuffled(pack_for(len(seats)), seed)
    hands: list[tuple[Card, ...]] = [()] * players
    for seat, count in packets(seats, dealer):
        hands[seat] += tuple(pack[:count])
        del pack[:count]
    return Dealt(dealer, tuple(hands), tuple(pack))


def numbered_deal(players: int, seats: Sequence[int], number: int) -> Dealt:
    """The number is the shuffle's seed and also picks the dealer, so it alone gives every seat the same cards again."""
    return replace(deal_cards(players, seats, seats[number % len(seats)], number), number=number)


def number_dealt_by(number: int, seats: Sequence[int], dealer: int) -> int:
    """A deal number next to this one that has this dealer."""
    nearest = number - number % len(seats) + seats.index(dealer)
    return nearest if nearest < DEAL_NUMBERS else nearest - len(seats)


def check_pack(dealt: Dealt, players: int, seats: Sequence[int]) -> None:
    """Refuse anything but the right pack, shared out rightly among the seats still in."""
    if len(dealt.hands) != players:
        raise IllegalError(tr("expected {players} hands, found {found}", players=players, found=len(dealt.hands)))
    for seat, hand in enumerate(dealt.hands):
        expected = hand_size(len(seats)) if seat in seats else 0
        if len(hand) != expected:
            raise IllegalError(
                tr(
                    "seat {seat} should be dealt {expected} cards, not {found}",
                    seat=seat,
                    expected=expected,
                    found=len(hand),
                )
            )
    if len(dealt.stock) != stock_size(len(seats)):
        raise IllegalError(
            tr(
                "the stock should hold {expected} cards, not {found}",
                expected=stock_size(len(seats)),
                found=len(dealt.stock),
            )
        )
    found = Counter(card for cards in (*dealt.hands, dealt.stock) for card in cards)
    pack = Counter(pack_for(len(seats)))
    if found != pack:
        extra, missing = (" ".join(card.code for card in cards) for cards in (found - pack, pack - found))
        raise IllegalError(tr("wrong pack: {extra} too many, {missing} missing", extra=extra, missing=missing))
