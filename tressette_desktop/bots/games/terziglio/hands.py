"""A declarer's rules of thumb: what a hand is worth, what to call, and what to part with. Sets of cards are masks."""

from tressette_desktop.bots.search.core import tables
from tressette_desktop.rules.games.terziglio import Bid

# The card points that a suit brings the declarer: by which of the ace (1), the 2 (2) and the 3 (4) it has, and then by
# its number of other cards. `python -m tests.benchmarks.terziglio fit` gives these and the figures below.
SUIT_POINTS = (
    (0.0, 0.0, 0.04, 0.15, 0.29, 0.36, 0.45, 0.55),
    (-0.05, 0.22, 0.49, 0.72, 0.87, 1.08, 1.29, 1.52),
    (0.24, 0.46, 0.79, 0.94, 1.03, 1.19, 1.38, 1.58),
    (1.29, 1.52, 1.71, 2.01, 2.33, 2.6, 2.82, 3.04),
    (1.43, 1.48, 1.58, 1.65, 1.73, 1.94, 2.3, 2.75),
    (2.32, 2.32, 2.37, 2.44, 2.59, 3.06, 3.66, 4.26),
    (2.41, 2.48, 2.44, 2.58, 3.11, 3.79, 4.51, 5.23),
    (3.05, 3.19, 3.45, 3.87, 4.23, 4.58, 4.94, 5.31),
)
COURT_IN_HAND = 0.04
THIRD_IN_MONTE = 0.12
LEAST_WORTH = {Bid.CHIAMO: 2.5, Bid.SOLO: 6.8, Bid.SOLISSIMO: 8.0}
"""Of the twelve cards dealt."""
LEAST_TO_OUTBID = {Bid.SOLO: 6.0, Bid.SOLISSIMO: 7.7}

_HOLDINGS = [
    SUIT_POINTS[holding >> 7][(holding & 127).bit_count()] + COURT_IN_HAND * (holding & 112).bit_count()
    for holding in range(1024)
]
_THIRDS = [tables.worth(1 << rank) for rank in range(10)]
_SHIFTS = (0, 10, 20, 30)


def worth(hand: int) -> float:
    return _HOLDINGS[hand & 1023] + _HOLDINGS[hand >> 10 & 1023] + _HOLDINGS[hand >> 20 & 1023] + _HOLDINGS[hand >> 30]


def usual_bid(hand: int, standing: Bid | None) -> Bid | None:
    points, limits = worth(hand), LEAST_TO_OUTBID if standing else LEAST_WORTH
    return max((bid for bid, least in limits.items() if points >= least and bid > (standing or 0)), default=None)


def usual_call(hand: int) -> int:
    """The highest card lacking in the suit that gains most by it."""
    tops = (shift + lacking.bit_length() - 1 for shift in _SHIFTS if (lacking := ~hand >> shift & 1023))
    return max(tops, key=lambda card: worth(hand | 1 << card))


def _least_missed(holding: int, third: float) -> tuple[float, int]:
    """What a suit loses by its most spare card, and that card's rank. Of equals it is the lowest."""
    losses = (
        (_HOLDINGS[holding] - _HOLDINGS[holding ^ 1 << rank] - third * _THIRDS[rank], rank)
        for rank in range(10)
        if holding >> rank & 1
    )
    return min(losses, default=(99.0, 0))


_TO_GIVE = [_least_missed(holding, -THIRD_IN_MONTE) for holding in range(1024)]
_TO_DISCARD = [_least_missed(holding, THIRD_IN_MONTE) for holding in range(1024)]


def usual_gift(hand: int) -> int:
    return _most_spare(hand, _TO_GIVE)


def usual_discards(hand: int, count: int) -> list[int]:
    cards = []
    for _ in range(count):
        cards.append(_most_spare(hand, _TO_DISCARD))
        hand ^= 1 << cards[-1]
    return cards


def _most_spare(hand: int, table: list[tuple[float, int]]) -> int:
    (_, rank), shift = min([(table[hand >> shift & 1023], shift) for shift in _SHIFTS])
    return shift + rank
