"""An assignment says which file is taken for which card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import TypeVar

from tressette_desktop.rules.cards import Card, Rank, Suit

T = TypeVar("T")
RANKS_BY_NUMBER = tuple(sorted(Rank, key=lambda rank: rank.number))
SUIT_LENGTHS = (10, 12, 13)


@dataclass(frozen=True, slots=True)
class Assignment:
    faces: dict[Card, PurePosixPath]
    is_certain: bool
    """An uncertain assignment is only a proposal, which the player must confirm."""
    back: PurePosixPath | None = None
    remark: str = ""
    """The remark tells apart assignments of the same files."""


def cards_in_rows(rows: Iterable[Sequence[T | None]]) -> dict[Card, T]:
    """Take each row for a suit from ace to king. Of a row longer than ten, the pips above 7 are left out."""
    return {
        Card.of(rank, suit): item
        for suit, row in zip(Suit, rows, strict=True)
        for rank, item in zip(RANKS_BY_NUMBER, [*row[:7], *row[-3:]], strict=True)
        if item is not None
    }
