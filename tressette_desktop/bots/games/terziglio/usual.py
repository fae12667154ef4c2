"""These rules of thumb value a declarer's hand, and choose what to call and to part with. Sets of cards are masks."""

from functools import cache

from tressette_desktop.bots.core import tables
from tressette_desktop.bots.core.codes import ACE, COURT_BITS, LOW_BITS, PACK_SIZE, RANKS, WHOLE_SUIT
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
"""Each bid needs so much worth in the twelve cards dealt."""
LEAST_TO_OUTBID = {Bid.SOLO: 4.8, Bid.SOLISSIMO: 6.5}

_THIRDS = [tables.worth(1 << rank) for rank in range(RANKS)]
_SHIFTS = range(0, PACK_SIZE, RANKS)


@cache
def _holding_worth(holding: int) -> float:
    courts = (holding & COURT_BITS).bit_count()
    return SUIT_POINTS[holding >> ACE][(holding & LOW_BITS).bit_count()] + COURT_IN_HAND * courts


def worth(hand: int) -> float:
    first, second, third, fourth = [_holding_worth(hand >> shift & WHOLE_SUIT) for shift in _SHIFTS]
    return first + second + third + fourth


def bid(hand: int, standing: Bid | None) -> Bid | None:
    points, limits = worth(hand), LEAST_TO_OUTBID if standing else LEAST_WORTH
    return max((bid for bid, least in limits.items() if points >= least and bid > (standing or 0)), default=None)


def call(hand: int) -> int:
    """Call the highest card lacking in the suit that gains most by it."""
    tops = (shift + lacking.bit_length() - 1 for shift in _SHIFTS if (lacking := ~hand >> shift & WHOLE_SUIT))
    return max(tops, key=lambda card: worth(hand | 1 << card))


@cache
def _least_missed(holding: int, third: float) -> tuple[float, int]:
    """Return what a suit loses by its most spare card, and that card's rank. Of equals it is the lowest."""
    losses = (
        (_holding_worth(holding) - _holding_worth(holding ^ 1 << rank) - third * _THIRDS[rank], rank)
        for rank in range(RANKS)
        if holding >> rank & 1
    )
    return min(losses, default=(99.0, 0))


def gift(hand: int) -> int:
    return _most_spare(hand, -THIRD_IN_MONTE)


def discards(hand: int, count: int) -> list[int]:
    cards = []
    for _ in range(count):
        cards.append(_most_spare(hand, THIRD_IN_MONTE))
        hand ^= 1 << cards[-1]
    return cards


def _most_spare(hand: int, third: float) -> int:
    (_, rank), shift = min([(_least_missed(hand >> shift & WHOLE_SUIT, third), shift) for shift in _SHIFTS])
    return shift + rank
