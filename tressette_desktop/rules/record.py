"""A match as plain data: what was dealt and decided. Everything else is derived from it."""

import os
from dataclasses import dataclass

from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.house_rules import Rules

MAX_NOTE_LENGTH = 1000
"""Of a name or any other text in a record. Without a limit, one that opens could be too large to save."""


def new_match_id() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True, slots=True)
class DealRecord:
    dealt: Dealt
    actions: tuple[Action, ...] = ()


@dataclass(frozen=True, slots=True)
class MatchNotes:
    """Optional facts that no score depends on. `names` and `levels` go by seat."""

    match_id: str = ""
    seed: int | None = None
    names: tuple[str, ...] = ()
    levels: tuple[str, ...] = ()
    started: str = ""
    used_undo: bool = False
    used_hints: bool = False
    series: tuple[int, ...] = ()
    """By side, the games won before this one in a run of rematches."""
    occasion: str = ""
    """What the match is a part of, such as a day's deals."""

    @property
    def is_helped(self) -> bool:
        return self.used_undo or self.used_hints


@dataclass(frozen=True, slots=True)
class MatchRecord:
    rules: Rules
    start: tuple[int, ...] = ()
    """Empty when every side starts from 0."""
    deals: tuple[DealRecord, ...] = ()
    notes: MatchNotes = MatchNotes()
