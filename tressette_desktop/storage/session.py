"""The session holds the current match with its redo stack, the unfinished matches and the history.

One rule holds throughout: nothing leaves memory until it is safe on disk, or the player agrees.
"""

import contextlib
from dataclasses import dataclass, replace
from pathlib import Path

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import load_match, record_text
from tressette_desktop.rules.rewind import decisions_of
from tressette_desktop.storage.files import cause_of
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.progress import ClubProgress
from tressette_desktop.storage.shelf import Shelf, is_earlier_state, is_part_of
from tressette_desktop.storage.upgrade.steps import OnProgress, upgrade

Work = tuple[object, ...]


def _work_in(match: Match) -> Work:
    """Return what losing the match would cost: the player's decisions and the result. Bots repeat their moves."""
    if match.notes.is_study:
        return (match.record,)
    own = (deal.actions[count] for deal in match.deals for count in decisions_of(deal, HUMAN, with_routine=False))
    return (*own, *match.winners)


@dataclass(eq=False, slots=True)
class _Held:
    """This pairs a match in memory with what the disk has of it."""

    match: Match
    saved_work: Work
    stored: MatchRecord | None = None
    """This is the record as the autosave or `shelf_file` has it."""
    shelf_file: Path | None = None
    is_in_autosave: bool = False
    is_recorded: bool = False
    """This is true once the match is over and the history has this ending."""

    @property
    def is_at_risk(self) -> bool:
        return _work_in(self.match) not in ((), self.saved_work)


class Session:
    def __init__(self, profile: Profile, on_progress: OnProgress = lambda _done, _total: None) -> None:
        """A profile of an earlier release is upgraded first, and `on_progress` hears how that goes."""
        self.history, self.club, self.shelf = History(profile), ClubProgress(profile), Shelf(profile)
        upgrade(profile, self.history, self.club, self.shelf, on_progress)
        self.redo: list[MatchRecord] = []
        self.autosave = profile.autosave
        self._profile = profile
        self._current: _Held | None = None
        self._left: list[_Held] = []
        self._owns_autosave = False
        self._has_warned_of_autosave = False
        self._claim_autosave()

    @property
    def match(self) -> Match | None:
        return self._current.match if self._current else None

    @property
    def unsaved(self) -> list[Match]:
        """Return the matches that would lose something if the program ended now."""
        return [held.match for held in self._held() if held.is_at_risk]

    @property
    def is_saved(self) -> bool:
        """Return whether the autosave has the current match as it stands."""
        current = self._current
        return current is not None and current.is_in_autosave and current.stored == current.match.record

    @property
    def is_settled(self) -> bool:
        """Return whether `retry` has nothing to do."""
        current = self._current
        is_current_kept = not current or (current.stored == current.match.record and not _awaits_history(current))
        has_backlog = self._left or self.history.is_behind or self.club.is_behind or self.shelf.needs_sweeping
        return is_current_kept and self._owns_autosave and not has_backlog

    def is_own(self, match: Match) -> bool:
        """Return whether the player has played this match here, rather than opened somebody's record."""
        is_held = any(held.match.notes.match_id == match.notes.match_id for held in self._held())
        return is_held or self.history.has(match)

    def begin(self, match: Match, shelf_file: Path | None = None) -> None:
        """Make this match, which must have an id, the current one. `shelf_file` is the file it came from, if any."""
        assert not match.notes.is_study, "a study is entered, and never played"
        self._leave_current()
        held = None if shelf_file else next((each for each in self._left if _is_same(each.match, match)), None)
        if held:
            self._left.remove(held)
            held.match = match
        elif not shelf_file and match.notes.occasion and not self._is_own_play(match):
            match.notes = replace(match.notes, occasion="")  # Somebody else's play is no result in the club.
        self._current = held or _Held(match, _work_in(match), shelf_file=shelf_file)
        self._follow(match, is_played_here=bool(held or shelf_file))
        self._save()

    def update(self, match: Match) -> None:
        """Save the current match. Call this after every change, including undo and redo, which make a new object."""
        held = self._current
        assert held
        if held.match.record.deals != match.record.deals:
            if _awaits_history(held):  # An ending that was undone is still an ending.
                self._left.append(held)
                held = self._current = _Held(match, ())
            held.is_recorded = False
        held.match = match
        self._save()

    def keep_study(self, match: Match, earlier: Path | None) -> Path:
        """Keep a study among the unfinished matches, in place of its earlier file. Return the file that it goes to."""
        held = next((each for each in self._left if each.match.notes.match_id == match.notes.match_id), None)
        if held:
            held.match = match
        else:
            self._left.append(_Held(match, (), shelf_file=earlier))
        self._save()
        return self.shelf.path_for(match.record)

    def leave(self) -> None:
        self._leave_current()
        self._save()

    def unfinished(self) -> list[Match | Path]:
        """List the unfinished matches, latest first, each in memory or as a file to read. Raises OSError."""
        in_use = {held.shelf_file for held in self._held()}
        waiting = [held.match for held in reversed(self._left) if not _is_finished(held.match)]
        return [*waiting, *(path for path in self.shelf.paths() if path not in in_use)]

    def unfinished_for(self, occasion: str) -> Match | Path | None:
        """Return the latest unfinished match of this day or tournament round, other than the current one."""
        try:
            return next(
                each
                for each in self.unfinished()
                if (each.notes.occasion == occasion if isinstance(each, Match) else is_part_of(each, occasion))
            )
        except (OSError, StopIteration):
            return None

    def delete(self, unfinished: Match | Path) -> None:
        """Delete an unfinished match at the player's request. Raises OSError."""
        if isinstance(unfinished, Path):
            self._profile.remove(unfinished)
            return
        for held in [each for each in self._left if each.match is unfinished]:
            self._left.remove(held)
            self._retire_shelf_file(held)
        self._save()

    def note_copy(self, record: MatchRecord) -> None:
        """Note that the player has saved this record elsewhere, so that it is no longer at risk."""
        for held in self._held():
            if held.match.record == record:
                held.saved_work = _work_in(held.match)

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

    def close(self) -> None:
        self.history.index.close()

    def _held(self) -> list[_Held]:
        return [*self._left, *filter(None, [self._current])]

    def _leave_current(self) -> None:
        if self._current:
            self._left.append(self._current)
        self._current = None
        self.redo = []

    def _is_own_play(self, match: Match) -> bool:
        try:
            return self.club.looks.is_own_play(match)
        except OSError:
            return False

    def _follow(self, match: Match, *, is_played_here: bool) -> None:
        with contextlib.suppress(OSError):  # What could not be noted is not counted.
            self.club.looks.follow(match, is_played_here=is_played_here)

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
                self._profile.remove(self.autosave)
        self.shelf.sweep()

    def _claim_autosave(self) -> None:
        """Load the autosave and become its owner. Only the owner may overwrite it."""
        try:
            match = self._profile.read(self.autosave, load_match)
        except OSError as error:
            self._owns_autosave = self._shelve_unread_autosave(error)
            return
        self._owns_autosave = True
        if match:
            # A kill just after it was put on the shelf leaves it in both places.
            twin = self.shelf.path_for(match.record)
            held = _Held(match, _work_in(match), match.record, twin, is_in_autosave=True)
            if not match.notes.is_study:
                self._follow(match, is_played_here=True)  # It may also have come before the last card was noted.
            if self._current or match.notes.is_study:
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
        self._write_current(held, is_autosave_free=is_autosave_free)
        # After the autosave, or a kill in between would make it seem that the player had gone back.
        self._follow(held.match, is_played_here=True)
        if held.stored and held.stored.notes != held.match.notes:
            self._write_current(held, is_autosave_free=is_autosave_free)
        if not held.match.winners:
            self._note_in_club(held.match)  # A day's deals may be done, and a tie still to break.
        elif _awaits_history(held):
            self._record(held)

    def _write_current(self, held: _Held, *, is_autosave_free: bool) -> None:
        """Write the match to the autosave, or to the shelf while the autosave holds the only copy of another."""
        record = held.match.record
        if not is_autosave_free:
            if held.stored != record and (held.match.winners or self._shelve(held)):
                held.stored = record
        elif self.is_saved or self._profile.write(self.autosave, record_text(record)):
            held.is_in_autosave, held.stored, held.saved_work = True, record, _work_in(held.match)
            self._retire_shelf_file(held)

    def _put_away(self, held: _Held) -> bool:
        """Store a match that was left, and return whether it may now leave memory."""
        if _is_finished(held.match):
            return not _awaits_history(held) or self._record(held)
        return self._shelve(held)

    def _shelve(self, held: _Held) -> bool:
        """Put a match on the shelf, unless the player has decided nothing in it. Return whether it is safe."""
        if not (work := _work_in(held.match)):
            return True
        path = self.shelf.put(held.match.record)
        if path is None:
            return False
        if path != held.shelf_file:
            self._retire_shelf_file(held)
        held.shelf_file, held.saved_work = path, work
        return True

    def _record(self, held: _Held) -> bool:
        """Enter a finished match in the history, and remove its earlier states from the unfinished ones."""
        match = held.match
        if not all([self._note_in_club(match), self.history.add(match)]):
            return False
        held.is_recorded, held.saved_work, record = True, _work_in(match), match.record
        self._retire_shelf_file(held)
        self.shelf.retire_beginnings_of(record)
        self.shelf.sweep()  # Now, while the autosave can still remind the next run of it.
        self._left = [
            each for each in self._left if each.match.winners or not is_earlier_state(each.match.record, record)
        ]
        return True

    def _note_in_club(self, match: Match) -> bool:
        return not match.notes.occasion or self.club.note_result(match)

    def _retire_shelf_file(self, held: _Held) -> None:
        if held.shelf_file:
            self.shelf.retire(held.shelf_file)
        held.shelf_file = None


def _is_same(one: Match, other: Match) -> bool:
    return one.notes.match_id == other.notes.match_id and one.record.deals == other.record.deals


def _is_finished(match: Match) -> bool:
    """A study is never finished, since any entry may still be corrected."""
    return bool(match.winners) and not match.notes.is_study


def _awaits_history(held: _Held) -> bool:
    return _is_finished(held.match) and not held.is_recorded
