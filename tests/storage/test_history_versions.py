"""Every released version of the history opens whole."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.storage.history_matches import finished, noted, played_out
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import record_text
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.storage.history import schema as history_schema
from tressette_desktop.storage.history.store import History

STORED = Path(__file__).parents[1] / "data" / "stored"
VERSIONS = range(1, history_schema.VERSION + 1)


@pytest.fixture
def path(profile):
    return shutil.copy(STORED / "v1" / "history.sqlite3", profile.data_folder / "history.sqlite3")


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return history_schema.version_of(db), list(db.iterdump())


def schema(path):
    return [line for line in dump(path)[1] if line.startswith("CREATE")]


@pytest.mark.parametrize("version", VERSIONS)
def test_a_stored_file_of_each_version_opens_whole(profile, path, notices, version):
    shutil.copy(STORED / f"v{version}" / "history.sqlite3", path)
    assert dump(path)[0] == version
    history = History(profile)
    entries = history.entries()
    assert [(e.variant, e.level, e.result, e.score, e.rival_score, e.used_hints, e.cost) for e in entries] == [
        ("classic", "casual", "won", 17, 14, 0, 1.25),
        ("traversone", "expert", "shared", 19, 19, 1, 0),
        ("two-player", "beginner", "won", 13, 12, 0, 0),
    ]
    assert entries[0].seat_names == ["Åse", "Totò"]
    for entry in entries:
        match = history.load(entry.match_id)
        assert match.totals[0] == entry.score
        history.add(match)
    assert history.entries() == entries
    assert notices == []


def test_an_older_file_is_copied_and_then_gets_the_schema_of_a_new_one(profile, path):
    before = dump(path)
    History(profile).entries()
    assert dump(path.with_name("history.version-1.sqlite3")) == before
    migrated = dump(path)[0], schema(path)
    path.unlink()
    History(profile).add(finished(0))
    assert migrated == (history_schema.VERSION, schema(path))


def test_without_room_for_the_copy_an_older_file_is_read_and_left_as_it_is(profile, path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    content = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    assert len(History(profile).entries()) == 3
    assert not History(profile).add(finished(5))
    assert path.read_bytes() == content


def test_a_migration_that_stops_half_way_changes_nothing(profile, path, monkeypatch):
    def stop(_db):
        raise KeyboardInterrupt

    before = dump(path)
    monkeypatch.setattr(history_schema, "_STEPS", (*history_schema._STEPS, stop))
    with pytest.raises(KeyboardInterrupt):
        History(profile).entries()
    assert dump(path) == before


def test_a_name_that_version_1_escaped_is_as_typed_again(profile, path):
    record = record_text(noted(finished(0), names=("De\u00a0Luca",)).record)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE records SET record = ? WHERE match_id = 'match-0'", (record,))
        db.execute("UPDATE matches SET names = ? WHERE match_id = 'match-0'", (r"De\xa0Luca",))
    assert History(profile).entries()[0].seat_names == ["De\u00a0Luca"]


def test_a_version_1_cost_stays_with_the_ending_that_it_was_for(profile, path):
    history = History(profile)
    history.add(played_out(Match(rewound(history.load("match-0").record, 0, 0)), 77))
    assert [entry.cost for entry in history.entries() if entry.match_id == "match-0"] == [0]


def test_a_version_1_cost_of_the_match_in_progress_counts_when_that_ends(profile, path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO review_costs VALUES ('match-5', 0, 7, 2.5)")
    History(profile).add(finished(5))
    assert History(profile).entries()[-1].cost == 2.5


def test_a_newer_file_is_kept_aside_untouched(profile, path, notices):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {history_schema.VERSION + 1}")
    content, history = path.read_bytes(), History(profile)
    history.add(finished(5))
    assert [entry.match_id for entry in history.entries()] == ["match-5"]
    assert path.with_name("history.kept-1.sqlite3").read_bytes() == content
    assert ["newer version" in notice for notice in notices] == [True]
