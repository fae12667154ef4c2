"""Every finished match, kept exactly once. Nothing here raises: trouble with the file goes to the profile."""

import math
import sqlite3
import time
from collections.abc import Iterable
from functools import partial
from typing import get_type_hints

from tressette_desktop.rules.errors import RulesError
from tressette_desktop.rules.house_rules import MAX_PLAYERS, Variant
from tressette_desktop.rules.json_input import parse_json
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_from_json, record_text
from tressette_desktop.storage.history_database import DamagedError, Database
from tressette_desktop.storage.history_entry import Entry, Result, entry_for, storable
from tressette_desktop.storage.profile import Profile

_COLUMNS = [field for field in Entry._fields if field not in Entry._field_defaults]
_INSERT = f"INSERT OR REPLACE INTO matches ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))})"
_LIST = f"""
SELECT {", ".join(f"m.{column}" for column in _COLUMNS)}, count(r.cost), coalesce(sum(r.decisions), 0), total(r.cost)
FROM matches AS m
LEFT JOIN review_costs AS r ON r.match_id = m.match_id AND r.deal_index < m.deals
GROUP BY m.rowid
ORDER BY m.finished, m.rowid
"""
_TYPES = tuple(get_type_hints(Entry).values())
_VARIANTS, _RESULTS = frozenset(Variant), frozenset(Result)
_YEAR_3000 = 32_503_680_000


class History:
    def __init__(self, profile: Profile) -> None:
        self._database = Database(profile)
        self._unsaved: dict[str, tuple[Entry, MatchRecord]] = {}
        self.revision = 0
        """Rises with every write, so that a window can tell that it is out of date."""

    @property
    def is_writable(self) -> bool:
        return self._database.is_writable

    def add(self, match: Match, finished: int | None = None) -> None:
        """Keep a finished match, dated now or `finished` seconds after 1970.

        Adding it again changes nothing, even once it has been cleared; another ending replaces the first.
        """
        if match.winners and self.is_writable:
            entry = entry_for(match, int(time.time()) if finished is None else finished)
            self._unsaved[entry.match_id] = entry, match.record
            self._save()

    def set_review_cost(self, match_id: str, deal_index: int, decisions: int, cost: float) -> None:
        """Deals count from 0. The match need not be finished."""
        if match_id and deal_index >= 0 and math.isfinite(cost):
            row = storable(match_id), deal_index, decisions, cost
            self._database.write(lambda db: db.execute("INSERT OR REPLACE INTO review_costs VALUES (?, ?, ?, ?)", row))
            self.revision += 1

    def entries(self) -> list[Entry]:
        """Oldest first."""
        return self._database.read(lambda db: [_checked(row) for row in db.execute(_LIST).fetchall()]) or []

    def load(self, match_id: str) -> Match | None:
        """None if the match is gone or its record is damaged."""
        try:
            return self._database.read(lambda db: Match(_record(db, match_id)))
        except RulesError:
            return None

    def record_files(self, match_ids: Iterable[str]) -> dict[str, bytes]:
        """The content of a *.tressette file for each of these matches that is still there."""
        return self._database.read(lambda db: {key: data for key in match_ids if (data := _file(db, key))}) or {}

    def clear(self) -> bool:
        """Whether it could be done."""
        if not self._database.write(lambda db: _clear(db, [entry for entry, _ in self._unsaved.values()])):
            return False
        self._unsaved.clear()
        self._database.write(lambda db: db.execute("VACUUM"))
        self.revision += 1
        return True

    def close(self) -> None:
        self._save()
        self._database.close()

    def _save(self) -> None:
        """A match that the disk refuses is tried again with the next, and on closing."""
        for entry, record in list(self._unsaved.values()):
            if not self._database.write(partial(_store, entry=entry, record=record)):
                return
            del self._unsaved[entry.match_id]
            self.revision += 1


def _store(db: sqlite3.Connection, entry: Entry, record: MatchRecord) -> bool:
    if db.execute("SELECT 1 FROM cleared WHERE play_digest = ?", (entry.play_digest,)).fetchone():
        return True
    known = db.execute(
        "SELECT play_digest, finished, used_undo, used_hints FROM matches WHERE match_id = ?", (entry.match_id,)
    ).fetchone()
    if known and known[0] == entry.play_digest:
        if known[2:] == (entry.used_undo, entry.used_hints):
            return True
        entry = entry._replace(finished=known[1])
    elif known:
        db.execute(
            "DELETE FROM review_costs WHERE match_id = ? AND deal_index >= ?",
            (entry.match_id, _deals_unchanged(db, entry.match_id, record)),
        )
    db.execute(_INSERT, entry[: len(_COLUMNS)])
    db.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", (entry.match_id, record_text(record)))
    return True


def _deals_unchanged(db: sqlite3.Connection, match_id: str, record: MatchRecord) -> int:
    try:
        pairs = zip(_record(db, match_id).deals, record.deals, strict=False)
    except RulesError:
        return 0
    return next((index for index, (old, new) in enumerate(pairs) if old != new), len(record.deals))


def _clear(db: sqlite3.Connection, unsaved: list[Entry]) -> bool:
    db.execute("INSERT OR IGNORE INTO cleared SELECT play_digest FROM matches")
    db.executemany("INSERT OR IGNORE INTO cleared VALUES (?)", [(entry.play_digest,) for entry in unsaved])
    # The other costs may belong to the match in progress.
    db.execute("DELETE FROM review_costs WHERE match_id IN (SELECT match_id FROM matches)")
    db.execute("DELETE FROM records")
    db.execute("DELETE FROM matches")
    return True


def _file(db: sqlite3.Connection, match_id: str) -> bytes:
    row = db.execute("SELECT CAST(record AS BLOB) FROM records WHERE match_id = ?", (match_id,)).fetchone()
    return (row and row[0]) or b""


def _record(db: sqlite3.Connection, match_id: str) -> MatchRecord:
    return record_from_json(parse_json(_file(db, match_id)))


def _checked(row: tuple[object, ...]) -> Entry:
    """SQLite has no checksums, so damage may show only as a value that we never write."""
    entry = Entry._make(row)
    if (
        tuple(map(type, row)) != _TYPES
        or entry.variant not in _VARIANTS
        or entry.result not in _RESULTS
        or not 0 <= entry.finished < _YEAR_3000
        or not 2 <= entry.players <= MAX_PLAYERS
        or not math.isfinite(entry.cost)
    ):
        raise DamagedError
    return entry
