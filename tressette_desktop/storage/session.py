"""The player's matches while the game runs: the current one with its redo, those left for another, and the history.

One rule holds throughout: nothing leaves memory until it is safe on disk, or the player agrees.
"""

import contextlib
import os
import time
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tressette_desktop.human import HUMAN
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord, new_match_id
from tressette_desktop.rules.record_format import load_match, record_text
from tressette_desktop.rules.rewind import decisions_of
from tressette_desktop.storage.files import cause_of
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.shelf import Shelf, is_part_of
from tressette_desktop.wording import tr

if TYPE_CHECKING:
    from tressette_desktop.storage.history.store import History
    from tressette_desktop.storage.progress import ClubProgress

Progress = tuple[object, ...]


def progress_of(match: Match) -> Progress:
    """What only the player could do again: their decisions, and the end. The bots repeat their own moves."""
    own = (deal.actions[count] for deal in match.deals for count in decisions_of(deal, HUMAN, with_routine=False))
    return (*own, *match.winners)


@dataclass(eq=False, slots=True)
class _Held:
    """A match in memory, and what the disk has of it."""

    match: Match
    safe_progress: Progress
    stored: MatchRecord | None = None
    """As the autosave or `shelf_file` has it."""
    shelf_file: Path | None = None
    is_in_autosave: bool = False
    recorded: MatchRecord | None = None
    """As the history has it."""
    ended: int | None = None

    @property
    def is_at_risk(self) -> bool:
        return progress_of(self.match) not in ((), self.safe_progress)


class Session:
    def __init__(self, profile: Profile) -> None:
        self.shelf = Shelf(profile)
        self.redo: list[MatchRecord] = []
        self.autosave = profile.autosave
        self._profile = profile
        self._current: _Held | None = None
        self._left: list[_Held] = []
        self._owns_autosave = False
        self._has_warned_of_autosave = False
        self._claim_autosave()

    @cached_property
    def history(self) -> "History":
        from tressette_desktop.storage.history.store import History  # Resuming a match need not wait for SQLite.

        return History(self._profile)

    @cached_property
    def club(self) -> "ClubProgress":
        from tressette_desktop.storage.progress import ClubProgress

        return ClubProgress(self._profile)

    @property
    def match(self) -> Match | None:
        return self._current.match if self._current else None

    @property
    def unsaved(self) -> list[Match]:
        """Those that would lose something if the game ended now."""
        return [held.match for held in self._held() if held.is_at_risk]

    @property
    def is_saved(self) -> bool:
        """Whether the autosave has the current match as it stands."""
        current = self._current
        return current is not None and current.is_in_autosave and current.stored == current.match.record

    @property
    def is_settled(self) -> bool:
        """Whether `retry` has nothing to do."""
        current = self._current
        is_current_kept = not current or (current.stored == current.match.record and not _awaits_history(current))
        has_backlog = self._left or self.history.is_behind or self.club.is_behind or self.shelf.needs_sweeping
        return is_current_kept and self._owns_autosave and not has_backlog

    def is_own(self, match: Match) -> bool:
        """Whether the player has played it here, rather than opened somebody's record."""
        match_id = match.notes.match_id
        return any(held.match.notes.match_id == match_id for held in self._held()) or bool(self.history.has(match_id))

    def begin(self, match: Match, shelf_file: Path | None = None) -> None:
        """Make this the current match, leaving the one before. It has an id, and came from `shelf_file` if given."""
        self._leave_current()
        held = None if shelf_file else next((each for each in self._left if _is_same(each.match, match)), None)
        if held:
            self._left.remove(held)
            held.match = match
        else:
            self._separate_from_namesakes(match)
            held = _Held(match, progress_of(match), shelf_file=shelf_file)
        self._current = held
        self._save()

    def update(self, match: Match) -> None:
        """Call after every change to the current match, which undo and redo make a new object."""
        assert self._current
        self._current.match = match
        self._save()

    def leave(self) -> None:
        """Go on with no current match."""
        self._leave_current()
        self._save()

    def unfinished(self) -> list[Match | Path]:
        """The matches to go back to, the latest first: in memory, or as a file to read. Raises OSError."""
        in_use = {held.shelf_file for held in self._held()}
        waiting = [held.match for held in reversed(self._left) if not held.match.winners]
        return [*waiting, *(path for path in self.shelf.paths() if path not in in_use)]

    def unfinished_for(self, occasion: str) -> Match | Path | None:
        """The latest match to go back to that is a part of this, other than the current one."""
        try:
            return next(
                each
                for each in self.unfinished()
                if (each.notes.occasion == occasion if isinstance(each, Match) else is_part_of(each, occasion))
            )
        except (OSError, StopIteration):
            return None

    def delete(self, unfinished: Match | Path) -> None:
        """The player has asked for it. Raises OSError."""
        if isinstance(unfinished, Path):
            unfinished.unlink(missing_ok=True)
            return
        for held in [each for each in self._left if each.match is unfinished]:
            self._left.remove(held)
            self._retire_shelf_file(held)
        self._save()

    def note_copy(self, record: MatchRecord) -> None:
        """The player has saved this record in a place of their own."""
        for held in self._held():
            if held.match.record == record:
                held.safe_progress = progress_of(held.match)

    def retry(self) -> None:
        self._save()
        self.history.catch_up()
        self.club.retry()

    def save_before_quitting(self) -> None:
        self.retry()
        if self.unsaved or self.club.is_at_risk:
            self._profile.release_reserve()
            self._save()
            self.club.retry()

    def _held(self) -> list[_Held]:
        return [*self._left, *filter(None, [self._current])]

    def _leave_current(self) -> None:
        if self._current:
            self._left.append(self._current)
        self._current = None
        self.redo = []

    def _separate_from_namesakes(self, match: Match) -> None:
        """An earlier save of a match that has ended is a second try: the first result stands."""
        if match.winners:
            return
        match_id = match.notes.match_id
        ended = (held.match.notes.match_id for held in self._left if held.match.winners)
        has_ended = match_id in ended or self.history.has(match_id)
        # Without the autosave, another window may be playing this very match.
        if has_ended is not False or not self._owns_autosave:
            _give_new_id(match, is_second_try=bool(has_ended))

    def _save(self) -> None:
        if not self._owns_autosave:
            self._claim_autosave()
        for held in list(self._left):
            if held in self._left and self._put_away(held):
                self._left.remove(held)
        is_autosave_free = self._owns_autosave and not any(held.is_in_autosave for held in self._left)
        if is_autosave_free and not self._left:
            self._profile.note_success(self.shelf.folder)  # Nothing needs it now.
        if current := self._current:
            self._keep_current(current, is_autosave_free=is_autosave_free)
        elif is_autosave_free:
            with contextlib.suppress(OSError):
                self.autosave.unlink()
        self.shelf.sweep()

    def _claim_autosave(self) -> None:
        """Take charge of the match in it, without which it may not be written over."""
        if not self._profile.take_over():
            return
        try:
            match = self._profile.read(self.autosave, load_match)
        except OSError as error:
            self._owns_autosave = self._shelve_unread_autosave(error)
            return
        self._owns_autosave = True
        if match:
            # A kill just after it was put on the shelf leaves it in both places.
            twin = self.shelf.path_for(match.record)
            held = _Held(match, progress_of(match), match.record, twin, is_in_autosave=True)
            if self._current:
                self._left.insert(0, held)
            else:
                self._current = held

    def _shelve_unread_autosave(self, error: OSError) -> bool:
        if not self._has_warned_of_autosave:
            self._has_warned_of_autosave = True
            self._profile.notify(
                lambda: tr(
                    "Your last match could not be read ({cause}). Look for it later under File > Unfinished Matches.",
                    cause=cause_of(error),
                )
            )
        return self.shelf.take_in(self.autosave)

    def _keep_current(self, held: _Held, *, is_autosave_free: bool) -> None:
        record = held.match.record
        if not is_autosave_free:
            self._shelve_current(held)
        elif self.is_saved or self._profile.write(self.autosave, record_text(record)):
            held.is_in_autosave, held.stored, held.safe_progress = True, record, progress_of(held.match)
            self._retire_shelf_file(held)
        if not held.match.winners:
            held.ended = None
            self._note_in_club(held.match)  # A day's deals may be done, and a tie still to break.
        elif _awaits_history(held):
            self._record(held)

    def _shelve_current(self, held: _Held) -> None:
        """The autosave is another's, so the shelf has to stand in for it."""
        if held.shelf_file and self._profile.is_guest and not os.path.lexists(held.shelf_file):
            _give_new_id(held.match)  # The other window has taken it up, so now there are two.
            held.shelf_file = held.stored = None
        if held.stored != held.match.record and (held.match.winners or self._shelve(held)):
            held.stored = held.match.record

    def _put_away(self, held: _Held) -> bool:
        """Whether it may now leave memory."""
        if held.match.winners:
            return not _awaits_history(held) or self._record(held)
        return self._shelve(held)

    def _shelve(self, held: _Held) -> bool:
        """A match in which the player has decided nothing is not worth a place."""
        if not (progress := progress_of(held.match)):
            return True
        path = self.shelf.put(held.match.record)
        if path is None:
            return False
        if path != held.shelf_file:
            self._retire_shelf_file(held)
        held.shelf_file, held.safe_progress = path, progress
        return True

    def _record(self, held: _Held) -> bool:
        """Enter a finished match in the history, and strike its earlier states from the unfinished ones."""
        match = held.match
        held.ended = held.ended or int(time.time())
        if not all([self._note_in_club(match), self.history.add(match, held.ended)]):
            return False
        held.recorded, held.safe_progress = match.record, progress_of(match)
        self._retire_shelf_file(held)
        self.shelf.retire_copies(match_id := match.notes.match_id)
        self.shelf.sweep()  # Now, while the autosave can still remind the next run of it.
        self._left = [each for each in self._left if each.match.winners or each.match.notes.match_id != match_id]
        return True

    def _note_in_club(self, match: Match) -> bool:
        return not match.notes.occasion or self.club.note_result(match)

    def _retire_shelf_file(self, held: _Held) -> None:
        if held.shelf_file:
            self.shelf.retire(held.shelf_file)
        held.shelf_file = None


def _is_same(one: Match, other: Match) -> bool:
    return one.notes.match_id == other.notes.match_id and one.record.deals == other.record.deals


def _awaits_history(held: _Held) -> bool:
    return bool(held.match.winners) and held.recorded != held.match.record


def _give_new_id(match: Match, *, is_second_try: bool = False) -> None:
    notes = match.notes
    match.notes = replace(notes, match_id=new_match_id(), used_undo=notes.used_undo or is_second_try)
