"""This module runs the upgrade from start to end.

It only adds files until all of them are safe, and every step can be taken twice. So after a kill it simply begins
again, and on a full disk the game runs on what waits in memory.
"""

import contextlib
import json
import time
from collections.abc import Callable
from pathlib import Path

from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import load_match
from tressette_desktop.storage.files import kept_name, move, names_in, write_json
from tressette_desktop.storage.history import rows
from tressette_desktop.storage.history.sqlite_files import version_in
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.progress import ClubProgress
from tressette_desktop.storage.shelf import Shelf
from tressette_desktop.storage.upgrade import club as old_club
from tressette_desktop.storage.upgrade.matches import file_old_history, file_queued, queued_files
from tressette_desktop.storage.upgrade.old_history import OldHistory, read_old_history

OnProgress = Callable[[int, int], None]
"""This is called with the number of steps done, and the number of steps in all."""
_MARKER = "profile.json"
_MARKER_TEXT = json.dumps({"format": "tressette-profile", "version": 1}) + "\n"
_PASSES = 3
"""Each match is written out, has its deals noted, and is indexed."""


def upgrade(profile: Profile, history: History, club: ClubProgress, shelf: Shelf, on_progress: OnProgress) -> None:
    """Bring the profile up to date, if it is not. What fails is reported, and tried again at the next start."""
    path, is_marked = history.index.path, False
    try:
        is_marked = _MARKER in names_in(profile.data_folder)
        version = None if path.is_dir() else version_in(path)
        # An earlier release may have been run again since, and have begun a new history.
        is_old = version is not None and version < rows.VERSION
        if is_old or not is_marked:
            is_marked = False
            # This comes first, since the player goes on with these matches even if the rest fails.
            unfinished, is_whole = _unfinished(profile, shelf)
            old_club.note_unfinished(unfinished, club.looks, int(time.time()))
            old = read_old_history(path, is_read_only=profile.is_read_only) if is_old else None
            _Upgrade(profile, history, club, on_progress).run(old, unfinished, is_whole=is_whole)
    except OSError as error:
        if not is_marked:  # An index that cannot be read costs nothing.
            profile.warn_of_reading(Path(error.filename or path), error)


class _Upgrade:
    def __init__(self, profile: Profile, history: History, club: ClubProgress, on_progress: OnProgress) -> None:
        self._profile, self._history, self._club, self._on_progress = profile, history, club, on_progress
        self._done = self._total = 0

    def run(self, old: OldHistory | None, unfinished: list[Match], *, is_whole: bool) -> None:
        profile, history, club = self._profile, self._history, self._club
        self._total = _PASSES * len(old.rows) if old else 0
        history.archive.files()  # If these cannot be listed, nothing must seem to have been written.
        lost = file_old_history(old, history, unfinished, self._step) if old else 0
        file_queued(queued := queued_files(profile), profile, history)
        are_matches_safe = all([history.archive.folder.retry(), history.reviews.retry()])
        if are_matches_safe:
            with contextlib.suppress(OSError):
                self._retire(old, lost, queued)
        rated = old_club.bring_ratings_over(profile, club)
        old_club.note_finished(history.archive, club.looks, rated, self._step)
        old_club.note_days(club)
        spare = old_club.rekey_mistakes(club)
        club.retry()
        is_whole = is_whole and club.mistakes.folder.is_whole and club.attempts.folder.is_whole
        if is_whole and are_matches_safe and not club.is_behind:
            with contextlib.suppress(OSError):
                for name in spare:
                    profile.remove(club.mistakes.folder.path / name)
                profile.check_writable()
                write_json(profile.data_folder / _MARKER, _MARKER_TEXT)
        club.mistakes.folder.hide(spare)
        self._build_index()

    def _retire(self, old: OldHistory | None, lost: int, queued: list[Path]) -> None:
        """Move the old history out of the index's way. It is kept, for going back to the earlier release."""
        self._profile.check_writable()
        if old:
            path = self._history.index.path
            kept = path.with_stem(f"{path.stem}.version-{version_in(path)}")
            kept = move(path, kept_name(kept) if kept.exists() else kept)
            if old.is_damaged or lost:
                self._profile.notify(lambda: _damage_text(len(old.rows) - lost, kept))
        for path in queued:
            self._profile.remove(path)

    def _build_index(self) -> None:
        while self._total:
            self._history.catch_up()
            self._on_progress(max(self._total - self._history.unindexed, self._done), self._total)
            if not self._history.unindexed:
                return

    def _step(self) -> None:
        if self._done < self._total:
            self._done += 1
            self._on_progress(self._done, self._total)


def _unfinished(profile: Profile, shelf: Shelf) -> tuple[list[Match], bool]:
    """Read the autosave and the unfinished matches, and say whether none was held by another program."""
    found, is_whole = [], True
    for path in (profile.autosave, *shelf.paths()):
        try:
            found.append(load_match(path))
        except (FileNotFoundError, NotADirectoryError, RefusalError):
            continue  # A damaged one is dealt with when it is opened.
        except OSError:
            is_whole = False
    return found, is_whole


def _damage_text(recovered: int, kept: Path) -> str:
    count = trn("{n} match was recovered.", "{n} matches were recovered.", recovered)
    return f"{tr('The history was damaged.')} {count} {tr('The damaged file is kept as {kept}.', kept=kept)}"
