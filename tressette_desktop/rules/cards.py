"""The Italian pack has forty cards: ten ranks in each of four suits."""

from collections.abc import Iterable
from enum import IntEnum

from tressette_desktop.base.refusals import UnreadableError, quoted
from tressette_desktop.base.wording import tr

THIRDS_PER_POINT = 3
_SUIT_SIZE = 10


class _Numbered(IntEnum):
    def __bool__(self) -> bool:
        """Coins and the 4 are numbered 0, which `if suit:` must not take for none."""
        return True


class Suit(_Numbered):
    COINS = 0
    CUPS = 1
    SWORDS = 2
    BATONS = 3

    @property
    def letter(self) -> str:
        return "dcsb"[self]

    @property
    def word(self) -> str:
        return (tr("coins"), tr("cups"), tr("swords"), tr("batons"))[self]


class Rank(_Numbered):
    """The ranks are ordered by strength, weakest first."""

    FOUR = 0
    FIVE = 1
    SIX = 2
    SEVEN = 3
    KNAVE = 4
    KNIGHT = 5
    KING = 6
    ACE = 7
    TWO = 8
    THREE = 9

    @property
    def letter(self) -> str:
        return "4567FCRA23"[self]

    @property
    def number(self) -> int:
        """Return the face number, from 1 for the ace to 10 for the king."""
        return (self + 3) % _SUIT_SIZE + 1


_SUITS = tuple(Suit)
_RANKS = tuple(Rank)
_THIRDS = (0, 0, 0, 0, 1, 1, 1, 3, 1, 1)


class Card(int):
    """A card is the number suit * 10 + rank, so within a suit the stronger card is the greater number."""

    __slots__ = ()

    @staticmethod
    def of(rank: Rank, suit: Suit) -> "Card":
        return PACK[suit * _SUIT_SIZE + rank]

    @staticmethod
    def parse(code: object) -> "Card":
        """Read a code such as "Ab" or "3D"."""
        card = _BY_CODE.get(code.strip().lower()) if isinstance(code, str) else None
        if card is None:
            raise UnreadableError(tr("{value} is not a card (rank A 2-7 F C R, then suit d c s b)", value=quoted(code)))
        return card

    @property
    def suit(self) -> Suit:
        return _SUITS[self // _SUIT_SIZE]

    @property
    def rank(self) -> Rank:
        return _RANKS[self % _SUIT_SIZE]

    @property
    def thirds(self) -> int:
        """Return the card's ordinary value. `Rules.thirds` also knows the heavy ace of batons."""
        return _THIRDS[self % _SUIT_SIZE]

    @property
    def code(self) -> str:
        return self.rank.letter + self.suit.letter

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return self.code


PACK = tuple(Card(index) for index in range(len(Suit) * _SUIT_SIZE))
_BY_CODE = {card.code.lower(): card for card in PACK}
ACE_OF_BATONS = Card.of(Rank.ACE, Suit.BATONS)
FOUR_OF_COINS = Card.of(Rank.FOUR, Suit.COINS)


def parse_cards(codes: str) -> tuple[Card, ...]:
    return tuple(Card.parse(code) for code in codes.split())


def of_suit(cards: Iterable[Card], suit: Suit) -> list[Card]:
    return [card for card in cards if card // _SUIT_SIZE == suit]
