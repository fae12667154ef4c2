"""Accusi are the scoring combinations of a hand."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from tressette_desktop.base.json_input import expect
from tressette_desktop.base.refusals import IllegalError, at, quoted
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import Card, Rank, Suit

TOP_RANKS = (Rank.ACE, Rank.TWO, Rank.THREE)
SMALLEST_ACCUSO = 3
ACCUSO_GROUPS = (
    *(tuple(Card.of(rank, suit) for rank in TOP_RANKS) for suit in Suit),
    *(tuple(Card.of(rank, suit) for suit in Suit) for rank in TOP_RANKS),
)


@dataclass(frozen=True, slots=True)
class Accuso:
    """An accuso is three or four aces, 2s or 3s, or the A-2-3 of one suit. Announcing it makes its cards public."""

    seat: int
    cards: tuple[Card, ...]

    @property
    def points(self) -> int:
        return len(self.cards)

    @property
    def is_napoletana(self) -> bool:
        return self.cards[0].suit is self.cards[1].suit

    @property
    def missing_suit(self) -> Suit | None:
        missing = set(Suit) - {card.suit for card in self.cards}
        return missing.pop() if len(missing) == 1 else None


def points_of_team(accusi: Iterable[Accuso], teams: Sequence[int], team: int) -> int:
    return sum(accuso.points for accuso in accusi if teams[accuso.seat] == team)


def find_accusi(seat: int, hand: Collection[Card]) -> list[Accuso]:
    held = (tuple(card for card in group if card in hand) for group in ACCUSO_GROUPS)
    return [Accuso(seat, cards) for cards in held if len(cards) >= SMALLEST_ACCUSO]


def accuso_to_json(accuso: Accuso) -> dict[str, Any]:
    return {"seat": accuso.seat, "cards": [card.code for card in accuso.cards]}


def accuso_from_json(value: object, seats: Sequence[int]) -> Accuso:
    fields = expect(value, dict)
    with at("seat"):
        if (seat := expect(fields.get("seat"), int)) not in seats:
            choices = ", ".join(map(str, seats))
            raise IllegalError(
                tr("expected one of the seats {seats}, found {value}", seats=choices, value=quoted(seat))
            )
    with at("cards"):
        cards = tuple(sorted(map(Card.parse, expect(fields.get("cards"), list))))
    if Accuso(seat, cards) not in find_accusi(seat, set(cards)):
        raise IllegalError(tr("{value} is not an accuso", value=quoted([card.code for card in cards])))
    return Accuso(seat, cards)
