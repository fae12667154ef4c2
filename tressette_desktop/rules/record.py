"""A record holds what was dealt and decided in a match. Everything else is derived from it."""

import os
from dataclasses import dataclass

from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.house_rules import Rules

MAX_NOTE_LENGTH = 1000
"""Every text in a record is cut to this length, or a record that opens could be too large to save."""


def new_match_id() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True, slots=True)
class DealRecord:
    dealt: Dealt
    actions: tuple[Action, ...] = ()


@dataclass(frozen=True, slots=True)
class MatchNotes:
    """The notes are optional facts that no score depends on. `names` and `levels` are indexed by seat."""

    match_id: str = ""
    seed: int | None = None
    names: tuple[str, ...] = ()
    levels: tuple[str, ...] = ()
    started: str = ""
    used_undo: bool = False
    used_hints: bool = False
    series: tuple[int, ...] = ()
    """Each side has won so many games earlier in this run of rematches."""
    occasion: str = ""
    """The occasion names what the match is a part of, such as a day's deals."""
    is_study: bool = False
    """A study was entered and not played here, so it never goes into the history and is never rated."""

    @property
    def is_helped(self) -> bool:
        return self.used_undo or self.used_hints


@dataclass(frozen=True, slots=True)
class MatchRecord:
    rules: Rules
    start: tuple[int, ...] = ()
    """The starting totals are empty when every side starts from 0."""
    deals: tuple[DealRecord, ...] = ()
    notes: MatchNotes = MatchNotes()
    deals_before: int = 0
    """So many deals gave the starting totals. Only a deal that was taken out of its match has any."""
