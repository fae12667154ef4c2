"""Every finished match, kept exactly once. Reading raises UnavailableError; writing says whether it was done."""

import contextlib
import json
import math
import time
from collections.abc import Iterable, Mapping
from functools import partial

from tressette_desktop.refusals import RefusalError
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.storage.history import rows as history_rows
from tressette_desktop.storage.history.database import Database, UnavailableError, unreadable_text
from tressette_desktop.storage.history.entry import Entry, deal_digest, entry_for, storable, without_thrown_in
from tressette_desktop.storage.history.queue import HistoryQueue
from tressette_desktop.storage.history.rows import Review
from tressette_desktop.storage.profile import Profile
from tressette_desktop.wording import tr


class History:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._database = Database(profile)
        self._queue = HistoryQueue(profile)
        self._reviews: list[Review] = []
        self.unreadable_count = 0
        """Of the rows that `entries` last left out."""
        self.is_behind = True
        """Whether anything may be waiting for `catch_up`."""
        self.revision = 0
        """Rises with every write, so that a window can tell that it is out of date."""

    @property
    def is_writable(self) -> bool:
        return self._database.is_writable

    @property
    def waiting_count(self) -> int:
        return self._queue.count()

    def add(self, match: Match, finished: int | None = None) -> bool:
        """Keep a finished match, dated now or `finished` seconds after 1970. Whether it is safe, if only in the queue.

        Adding it again changes nothing, even once it has been cleared; another ending replaces the first.
        """
        finished = int(time.time()) if finished is None else finished
        if self._take_queue() and self._store(match, finished):
            return True
        self.is_behind = True
        return self._is_queued(match) or self._queue.put(match, finished)

    def set_review_cost(
        self,
        record: MatchRecord,
        deal_index: int,
        decisions: int,
        cost: float,
        by_cause: Mapping[str, float] | None = None,
    ) -> None:
        """Deals count from 0. The cost counts once the match has ended with that deal played this very way."""
        if record.notes.match_id and math.isfinite(cost) and without_thrown_in([deal := record.deals[deal_index]]):
            index, digest = len(without_thrown_in(record.deals[:deal_index])), deal_digest(deal)
            causes = (
                None if by_cause is None else json.dumps({cause: round(each, 3) for cause, each in by_cause.items()})
            )
            self._reviews.append(Review(storable(record.notes.match_id), index, digest, decisions, cost, causes))
            self.catch_up()

    def catch_up(self) -> None:
        """Try again whatever the database refused, in this run or an earlier one, or was left by a guest."""
        while self._reviews and self._database.write(partial(history_rows.store_review, review=self._reviews[0])):
            del self._reviews[0]
            self.revision += 1
        self.is_behind = not self._take_queue() or bool(self._reviews)

    def entries(self) -> list[Entry]:
        """Oldest first."""
        entries, unreadable = self._database.read(history_rows.listing)
        if unreadable > self.unreadable_count:
            self._profile.notify(lambda: left_out_text(unreadable))
        self.unreadable_count = unreadable
        return entries

    def causes(self, entries: Iterable[Entry]) -> list[dict[str, float]]:
        """The cost by cause in each of these matches' deals that the coach has gone over."""
        by_match = self._database.read(history_rows.causes_by_match)
        return [deal for entry in entries for deal in by_match.get(entry.match_id, ())]

    def has(self, match_id: str) -> bool | None:
        """Whether a match of this id has ended, even if it still waits in the queue. None if there is no telling."""
        try:
            is_queued = any(match.notes.match_id == match_id for _, match, _ in self._queue.matches())
            return is_queued or self._database.read(lambda db: history_rows.has_match(db, storable(match_id)))
        except (OSError, UnavailableError):
            return None

    def load(self, match_id: str) -> Match | None:
        """None if the match is gone or its record is damaged."""
        record = self._database.read(lambda db: history_rows.stored_record(db, match_id))
        with contextlib.suppress(RefusalError):
            return Match(record) if record else None
        return None

    def record_files(self, match_ids: Iterable[str]) -> dict[str, bytes]:
        """The content of a *.tressette file for each of these matches that is still there."""
        keys = list(match_ids)
        return self._database.read(
            lambda db: {key: data for key in keys if (data := history_rows.record_file(db, key))}
        )

    def clear(self) -> bool:
        """Whether it could be done."""
        if not self._take_queue() or not self._database.write(history_rows.clear):
            return False
        self._database.write(lambda db: db.execute("VACUUM"))
        self.revision += 1
        return True

    def _store(self, match: Match, finished: int) -> bool:
        entry = entry_for(match, finished)
        is_stored = self._database.write(lambda db: history_rows.store_match(db, entry, match.record))
        if is_stored:
            self.revision += 1
            self._profile.note_success(self._queue.folder)  # Nothing needs it now.
        return is_stored

    def _take_queue(self) -> bool:
        """Whether it is now empty. Nothing may overtake it, or an older ending would replace a newer."""
        try:
            for path, match, finished in self._queue.matches():
                if match.winners and not self._store(match, finished):
                    return False
                path.unlink()
        except OSError:
            return False
        return True

    def _is_queued(self, match: Match) -> bool:
        try:
            same = [each for _, each, _ in self._queue.matches() if each.notes.match_id == match.notes.match_id]
        except OSError:
            return False
        return bool(same) and same[-1].record == match.record


def left_out_text(count: int) -> str:
    return f"{unreadable_text(count)} {tr('Nothing has been removed from the history’s file.')}"
