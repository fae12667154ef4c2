import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.storage.history_matches import NOON, finished, noted, played_out
from tressette_desktop.rules.match import Match
from tressette_desktop.storage.history import History
from tressette_desktop.storage.profile import Profile

STORED_V1 = Path(__file__).parents[1] / "data" / "stored" / "v1" / "history.sqlite3"


@pytest.fixture
def history(profile):
    with closing(History(profile)) as opened:
        yield opened


@pytest.fixture
def path(profile):
    return profile.data_folder / "history.sqlite3"


def ids(history):
    return [entry.match_id for entry in history.entries()]


def edit(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(statement)


def before_last_deal(match):
    return Match(replace(match.record, deals=match.record.deals[:-1]))


def test_nothing_is_created_until_a_match_is_finished(history, path):
    history.add(before_last_deal(finished(0)))
    assert history.entries() == []
    assert not path.exists()


def test_a_match_is_kept_once_with_its_first_date(history):
    match = finished(0)
    history.add(match, NOON)
    history.close()
    history.add(Match(match.record), NOON + 99)
    assert [entry.finished for entry in history.entries()] == [NOON]
    assert history.load("match-0").record == match.record


def test_the_same_ending_after_an_undo_is_marked(history):
    history.add(finished(0), NOON)
    history.add(noted(finished(0), used_undo=True), NOON + 99)
    assert [(entry.finished, entry.used_undo) for entry in history.entries()] == [(NOON, True)]


def test_another_ending_replaces_the_row_and_the_review_of_changed_deals(history):
    first = finished(0)
    second = played_out(before_last_deal(first), 77)
    history.add(first)
    history.set_review_cost("match-0", 0, 5, 1.5)
    history.set_review_cost("match-0", len(first.deals) - 1, 6, 4.0)
    history.add(second)
    assert [(entry.reviewed_deals, entry.cost) for entry in history.entries()] == [(1, 1.5)]
    assert history.load("match-0").record == second.record != first.record


def test_a_review_may_come_early_and_replaces_an_earlier_one(history):
    history.set_review_cost("match-0", 0, 5, 1.5)
    history.set_review_cost("match-0", 99, 5, 9.0)
    history.add(finished(0))
    history.set_review_cost("match-0", 1, 4, 3.0)
    history.set_review_cost("match-0", 1, 6, 0.25)
    history.set_review_cost("match-0", 1, 6, float("nan"))
    assert [(e.reviewed_deals, e.decisions, e.cost) for e in history.entries()] == [(2, 11, 1.75)]


def test_a_cleared_match_stays_cleared_unless_it_ends_differently(history, path):
    match = noted(finished(0), names=("Filumena",))
    history.add(match)
    assert history.clear()
    history.close()
    assert b"Filumena" not in path.read_bytes()
    history.add(match)
    assert ids(history) == []
    history.add(played_out(before_last_deal(match), 77))
    assert ids(history) == ["match-0"]


def test_clearing_keeps_the_review_of_the_match_in_progress(history):
    history.add(finished(0))
    history.set_review_cost("match-1", 0, 5, 1.5)
    history.clear()
    history.add(finished(1))
    assert [entry.cost for entry in history.entries()] == [1.5]


def test_matches_without_an_id_or_with_broken_text_are_kept(history, notices):
    for _ in range(2):
        history.add(noted(finished(0), match_id=""))
        history.add(noted(finished(1), match_id=""))
        history.add(noted(finished(2), match_id="\ud800", names=("a\nb\udc00",), levels=("human", "\ud800")))
    assert [len(entry.seat_names) for entry in history.entries()] == [1, 1, 1]
    assert notices == []


def test_a_crash_in_mid_write_leaves_no_half_match(history, notices):
    history.add(finished(0))
    history.close()
    script = """
import os
from tests.storage.history_matches import finished
from tressette_desktop.storage import history
from tressette_desktop.storage.profile import Profile
history.record_text = lambda record: os._exit(9)  # Between the match's row and its record.
history.History(Profile.for_user()).add(finished(1))
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 9
    assert ids(history) == ["match-0"]
    history.add(finished(1))
    assert ids(history) == ["match-0", "match-1"]
    assert history.load("match-1").winners
    assert notices == []


def overwrite_tables(path):
    content = path.read_bytes()
    path.write_bytes(content[:4096] + b"\xff" * (len(content) - 4096))


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"shopping list" * 99),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "found in mid-query": overwrite_tables,
    "schema not text": lambda path: path.write_bytes(
        path.read_bytes().replace(b"CREATE TABLE m", b"CREATE \xff\xffBLE m")
    ),
    "newer": lambda path: edit(path, "PRAGMA user_version = 2"),
    "another program's": lambda path: edit(path, "PRAGMA user_version = 0"),
    "table missing": lambda path: edit(path, "DROP TABLE matches"),
}
BAD_VALUES = ["variant = 'bridge'", "points = 'x'", "finished = 1e17", "names = CAST(x'ff' AS TEXT)", "players = 99"]


@pytest.mark.parametrize("reads_first", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_aside_and_a_fresh_one_begun(history, path, notices, damage, reads_first):
    shutil.copy(STORED_V1, path)
    DAMAGE[damage](path)
    content = path.read_bytes()
    if reads_first:
        assert ids(history) == []
    history.add(finished(5))
    assert ids(history) == ["match-5"]
    assert path.with_name("history.kept-1.sqlite3").read_bytes() == content
    assert ["history.kept-1.sqlite3" in notice for notice in notices] == [True]


@pytest.mark.parametrize("change", BAD_VALUES)
def test_a_value_that_we_never_write_counts_as_damage(history, path, change):
    shutil.copy(STORED_V1, path)
    edit(path, f"UPDATE matches SET {change}")
    assert ids(history) == []
    assert path.with_name("history.kept-1.sqlite3").exists()


def test_journals_follow_the_damaged_file(history, path):
    path.write_bytes(b"shopping list" * 99)
    path.with_name("history.kept-1.sqlite3").touch()
    Path(f"{path}-journal").write_bytes(bytes(600))
    history.add(finished(0))
    assert path.with_name("history.kept-2.sqlite3-journal").read_bytes() == bytes(600)


def test_one_damaged_record_costs_only_itself(history, path):
    shutil.copy(STORED_V1, path)
    edit(path, "UPDATE records SET record = '{' WHERE match_id = 'match-0'")
    assert history.load("match-0") is None
    assert history.load("match-8").winners


@pytest.mark.parametrize("trouble", ["max_page_count = 1", "query_only = 1"])
def test_a_full_or_read_only_disk_warns_and_the_match_is_tried_again(history, notices, trouble):
    history.add(finished(0))
    history._database.read(lambda db: db.execute(f"PRAGMA {trouble}"))
    history.add(finished(1, target=101))
    assert ids(history) == ["match-0"]
    assert [notice.startswith("Cannot save") for notice in notices] == [True]
    history.close()
    assert ids(history) == ["match-0", "match-1"]


def test_a_folder_that_cannot_be_made_only_warns(tmp_path, notices):
    (tmp_path / "file").touch()
    profile = Profile.in_folder(tmp_path / "file" / "profile")
    profile.listen(notices.append)
    with closing(History(profile)) as history:
        history.add(finished(0))
        assert ids(history) == []
        assert not history.clear()
    assert [notice.startswith("Cannot save") for notice in notices] == [True]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_guest_reads_but_never_writes(profile, path, is_damaged):
    shutil.copy(STORED_V1, path)
    if is_damaged:
        overwrite_tables(path)
    content, told = path.read_bytes(), []
    with closing(Profile.in_folder(profile.data_folder)) as guest, closing(History(guest)) as history:
        guest.open()
        guest.listen(told.append)
        history.add(finished(5))
        history.set_review_cost("match-0", 1, 3, 1.0)
        assert not history.clear()
        assert len(ids(history)) == len(ids(history)) == (0 if is_damaged else 3)
    assert len(told) == 1 + is_damaged
    assert path.read_bytes() == content


def test_a_database_of_schema_version_1_opens(history, path, notices):
    shutil.copy(STORED_V1, path)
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
