"""The history's statements: each function works on an open database, within its caller's transaction."""

import contextlib
import json
import math
import sqlite3
from typing import NamedTuple, get_type_hints

from tressette_desktop.json_input import parse_json
from tressette_desktop.refusals import RefusalError
from tressette_desktop.rules.catalogue import offers
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.house_rules import MAX_PLAYERS
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_from_json, record_text
from tressette_desktop.storage.history.entry import Entry, Result, deal_digest, without_thrown_in

COLUMNS = [field for field in Entry._fields if field not in Entry._field_defaults]
_INSERT = f"INSERT OR REPLACE INTO matches ({', '.join(COLUMNS)}) VALUES ({', '.join('?' * len(COLUMNS))})"
_LIST = f"""
SELECT {", ".join(f"m.{column}" for column in COLUMNS)}, count(r.cost), coalesce(sum(r.decisions), 0), total(r.cost)
FROM matches AS m
LEFT JOIN reviews AS r ON r.match_id = m.match_id AND r.is_counted AND r.deal_index < m.deals
GROUP BY m.rowid
ORDER BY m.finished, m.rowid
"""
_TYPES = tuple(get_type_hints(Entry).values())
_RESULTS = frozenset(Result)
_YEAR_3000 = 32_503_680_000


class Review(NamedTuple):
    match_id: str
    deal_index: int
    deal_digest: str
    decisions: int
    cost: float
    causes: str | None = None
    """A JSON object: the cost by cause."""


def listing(db: sqlite3.Connection) -> tuple[list[Entry], int]:
    """The matches, oldest first, and the count of rows that make no sense to this release. Those stay in the file."""
    rows = list(map(Entry._make, db.execute(_LIST).fetchall()))
    entries = list(filter(is_sound, rows))
    return entries, len(rows) - len(entries)


def is_sound(entry: Entry) -> bool:
    """SQLite has no checksums, so damage may show only as a value that we never write."""
    return (
        tuple(map(type, entry)) == _TYPES
        and (entry.variant in GAMES or entry.variant in offers())
        and entry.result in _RESULTS
        and 0 <= entry.finished < _YEAR_3000
        and 2 <= entry.players <= MAX_PLAYERS
        and math.isfinite(entry.cost)
    )


def causes_by_match(db: sqlite3.Connection) -> dict[str, list[dict[str, float]]]:
    """For each deal that counts and has its causes, in order. A damaged one is left out."""
    found: dict[str, list[dict[str, float]]] = {}
    counted = "SELECT match_id, causes FROM reviews WHERE is_counted AND typeof(causes) = 'text' ORDER BY 1, deal_index"
    for match_id, text in db.execute(counted).fetchall():
        with contextlib.suppress(ValueError, RecursionError):
            costs = json.loads(text)
            if isinstance(costs, dict) and all(type(cost) is float and 0 <= cost < 1000 for cost in costs.values()):
                found.setdefault(match_id, []).append(costs)
    return found


def has_match(db: sqlite3.Connection, match_id: str) -> bool:
    return db.execute("SELECT 1 FROM matches WHERE match_id = ?", (match_id,)).fetchone() is not None


def record_file(db: sqlite3.Connection, match_id: str) -> bytes:
    row = db.execute("SELECT CAST(record AS BLOB) FROM records WHERE match_id = ?", (match_id,)).fetchone()
    return (row and row[0]) or b""


def stored_record(db: sqlite3.Connection, match_id: str) -> MatchRecord | None:
    try:
        return record_from_json(parse_json(record_file(db, match_id)))
    except RefusalError:
        return None


def insert_entry(db: sqlite3.Connection, entry: Entry) -> None:
    db.execute(_INSERT, entry[: len(COLUMNS)])


def store_match(db: sqlite3.Connection, entry: Entry, record: MatchRecord) -> None:
    if db.execute("SELECT 1 FROM cleared WHERE play_digest = ?", (entry.play_digest,)).fetchone():
        return
    known = db.execute(
        "SELECT play_digest, finished, used_undo, used_hints FROM matches WHERE match_id = ?", (entry.match_id,)
    ).fetchone()
    if known and known[0] == entry.play_digest:
        if known[2:] == (entry.used_undo, entry.used_hints):
            return
        entry = entry._replace(finished=known[1])
    elif known and (replaced := stored_record(db, entry.match_id)):
        _count_reviews(db, entry.match_id, replaced)
    insert_entry(db, entry)
    db.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", (entry.match_id, record_text(record)))
    _count_reviews(db, entry.match_id, record)


def store_review(db: sqlite3.Connection, review: Review) -> None:
    db.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, 0, ?)", review)
    if record := stored_record(db, review.match_id):
        _count_reviews(db, review.match_id, record)


def clear(db: sqlite3.Connection) -> None:
    db.execute("INSERT OR IGNORE INTO cleared SELECT play_digest FROM matches")
    # The other reviews may belong to the match in progress.
    db.execute("DELETE FROM reviews WHERE match_id IN (SELECT match_id FROM matches)")
    db.execute("DELETE FROM records")
    db.execute("DELETE FROM matches")


def _count_reviews(db: sqlite3.Connection, match_id: str, record: MatchRecord) -> None:
    """Count the reviews of the deals as this record plays them. One without a digest is taken to be such a one."""
    deals = [(deal_digest(deal), match_id, index) for index, deal in enumerate(without_thrown_in(record.deals))]
    where = "WHERE match_id = ? AND deal_index = ?"
    db.executemany(f"UPDATE OR IGNORE reviews SET deal_digest = ? {where} AND deal_digest = ''", deals)
    db.executemany(f"UPDATE reviews SET is_counted = (deal_digest = ?) {where}", deals)
