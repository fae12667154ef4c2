"""A declarer's rules of thumb: what a hand is worth, what to call, and what to part with. Sets of cards are masks."""

from tressette_desktop.bots.search.core import tables
from tressette_desktop.rules.games.terziglio import Bid

# The card points that a suit brings the declarer: by which of the ace (1), the 2 (2) and the 3 (4) it has, and then by
# its number of other cards. `python -m tests.benchmarks.terziglio fit` gives these and the figures below.
SUIT_POINTS = (
    (-0.41, -0.32, -0.29, -0.41, -0.42, -0.45, -0.38, -0.31),
    (-0.03, 0.11, 0.18, 0.17, 0.11, 0.12, 0.12, 0.11),
    (0.26, 0.36, 0.3, 0.31, 0.26, 0.31, 0.39, 0.5),
    (0.92, 0.98, 1.09, 1.28, 1.5, 1.66, 1.82, 1.98),
    (1.32, 1.28, 1.31, 1.28, 1.35, 1.49, 1.71, 1.98),
    (2.01, 1.97, 1.91, 1.86, 1.88, 2.07, 2.45, 2.86),
    (2.41, 2.1, 2.05, 2.16, 2.47, 3.03, 3.61, 4.17),
    (2.95, 2.88, 3.01, 3.24, 3.5, 3.8, 4.06, 4.32),
)
COURT_IN_HAND = 0.11
THIRD_IN_MONTE = 0.19
LEAST_WORTH = {Bid.CHIAMO: 1.5, Bid.SOLO: 5.8, Bid.SOLISSIMO: 6.7}
"""Of the twelve cards dealt."""
LEAST_TO_OUTBID = {Bid.SOLO: 4.8, Bid.SOLISSIMO: 6.5}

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
