"""Accusi are the scoring combinations of a hand."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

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
