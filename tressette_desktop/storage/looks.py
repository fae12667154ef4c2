"""The profile remembers each deal it has shown, and how the player first played it (docs/reference/formats.md)."""

import contextlib
import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum

from tressette_desktop.club.looks import Look, cards_key, decided_length, hand_keys
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.catalogue import mode_of
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.match import Match
from tressette_desktop.storage import order as ordering
from tressette_desktop.storage.folder import Folder
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.progress_files import SUFFIX, progress_fields, progress_text

_NAME = re.compile(rf"(?P<order>{ordering.PATTERN})_(?P<game>[a-z-]+)_(?P<key>[0-9a-f]+)(?P<damaged>\.kept-\d+)?\.json")
_STUDIED = "studied"


class Help(StrEnum):
    """Help ends a first look. Each kind is marked by an empty file, which fits even on a nearly full disk."""

    HINT = "hint"
    SEEN = "seen"
    """The player has gone back in the deal, reviewed it, or met its cards in another match."""


class Looks:
    """Every method that reads raises OSError while the folder cannot be read."""

    def __init__(self, profile: Profile) -> None:
        self.folder = Folder(profile, profile.data_folder / "progress" / "looks")
        self._files: dict[str, re.Match[str]] | None = None
        self._read: dict[str, Look | None] = {}

    def follow(self, match: Match, *, is_played_here: bool) -> None:
        """Note what the table shows now. If the deal in play is known, say so in the match's notes.

        `is_played_here` is false for a match that has just been started or opened from a file.
        """
        for deal in match.deals:
            self._follow(deal, match, is_played_here=is_played_here)
        if match.deals and not match.deal.is_over and (helps := self.helps_in(match.deal.dealt)):
            notes = match.notes
            used_undo, used_hints = notes.used_undo or Help.SEEN in helps, notes.used_hints or Help.HINT in helps
            match.notes = replace(notes, used_undo=used_undo, used_hints=used_hints)

    def note_hint(self, deal: Deal, *attempted: Action) -> None:
        """End the first look. An action that the tutor stopped was still chosen unaided, so it counts."""
        with contextlib.suppress(OSError):
            if attempted and not self.helps_in(deal.dealt) and (look := self.look_at(deal.dealt)):
                self._keep(look.extended_to(deal, *attempted))
        self.mark(deal.dealt, Help.HINT)

    def note_shown(self, deal: Deal) -> None:
        """Note that the player can study this deal outside the match. Only an unfinished first look is spoiled."""
        with contextlib.suppress(OSError):
            if self._is_finished(deal.dealt):
                return
        self.mark(deal.dealt, Help.SEEN)

    def note_hands_shown(self, dealt: Dealt, seats: Iterable[int]) -> None:
        """Note hands that were set up or sent. Whatever deal has one of them is spoiled, unless it was finished."""
        with contextlib.suppress(OSError):
            if self.has_shown(dealt) and not self.is_at_stake(dealt):
                return
        for key in hand_keys(dealt, seats):
            self.folder.add(f"{key}.{_STUDIED}", "")

    def is_at_stake(self, dealt: Dealt) -> bool:
        """Return whether the first look at these cards is still to come, or under way."""
        try:
            return not self.helps_in(dealt) and not self._is_finished(dealt)
        except OSError:
            return True

    def mark(self, dealt: Dealt, given: Help) -> None:
        self.folder.add(f"{cards_key(dealt)}.{given}", "")

    def has_shown(self, dealt: Dealt) -> bool:
        return cards_key(dealt) in self._by_key() or bool(self.helps_in(dealt))

    def helps_in(self, dealt: Dealt) -> set[Help]:
        key, names = cards_key(dealt), self.folder.names()
        helps = {each for each in Help if f"{key}.{each}" in names}
        is_look_lost = key in self._by_key() and self.look_at(dealt) is None
        is_studied = any(f"{each}.{_STUDIED}" in names for each in hand_keys(dealt)) and not self._is_finished(dealt)
        return helps | {Help.SEEN} if is_look_lost or is_studied else helps

    def look_at(self, dealt: Dealt) -> Look | None:
        return self.get(cards_key(dealt))

    def get(self, key: str) -> Look | None:
        if key not in self._read and (name := self._by_key().get(key)) and not name["damaged"]:
            self._read[key] = self.folder.read(name.string, lambda data: Look.from_json(progress_fields(data)))
        return self._read.get(key)

    def own_look(self, deal: Deal, occasion: str) -> Look | None:
        """Return the first look at this deal, if it was at the same table and had no decisions from a record."""
        look = self.look_at(deal.dealt)
        return look if look and not look.brought and look.is_same_table(deal, occasion) else None

    def is_own_play(self, match: Match) -> bool:
        """Return whether every decision in the player's seat is one that they made here at the first look."""
        occasion = match.notes.occasion
        return all(
            (look := self.own_look(deal, occasion)) and look.agrees_with(deal, occasion) and decided <= look.decided
            for deal in match.deals
            if (decided := decided_length(deal))
        )

    def play_as_first_time(self, match: Match) -> None:
        """Bring a newly dealt match to where its first look stopped."""
        assert match.notes.seed is not None
        while look := self.own_look(match.deal, match.notes.occasion):
            for action in look.line.actions:
                match.deal.apply(action)
            if match.winners or not match.deal.is_over:
                return
            match.deal_next(match.notes.seed)

    def orders_in(self, game: str) -> Iterator[tuple[str, str]]:
        """Yield the order and the key of each look in this game or preset, oldest first."""
        found = (name for name in self._by_key().values() if name["game"] == game and not name["damaged"])
        yield from sorted((name["order"], name["key"]) for name in found)

    def is_in_memory(self, key: str) -> bool:
        return key in self._read

    def add(self, look: Look, order: str = "") -> None:
        """Keep the first look at a deal. Unless an order is given, it comes after all the others."""
        files = self._by_key()
        order = order or ordering.next_order(name["order"] for name in files.values())
        key = cards_key(look.line.dealt)
        name = _NAME.fullmatch(f"{order}_{mode_of(look.terms.rules)}_{key}{SUFFIX}")
        assert name
        files[key] = name
        self._keep(look)

    def _is_finished(self, dealt: Dealt) -> bool:
        return (look := self.look_at(dealt)) is not None and look.replayed().is_over

    def _follow(self, deal: Deal, match: Match, *, is_played_here: bool) -> None:
        if self.helps_in(deal.dealt):
            return
        notes, look, decided = match.notes, self.look_at(deal.dealt), decided_length(deal)
        if look is None:
            self.add(Look.at(deal, notes.occasion, int(time.time()), is_own=False))
            # The notes do not say in which deal the help was given.
            if notes.is_helped and (deal.actions or not is_played_here):
                self.mark(deal.dealt, Help.SEEN)
            return
        has_gone_back, was_played_elsewhere = decided < look.decided, decided > look.decided and not is_played_here
        if has_gone_back or was_played_elsewhere or not look.agrees_with(deal, notes.occasion):
            self.mark(deal.dealt, Help.SEEN)
        elif decided > look.decided or (deal.is_over and len(deal.actions) > len(look.line.actions)):
            self._keep(look.extended_to(deal))

    def _keep(self, look: Look) -> None:
        key = cards_key(look.line.dealt)
        self._read[key] = look
        self.folder.replace(self._by_key()[key].string, progress_text(look))

    def _by_key(self) -> dict[str, re.Match[str]]:
        """Map each cards key to its file's parsed name. A damaged look is listed too: it proves the deal was shown."""
        if self._files is None:
            self._files = {name["key"]: name for name in map(_NAME.fullmatch, self.folder.names()) if name}
        return self._files
