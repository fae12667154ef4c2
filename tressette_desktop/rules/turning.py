"""Turn the table, so that a match is told from another seat."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from tressette_desktop.rules.catalogue import game_of, rules_from_json
from tressette_desktop.rules.dealing import Dealt, Hearsay
from tressette_desktop.rules.record import MatchRecord

T = TypeVar("T")


def turned(by_seat: Sequence[T], seat: int) -> tuple[T, ...]:
    """Renumber what is listed by seat, or by side, so that this seat's comes first."""
    return tuple(by_seat[(place + seat) % len(by_seat)] for place in range(len(by_seat)))


def turned_record(record: MatchRecord, seat: int) -> MatchRecord:
    """Return the same play with this seat, which must not be vacant, as seat 0. The notes stay as they are."""
    if not seat:
        return record
    rules = rules_from_json(record.rules.to_json() | dict(game_of(record.rules).turned_rules(record.rules, seat)))
    deals = tuple(replace(deal, dealt=_turned_cards(deal.dealt, seat)) for deal in record.deals)
    return replace(record, rules=rules, start=turned(record.start, seat), deals=deals)


def _turned_cards(dealt: Dealt, seat: int) -> Dealt:
    players = len(dealt.hands)
    piles = [
        (zone if zone.owner is None else zone._replace(owner=(zone.owner - seat) % players), cards)
        for zone, cards in dealt.piles
    ]
    piles.sort(key=lambda pile: pile[0].owner or 0)
    hearsay = _turned_hearsay(dealt.hearsay, seat, players) if dealt.hearsay else None
    return Dealt((dealt.dealer - seat) % players, turned(dealt.hands, seat), tuple(piles), hearsay=hearsay)


def _turned_hearsay(told: Hearsay, seat: int, players: int) -> Hearsay:
    return Hearsay(
        frozenset((each - seat) % players for each in told.unknown),
        told.accusi and tuple(replace(each, seat=(each.seat - seat) % players) for each in told.accusi),
        None if told.opener is None else (told.opener - seat) % players,
    )
