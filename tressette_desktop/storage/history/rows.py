"""These are the index's tables and queries. Each function runs within its caller's transaction."""

import contextlib
import json
import sqlite3
from collections.abc import Iterable

from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_text
from tressette_desktop.storage.history.entry import STORED_FIELDS, Entry, deal_digest, is_sound, without_thrown_in
from tressette_desktop.storage.history.reviews import Review, are_costs
from tressette_desktop.storage.history.sqlite_files import UnsoundError

VERSION = 4
# Records have a table of their own so that listing the matches does not read them.
_SCHEMA = (
    """CREATE TABLE matches (
    match_id TEXT PRIMARY KEY NOT NULL,
    play_digest TEXT NOT NULL,
    finished INTEGER NOT NULL,
    variant TEXT NOT NULL,
    level TEXT NOT NULL,
    players INTEGER NOT NULL,
    target INTEGER NOT NULL,
    names TEXT NOT NULL,
    result TEXT NOT NULL,
    score INTEGER NOT NULL,
    rival_score INTEGER NOT NULL,
    deals INTEGER NOT NULL,
    points INTEGER NOT NULL,
    accusi INTEGER NOT NULL,
    accusi_points INTEGER NOT NULL,
    sole INTEGER NOT NULL,
    cappotti INTEGER NOT NULL,
    used_undo INTEGER NOT NULL,
    used_hints INTEGER NOT NULL,
    replay_of TEXT NOT NULL,
    file TEXT NOT NULL,
    deal_digests TEXT NOT NULL
)""",
    "CREATE INDEX replays ON matches (replay_of)",
    "CREATE TABLE records (match_id TEXT PRIMARY KEY NOT NULL, record TEXT NOT NULL)",
    """CREATE TABLE reviews (
    match_id TEXT NOT NULL,
    deal_index INTEGER NOT NULL,
    deal_digest TEXT NOT NULL,
    decisions INTEGER NOT NULL,
    cost REAL NOT NULL,
    is_counted INTEGER NOT NULL,
    causes TEXT,
    PRIMARY KEY (match_id, deal_index, deal_digest)
) WITHOUT ROWID""",
    "CREATE TABLE cleared (play_digest TEXT PRIMARY KEY NOT NULL) WITHOUT ROWID",
    "CREATE TABLE reviews_read (size INTEGER NOT NULL, checksum INTEGER NOT NULL)",
)
_COLUMNS = (*STORED_FIELDS, "replay_of", "file")
_INSERT = f"INSERT INTO matches ({', '.join(_COLUMNS)}, deal_digests) VALUES ({', '.join('?' * (len(_COLUMNS) + 1))})"
_LIST = f"""
SELECT {", ".join(f"m.{column}" for column in _COLUMNS)}, count(r.cost), coalesce(sum(r.decisions), 0), total(r.cost)
FROM matches AS m
LEFT JOIN reviews AS r ON r.match_id = m.match_id AND r.is_counted AND r.deal_index < m.deals
GROUP BY m.rowid
ORDER BY m.file
"""
# A match whose record is lost has no digests, so all its reviews count.
_COUNT_REVIEWS = """
UPDATE reviews SET is_counted = EXISTS (
    SELECT 1 FROM matches AS m
    WHERE m.match_id = reviews.match_id AND (m.deal_digests = '' OR instr(m.deal_digests, reviews.deal_digest))
) WHERE match_id = ?
"""
_COPY_REVIEWS = """
INSERT OR REPLACE INTO reviews
SELECT m.match_id, r.deal_index, r.deal_digest, r.decisions, r.cost, instr(m.deal_digests, r.deal_digest) > 0, r.causes
FROM matches AS m JOIN reviews AS r ON r.match_id = m.replay_of WHERE m.replay_of = ?
"""


def prepare(db: sqlite3.Connection) -> None:
    """Make the tables if the database is empty. Raises UnsoundError if they are not this release's."""
    found = {statement for (statement,) in db.execute("SELECT sql FROM sqlite_master").fetchall()}
    if not found:
        db.execute("BEGIN IMMEDIATE")
        for statement in (*_SCHEMA, f"PRAGMA user_version = {VERSION}"):
            db.execute(statement)
    elif db.execute("PRAGMA user_version").fetchone() != (VERSION,) or not found.issuperset(_SCHEMA):
        raise UnsoundError


def listing(db: sqlite3.Connection) -> list[Entry]:
    """Return the matches, oldest first. Raises UnsoundError."""
    entries = [Entry(*row) for row in db.execute(_LIST).fetchall()]
    if not all(map(is_sound, entries)):
        raise UnsoundError
    return entries


def files(db: sqlite3.Connection) -> set[str]:
    return {file for (file,) in db.execute("SELECT file FROM matches").fetchall()}


def counted_reviews(db: sqlite3.Connection) -> list[tuple[str, str, int, str]]:
    """Return each review that counts: its match's id, and then the three fields by which the log knows it."""
    query = """
    SELECT m.match_id, coalesce(nullif(m.replay_of, ''), m.match_id), r.deal_index, r.deal_digest
    FROM reviews AS r JOIN matches AS m ON m.match_id = r.match_id WHERE r.is_counted ORDER BY 1, 3
    """
    return db.execute(query).fetchall()


def causes_in(text: object) -> dict[str, float] | None:
    """Read the column `causes`. Return None if it is empty or damaged."""
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(text, str) and are_costs(causes := json.loads(text)):
            return dict(causes)
    return None


def record_file(db: sqlite3.Connection, match_id: str) -> bytes:
    row = db.execute("SELECT CAST(record AS BLOB) FROM records WHERE match_id = ?", (match_id,)).fetchone()
    return (row and row[0]) or b""


def insert_match(db: sqlite3.Connection, entry: Entry, record: MatchRecord | None) -> None:
    """Add a match. If another ending has its id, it is a replay of that one, and gets an id of its own."""
    first_id = entry.match_id
    if db.execute("SELECT 1 FROM matches WHERE match_id = ?", (first_id,)).fetchone():
        entry = entry._replace(match_id=f"{first_id}-{entry.play_digest}", replay_of=first_id, used_undo=1)
    digests = " ".join(map(deal_digest, without_thrown_in(record.deals))) if record else ""
    db.execute(_INSERT, (*entry[: len(_COLUMNS)], digests))
    if record:
        db.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", (entry.match_id, record_text(record)))
    _count_reviews(db, [first_id])


def delete_match(db: sqlite3.Connection, match_id: str) -> None:
    for table in ("matches", "records", "reviews"):
        db.execute(f"DELETE FROM {table} WHERE match_id = ?", (match_id,))


def cleared(db: sqlite3.Connection) -> set[str]:
    return {digest for (digest,) in db.execute("SELECT play_digest FROM cleared").fetchall()}


def insert_cleared(db: sqlite3.Connection, digests: set[str]) -> None:
    if digests:
        db.executemany("INSERT INTO cleared VALUES (?)", [(digest,) for digest in digests])


def reviews(db: sqlite3.Connection) -> list[Review]:
    """Return the reviews as the log has them, without the copies that belong to replays."""
    query = """
    SELECT match_id, deal_index, deal_digest, decisions, cost, causes FROM reviews
    WHERE match_id NOT IN (SELECT match_id FROM matches WHERE replay_of != '')
    """
    return [Review(*row[:-1])._replace(causes=causes_in(row[-1])) for row in db.execute(query).fetchall()]


def insert_reviews(db: sqlite3.Connection, found: list[Review]) -> None:
    if found:
        values = [(*each[:5], None if each.causes is None else json.dumps(each.causes)) for each in found]
        db.executemany("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, 0, ?)", values)
        _count_reviews(db, {review.match_id for review in found})


def reviews_read(db: sqlite3.Connection) -> tuple[int, int]:
    """Return how many bytes of the review log the index has taken in, and their checksum. Raises UnsoundError."""
    size, checksum = db.execute("SELECT size, checksum FROM reviews_read").fetchone() or (0, 0)
    if not isinstance(size, int):
        raise UnsoundError
    return size, checksum


def note_reviews_read(db: sqlite3.Connection, size: int, checksum: int) -> None:
    db.execute("DELETE FROM reviews_read")
    db.execute("INSERT INTO reviews_read VALUES (?, ?)", (size, checksum))


def _count_reviews(db: sqlite3.Connection, match_ids: Iterable[str]) -> None:
    """Mark a review as counting for each ending in which its deal was played the same way."""
    keys = [(match_id,) for match_id in match_ids]
    db.executemany(_COUNT_REVIEWS, keys)
    db.executemany(_COPY_REVIEWS, keys)
