"""These tables go by card and by holding. They need no special instruction, so every compiler makes them fast."""

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
from tressette_desktop.rules.cards import PACK

# No comprehensions at module level: Cython 3.3 miscounts references to None in them, and Python 3.11 aborts at exit.
SUIT = [0] * 40
RANK = [0] * 40
THIRDS = [0] * 40
COUNT = [0] * 1024
LOWEST = [0] * 1024
HIGHEST = [0] * 1024
WORTH = [0] * 1024
TOP = [0] * 11264  # TOP[holding * 11 + n] is the holding's n highest cards.
CHEAPEST = [0] * 11264  # CHEAPEST[holding * 11 + n] is the thirds in the holding's n least valuable cards.
ORDER = [0] * 1024
"""ORDER maps two sets of five ranks to a 1 and then, for each card from the top, whether it is in the first set."""
SUITS_OF = [0] * 16  # SUITS_OF maps a set of suits, a bit each, to their cards.
KIND = [0, 0, 0, 0, 1, 1, 1, 2, 3, 4]  # KIND maps a rank to blank, court, ace, 2 or 3.

EVERY_SUIT = 0x40100401  # The lowest card of each suit.
BLANKS = EVERY_SUIT * codes.BLANK_BITS
FIGURES = EVERY_SUIT * 0b1101110000  # The cards worth one third.
ACES = EVERY_SUIT * codes.ACE_BIT
THREES = EVERY_SUIT * 0b1000000000
ACCUSI = [0] * 7  # Each accuso is made of the honours of one suit, or the aces, 2s or 3s.


def _fill() -> None:
    for card in PACK:
        SUIT[card], RANK[card], THIRDS[card] = card.suit, card.rank, card.thirds
    for holding in range(1, 1024):
        COUNT[holding] = COUNT[holding >> 1] + (holding & 1)
        LOWEST[holding] = 0 if holding & 1 else LOWEST[holding >> 1] + 1
        HIGHEST[holding] = 0 if holding == 1 else HIGHEST[holding >> 1] + 1
        WORTH[holding] = WORTH[holding & holding - 1] + THIRDS[LOWEST[holding]]
        highest = 1 << HIGHEST[holding]
        cheapest = LOWEST[holding & ~codes.ACE_BIT] if holding != codes.ACE_BIT else codes.ACE
        for n in range(1, 11):
            TOP[holding * 11 + n] = highest | TOP[(holding - highest) * 11 + n - 1]
            CHEAPEST[holding * 11 + n] = THIRDS[cheapest] + CHEAPEST[(holding - (1 << cheapest)) * 11 + n - 1]
    for suits in range(1, 16):
        SUITS_OF[suits] = SUITS_OF[suits & suits - 1] + native.in_suit(codes.WHOLE_SUIT, LOWEST[suits])
    for suit in range(4):
        ACCUSI[suit] = native.in_suit(codes.HONOUR_BITS, suit)
    for rank in range(3):
        ACCUSI[4 + rank] = ACES << rank
    for both in range(1024):
        ORDER[both] = 1
        for rank in range(4, -1, -1):
            if (both >> 5 | both) >> rank & 1:
                ORDER[both] = 2 * ORDER[both] + (both >> 5 + rank & 1)


_fill()


def count(cards: int) -> int:
    return COUNT[cards & 1023] + COUNT[cards >> 10 & 1023] + COUNT[cards >> 20 & 1023] + COUNT[cards >> 30]


def worth(cards: int) -> int:
    """Return the thirds in a set of cards."""
    return WORTH[cards & 1023] + WORTH[cards >> 10 & 1023] + WORTH[cards >> 20 & 1023] + WORTH[cards >> 30]


def pattern(mine: int, others: int, from_bottom: bool) -> int:
    """Encode how two holdings interleave, as in `ORDER`, for the eight highest cards or the eight lowest."""
    low = ORDER[(mine & 31) << 5 | others & 31]
    order = (ORDER[mine & 992 | others >> 5] - 1 << HIGHEST[low]) + low
    extra = max(COUNT[mine | others] - 8, 0)
    return order & 255 | 256 if from_bottom and extra else order >> extra


def distinct(mine: int, others: int) -> int:
    """Return the lowest of each run of `mine` that are worth the same and have none of `others` between them."""
    # Adding carries each card upward through the absent ranks to the next card in play, in all four suits at once.
    absent = ~(mine | others)
    blanks = ((mine & BLANKS) * 2 + (absent & BLANKS)) & BLANKS
    figures = ((mine & FIGURES & ~THREES) * 2 + (absent & (FIGURES | ACES))) & FIGURES
    return mine & ~(blanks | figures)
