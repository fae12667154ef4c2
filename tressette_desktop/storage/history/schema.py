"""The history's tables, and the steps that bring an older file up to date."""

import sqlite3
from collections.abc import Callable

from tressette_desktop.json_input import parse_json
from tressette_desktop.refusals import RefusalError
from tressette_desktop.rules.record_format import head_from_json
from tressette_desktop.storage.history.entry import names_text

# Records have a table of their own so that listing the matches does not read them.
_VERSION_1 = """
CREATE TABLE matches (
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
    used_hints INTEGER NOT NULL
);
CREATE TABLE records (match_id TEXT PRIMARY KEY NOT NULL, record TEXT NOT NULL);
CREATE TABLE review_costs (
    match_id TEXT NOT NULL,
    deal_index INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (match_id, deal_index)
) WITHOUT ROWID;
CREATE TABLE cleared (play_digest TEXT PRIMARY KEY NOT NULL) WITHOUT ROWID
"""
# Version 1 did not note which way a reviewed deal was played, so its costs get an empty digest.
_VERSION_2 = """
CREATE TABLE reviews (
    match_id TEXT NOT NULL,
    deal_index INTEGER NOT NULL,
    deal_digest TEXT NOT NULL,
    decisions INTEGER NOT NULL,
    cost REAL NOT NULL,
    is_counted INTEGER NOT NULL,
    PRIMARY KEY (match_id, deal_index, deal_digest)
) WITHOUT ROWID;
INSERT OR IGNORE INTO reviews SELECT match_id, deal_index, '', decisions, cost, 1 FROM review_costs;
DROP TABLE review_costs
"""


def _run(db: sqlite3.Connection, script: str) -> None:
    """Unlike `executescript`, this stays within the caller's transaction."""
    for statement in script.split(";"):
        db.execute(statement.strip())


def _to_version_1(db: sqlite3.Connection) -> None:
    _run(db, _VERSION_1)


def _to_version_2(db: sqlite3.Connection) -> None:
    _run(db, _VERSION_2)
    # Version 1 listed a no-break space or a joiner in a name as an escape. The record has it as typed.
    escaped = r"SELECT match_id, CAST(record AS BLOB) FROM matches JOIN records USING (match_id) WHERE names LIKE '%\%'"
    for match_id, record in db.execute(escaped).fetchall():
        try:
            notes = head_from_json(parse_json(record))[0].notes
        except RefusalError:
            continue
        db.execute("UPDATE matches SET names = ? WHERE match_id = ?", (names_text(notes), match_id))


def _to_version_3(db: sqlite3.Connection) -> None:
    _run(db, "ALTER TABLE reviews ADD COLUMN causes TEXT")


_STEPS: tuple[Callable[[sqlite3.Connection], None], ...] = (_to_version_1, _to_version_2, _to_version_3)
"""A new file takes them all, so it cannot differ from a migrated one. A released step never changes."""
VERSION = len(_STEPS)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """All or nothing."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for step in _STEPS[version_of(db) :]:
            step(db)
        db.execute(f"PRAGMA user_version = {VERSION}")
