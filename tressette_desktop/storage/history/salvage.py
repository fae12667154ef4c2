"""Filling a fresh history with whatever a damaged file still holds."""

import contextlib
import json
import sqlite3
from datetime import datetime
from pathlib import Path

from tressette_desktop.frozen import frozen
from tressette_desktop.rules.match import Match
from tressette_desktop.storage.history import rows as history_rows
from tressette_desktop.storage.history.entry import Entry, entry_for
from tressette_desktop.storage.history.sqlite_pages import rows_in


@frozen
class Salvage:
    recovered: int
    without_cards: int
    """Recovered, but with no record to review."""
    lost: int
    """Known to have been there. More may have gone without a trace."""


def salvage(path: Path, db: sqlite3.Connection) -> Salvage:
    """A page does not name its table, so rows are told apart by their shape."""
    traces: set[str] = set()
    # A page that SQLite has freed may keep a row that was replaced since; its replacement has a higher rowid.
    rows = sorted(rows_in(path.read_bytes()), key=lambda found: found[0] or 0)
    with db:
        for rowid, row in rows:
            match rowid, row:
                case int(), (str(match_id), *_) if len(row) == len(history_rows.COLUMNS):
                    traces.add(match_id)
                    with contextlib.suppress(sqlite3.IntegrityError):
                        history_rows.insert_entry(db, Entry._make((*row, *Entry._field_defaults.values())))
                case int(), (str(match_id), str(record)):
                    traces.add(match_id)
                    if _is_json(record):
                        db.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", row)
                case None, (str(match_id), int()):
                    traces.add(match_id)
                case None, (str(), int(), str(), int(), int() | float(), int(), *causes) if len(causes) < 2:
                    db.execute("INSERT OR IGNORE INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?)", (*row, None)[:7])
                case None, (str(), int(), int(), int() | float()):  # As version 1 had them.
                    db.execute("INSERT OR IGNORE INTO reviews VALUES (?, ?, '', ?, ?, 1, NULL)", row)
                case None, (str(),):
                    db.execute("INSERT OR IGNORE INTO cleared VALUES (?)", row)
        _rebuild_entries(db, int(path.stat().st_mtime))
        cleared = "SELECT match_id FROM matches WHERE play_digest IN cleared"
        traces -= {match_id for (match_id,) in db.execute(cleared)}
        db.execute(f"DELETE FROM records WHERE match_id IN ({cleared})")
        db.execute("DELETE FROM matches WHERE play_digest IN cleared")
    listed = {entry.match_id for entry in history_rows.listing(db)[0]}
    recorded = {match_id for (match_id,) in db.execute("SELECT match_id FROM records")}
    return Salvage(len(listed), len(listed - recorded), len(traces - listed))


def _rebuild_entries(db: sqlite3.Connection, latest: int) -> None:
    """A record gives all of its match's row but the time of the end, for which that of the start must do."""
    listed = {entry.match_id for entry in history_rows.listing(db)[0]}
    for (match_id,) in db.execute("SELECT match_id FROM records").fetchall():
        if match_id not in listed and (record := history_rows.stored_record(db, match_id)):
            with contextlib.suppress(ValueError):  # As a RefusalError is.
                if (match := Match(record)).winners:
                    entry = entry_for(match, _started(record.notes.started, latest))
                    history_rows.insert_entry(db, entry._replace(match_id=match_id))


def _started(text: str, latest: int) -> int:
    try:
        return max(0, min(latest, int(datetime.fromisoformat(text).timestamp())))
    except (ValueError, OverflowError, OSError):
        return latest


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
