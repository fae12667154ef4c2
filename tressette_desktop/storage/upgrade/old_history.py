"""This step reads a history of version 1, 2 or 3, which was the only copy of its matches."""

import contextlib
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from tressette_desktop.base.json_input import parse_json
from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_from_json
from tressette_desktop.storage.history.entry import STORED_FIELDS, Entry, is_sound, play_digest, storable
from tressette_desktop.storage.history.reviews import Review
from tressette_desktop.storage.history.rows import causes_in
from tressette_desktop.storage.history.sqlite_files import connect, is_damage, is_passing

Row = dict[str, Any]


@dataclass(slots=True)
class OldMatch:
    """Damage may have cost a match of the old history its row or its record, but not both."""

    finished: int
    entry: Entry | None
    record: MatchRecord | None


@dataclass(slots=True)
class OldHistory:
    rows: list[tuple[str, Entry | None, Any]] = field(default_factory=list)
    """Each match, in order of entry, has its id, its row if that is sound, and its record's text."""
    reviews: list[Review] = field(default_factory=list)
    """Version 1 did not note how a reviewed deal was played, so the digests of its reviews are empty."""
    cleared: list[str] = field(default_factory=list)
    is_damaged: bool = False

    def matches(self) -> Iterator[OldMatch | None]:
        """Yield each match, or None for one of which nothing can be read."""
        for match_id, entry, text in self.rows:
            record = _record_in(text, match_id)
            finished = entry.finished if entry else _started(record)
            yield OldMatch(finished, entry, record) if entry or record else None


def read_old_history(path: Path, *, is_read_only: bool) -> OldHistory:
    """Read all that SQLite can. Raises OSError while the file is locked or its disk fails."""
    old = OldHistory()
    try:
        with contextlib.closing(connect(path, is_read_only=is_read_only)) as db:
            db.execute("BEGIN")
            tables = _tables(db, old)
    except sqlite3.Error as error:
        if not is_passing(error):
            raise
        raise OSError(str(error)) from error
    old.is_damaged |= "matches" not in tables
    entries = {row.get("match_id"): _entry(row) for row in tables.get("matches", ())}
    records = {row.get("match_id"): row.get("record") for row in tables.get("records", ())}
    old.rows = [(key, entries.get(key), records.get(key)) for key in entries | records if isinstance(key, str)]
    old.reviews = [_review(row) for name in ("review_costs", "reviews") for row in tables.get(name, ())]
    digests = (row.get("play_digest") for row in tables.get("cleared", ()))
    old.cleared = [digest for digest in digests if _is_digest(digest)]  # type: ignore[misc]
    return old


def _tables(db: sqlite3.Connection, old: OldHistory) -> dict[str, list[Row]]:
    names = {row["name"] for row in _rows(db, "SELECT name FROM sqlite_master", old)}
    tables = {name: _rows(db, f"SELECT * FROM {name}", old) for name in names & {"review_costs", "reviews", "cleared"}}
    for name in names & {"matches", "records"}:
        tables[name] = _rows(db, f"SELECT * FROM {name} ORDER BY rowid", old)
        if old.is_damaged:  # The rows beyond a bad page can be reached from the other end.
            tables[name] += reversed(_rows(db, f"SELECT * FROM {name} ORDER BY rowid DESC", old))
    return tables


def _rows(db: sqlite3.Connection, query: str, old: OldHistory) -> list[Row]:
    found = []
    try:
        cursor = db.execute(query)
        columns = [column[0] for column in cursor.description]
        for row in cursor:
            found.append(dict(zip(columns, row, strict=True)))
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not is_damage(error):
            raise
        old.is_damaged = True
    return found


def _entry(row: Row) -> Entry | None:
    values: list[Any] = [row.get(name) for name in STORED_FIELDS]
    entry = Entry(*values)
    return entry if is_sound(entry) and _is_digest(entry.play_digest) else None


def _is_digest(value: object) -> bool:
    return isinstance(value, str) and len(value) == 32 and set(value) <= set("0123456789abcdef")


def _review(row: Row) -> Review:
    values: list[Any] = [row.get(name, "") for name in Review._fields[:-1]]
    return Review(*values)._replace(causes=causes_in(row.get("causes")))


def _record_in(text: object, match_id: str) -> MatchRecord | None:
    """Parse a record and give it the row's id, since the reviews refer to that."""
    try:
        record = record_from_json(parse_json(text.encode())) if isinstance(text, str) else None
    except RefusalError:
        return None
    if record and (storable(record.notes.match_id) or play_digest(record)) != match_id:
        return replace(record, notes=replace(record.notes, match_id=match_id))
    return record


def _started(record: MatchRecord | None) -> int:
    """Return when a match started, which dates it if its row is lost."""
    try:
        return max(0, int(datetime.fromisoformat(record.notes.started if record else "").timestamp()))
    except (ValueError, OverflowError, OSError):
        return 0
