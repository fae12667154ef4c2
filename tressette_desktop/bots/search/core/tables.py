"""Look-up tables by card and by holding. They need no special instruction, so every compiler makes them fast."""

from tressette_desktop.rules.cards import PACK

SUIT = [int(card.suit) for card in PACK]
RANK = [int(card.rank) for card in PACK]
THIRDS = [card.thirds for card in PACK]

COUNT = [holding.bit_count() for holding in range(1024)]
LOWEST = [max((holding & -holding).bit_length() - 1, 0) for holding in range(1024)]
HIGHEST = [max(holding.bit_length() - 1, 0) for holding in range(1024)]
WORTH = [sum([PACK[rank].thirds for rank in range(10) if holding >> rank & 1]) for holding in range(1024)]


def count(cards: int) -> int:
    return COUNT[cards & 1023] + COUNT[cards >> 10 & 1023] + COUNT[cards >> 20 & 1023] + COUNT[cards >> 30]


def distinct(mine: int, others: int) -> int:
    """The lowest of each run of `mine` that are worth the same and have none of `others` between them."""
    # Adding carries each card upward through the absent ranks to the next card in play.
    absent = ~(mine | others)
    blanks = (((mine & 7) << 1) + (absent & 15)) & mine & 15
    figures = (((mine & 0x170) << 1) + (absent & 0x3F0)) & mine & 0x370
    return mine & ~(blanks | figures)
