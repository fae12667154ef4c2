"""`History` keeps every finished match once, as a file, with an index that lists them quickly."""

import contextlib
import sqlite3
import time
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from typing import TypeVar

from tressette_desktop.base.json_input import parse_json
from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.storage.history import rows
from tressette_desktop.storage.history.archive import Archive, MatchFile, finished_match
from tressette_desktop.storage.history.entry import (
    Entry,
    deal_digest,
    entry_for,
    names_text,
    play_digest,
    storable,
    without_thrown_in,
)
from tressette_desktop.storage.history.index import Index, Work
from tressette_desktop.storage.history.reviews import Review, ReviewLog, Tally, reviews_in, summed
from tressette_desktop.storage.profile import Profile

T = TypeVar("T")
_MATCHES_AT_A_TIME = 20
"""Indexing a match means replaying it. This many keep the window waiting about a tenth of a second."""


class History:
    """Reading raises OSError while the matches' folder cannot be read. Writing returns whether it was done."""

    def __init__(self, profile: Profile) -> None:
        self.archive, self.reviews, self.index = Archive(profile), ReviewLog(profile), Index(profile)
        self._unreadable: set[str] = set()
        self._reviewed: list[Review] = []
        self.worked_out: dict[str, Entry] = {}
        """This maps digests to entries that are already known. Their matches are indexed without a replay."""
        self.unindexed = 0
        """The latest `catch_up` left this many matches for the next."""
        self.is_behind = True
        """This is true while `catch_up` may have work to do."""

    def add(self, match: Match, finished: int | None = None) -> bool:
        """Keep a finished match, dated now or `finished` seconds after 1970, and return whether it is on the disk.

        Adding the same ending again changes nothing, even once it has been cleared. Another ending is another entry.
        """
        is_safe = self.archive.add(match.record, int(time.time()) if finished is None else finished)
        self.catch_up()
        return is_safe

    def set_review_cost(
        self,
        record: MatchRecord,
        deal_index: int,
        decisions: int,
        cost: float,
        by_cause: Mapping[str, float] | None = None,
        by_technique: Mapping[str, Tally] | None = None,
    ) -> None:
        """Store the review of a deal (numbered from 0). It counts once the match ends with the deal so played."""
        if record.notes.match_id and without_thrown_in([deal := record.deals[deal_index]]):
            index = len(without_thrown_in(record.deals[:deal_index]))
            causes = None if by_cause is None else {cause: round(each, 3) for cause, each in by_cause.items()}
            review = Review(storable(record.notes.match_id), index, deal_digest(deal), decisions, cost, causes)
            if by_technique is not None:
                tallies = {key: each._replace(cost=round(each.cost, 3)) for key, each in by_technique.items()}
                review = review._replace(techniques=tallies)
            if review not in self._reviewed:
                self._reviewed.append(review)
                self.reviews.add([review])
                self.catch_up()

    def catch_up(self) -> None:
        """Write what the disk refused, and index the next few matches."""
        self.is_behind = not all([self.archive.folder.retry(), self.reviews.retry()])
        try:
            if self.archive.folder.names() or self.index.path.exists():
                self.unindexed = self.index.run(partial(self._update, most=_MATCHES_AT_A_TIME))
        except OSError:
            self.is_behind, self.unindexed = True, 0
        self.is_behind = self.is_behind or self.unindexed > 0 or self.index.is_in_memory

    def entries(self) -> list[Entry]:
        """Return the matches, oldest first."""
        return self._query(rows.listing)

    def reviews_of(self, entries: Iterable[Entry]) -> list[Review]:
        """Return the reviews of these matches' deals, in order."""
        counted, logged = self._query(rows.counted_reviews), {each[:3]: each for each in self.reviews.latest()}
        by_match: defaultdict[str, list[Review]] = defaultdict(list)
        for match_id, first_id, index, digest in counted:
            if review := logged.get((first_id, index, digest)):
                by_match[match_id].append(review)
        return [review for entry in entries for review in by_match[entry.match_id]]

    def technique_tallies(self, last_deals: int | None = None) -> dict[str, Tally]:
        """Count how often the player got each technique right and wrong, in unfinished matches too."""
        deals = [review.tallies for review in self.reviews.latest() if review.techniques is not None]
        return summed(deals[-last_deals:] if last_deals else deals)

    def has(self, match: Match) -> bool:
        """Return whether the player has finished this very match here."""
        with contextlib.suppress(OSError):
            return self.archive.knows(play_digest(match.record))
        return False

    def load(self, entry: Entry) -> Match | None:
        """Load an entry's match. Return None if it is gone or its record is lost."""
        if not (file := MatchFile.named(entry.file)):
            return None
        if match := self.archive.match_in(file):
            return match
        self.catch_up()  # The index may have a copy to put in place of a damaged file.
        return self.archive.match_in(file)

    def record_files(self, match_ids: Iterable[str]) -> dict[str, bytes]:
        """Return the content of a *.tressette file for each of these matches that has one."""
        keys = list(match_ids)
        return self._query(lambda db: {key: data for key in keys if (data := rows.record_file(db, key))})

    def clear(self) -> bool:
        """Delete every finished match and its reviews. Return whether that could be done."""
        self._reviewed.clear()
        try:
            match_ids = {entry.match_id for entry in self.entries()}
            self.archive.clear()
            self.reviews.forget(match_ids)
            self._query(_vacuum)
        except OSError:
            return False
        return True

    def _query(self, work: Work[T]) -> T:
        def when_up_to_date(db: sqlite3.Connection) -> T:
            self.unindexed = self._update(db, most=None)
            return work(db)

        return self.index.run(when_up_to_date)

    def _update(self, db: sqlite3.Connection, most: int | None) -> int:
        """Bring the index into line with the files, and return how many matches are still to be indexed."""
        indexed = rows.files(db)
        if gone := indexed.difference(file.name for file in self.archive.files()):
            for entry in (entry for entry in rows.listing(db) if entry.file in gone):
                self._settle(db, entry)
            # A deleted row takes its reviews with it, though its match may be about to be indexed again.
            self._read_reviews(db, from_the_start=True)
            indexed = rows.files(db)
        rows.insert_cleared(db, self.archive.cleared() - rows.cleared(db))
        new = [file for file in self.archive.files() if file.name not in indexed and file.name not in self._unreadable]
        for file in new[:most]:
            self._insert(db, file)
        if not (left := len(new[most:]) if most else 0):
            self._read_reviews(db)
        return left

    def _settle(self, db: sqlite3.Connection, entry: Entry) -> None:
        """Deal with a match whose file is gone. Unless the player deleted it, the index's copy is put back."""
        if (file := MatchFile.named(entry.file)) and not self.archive.knows(file.digest):
            try:
                record = finished_match(parse_json(rows.record_file(db, entry.match_id))).record
                self.archive.add(record, file.finished, file.order)
            except RefusalError:
                self.archive.add_result(entry._replace(match_id=entry.replay_of or entry.match_id), file.order)
            if entry.file in self.archive.folder.names():
                return
        rows.delete_match(db, entry.match_id)

    def _insert(self, db: sqlite3.Connection, file: MatchFile) -> None:
        try:
            entry, record = self._read(file)
        except OSError as error:
            self._unreadable.add(file.name)
            self.archive.folder.warn(error, file.name)
            return
        if entry:
            rows.insert_match(db, entry._replace(play_digest=file.digest, file=file.name), record)

    def _read(self, file: MatchFile) -> tuple[Entry | None, MatchRecord | None]:
        if not file.has_cards:
            return self.archive.result_in(file), None
        if (entry := self.worked_out.get(file.digest)) and (record := self.archive.record_in(file)):
            return entry._replace(names=names_text(record.notes)), record
        match = self.archive.match_in(file)
        return (entry_for(match, file.finished), match.record) if match else (None, None)

    def _read_reviews(self, db: sqlite3.Connection, *, from_the_start: bool = False) -> None:
        content, (size, checksum) = self.reviews.content(), rows.reviews_read(db)
        has_only_grown = not from_the_start and len(content) >= size and zlib.crc32(content[:size]) == checksum
        if not has_only_grown:
            self.reviews.add_missing(rows.reviews(db))
            content, size = self.reviews.content(), 0
        rows.insert_reviews(db, [*reviews_in(content[size:]), *self.reviews.waiting])
        if len(content) > size or not has_only_grown:
            rows.note_reviews_read(db, len(content), zlib.crc32(content))


def _vacuum(db: sqlite3.Connection) -> None:
    db.commit()
    db.execute("VACUUM")
