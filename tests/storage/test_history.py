import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from tressette_desktop.storage.history.database import UnavailableError

from tests.storage.history_matches import NOON, finished, noted, played_out
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.profile import Profile

STORED_V1 = Path(__file__).parents[1] / "data" / "stored" / "v1" / "history.sqlite3"


@pytest.fixture
def history(profile):
    return History(profile)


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
    assert (history.entries(), history.has("match-0"), history.load("match-0")) == ([], False, None)
    assert not path.exists()


def test_a_match_is_kept_once_with_its_first_date(history):
    match = finished(0)
    history.add(match, NOON)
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
    history.set_review_cost(first.record, 0, 5, 1.5)
    history.set_review_cost(first.record, len(first.deals) - 1, 6, 4.0)
    history.add(second)
    assert [(entry.reviewed_deals, entry.cost) for entry in history.entries()] == [(1, 1.5)]
    assert history.load("match-0").record == second.record != first.record


def test_a_review_may_come_early_and_replaces_an_earlier_one(history):
    record, longer = finished(0).record, finished(0, target=51).record
    history.set_review_cost(record, 0, 5, 1.5)
    history.set_review_cost(longer, len(record.deals), 5, 9.0)
    history.add(finished(0))
    history.set_review_cost(record, 1, 4, 3.0)
    history.set_review_cost(record, 1, 6, 0.25)
    history.set_review_cost(record, 1, 6, float("nan"))
    assert [(e.reviewed_deals, e.decisions, e.cost) for e in history.entries()] == [(2, 11, 1.75)]


@pytest.mark.parametrize("reviewed_first", [True, False])
def test_a_cost_belongs_to_the_deal_as_it_was_played(history, reviewed_first):
    kept = finished(0)
    abandoned = played_out(Match(rewound(kept.record, 0, 0)), 77)
    if not reviewed_first:
        history.add(kept)
    history.set_review_cost(abandoned.record, 0, 5, 9.0)
    history.add(kept)
    assert [(entry.reviewed_deals, entry.cost) for entry in history.entries()] == [(0, 0)]
    history.set_review_cost(kept.record, 0, 5, 1.5)
    history.set_review_cost(abandoned.record, 0, 5, 9.0)
    assert [(entry.reviewed_deals, entry.cost) for entry in history.entries()] == [(1, 1.5)]


def test_names_are_kept_as_typed(history):
    names = ["De\u00a0Luca", "👩\u200d👩\u200d👧", "مینو\u200cجم", "🫨"]
    history.add(noted(finished(0), names=tuple(names)))
    assert history.entries()[0].seat_names == names


def test_a_cleared_match_stays_cleared_unless_it_ends_differently(history, path):
    match = noted(finished(0), names=("Filumena",))
    history.add(match)
    assert history.clear()
    assert b"Filumena" not in path.read_bytes()
    history.add(match)
    assert ids(history) == []
    history.add(played_out(before_last_deal(match), 77))
    assert ids(history) == ["match-0"]


def test_clearing_keeps_the_review_of_the_match_in_progress(history):
    history.add(finished(0))
    history.set_review_cost(finished(1).record, 0, 5, 1.5)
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
    script = """
import os
from tests.storage.history_matches import finished
from tressette_desktop.storage.history import store as history
from tressette_desktop.storage.history import rows as history_rows
from tressette_desktop.storage.profile import Profile
history_rows.record_text = lambda record: os._exit(9)  # Between the match's row and its record.
history.History(Profile.for_user()).add(finished(1))
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 9
    assert ids(history) == ["match-0"]
    history.add(finished(1))
    assert ids(history) == ["match-0", "match-1"]
    assert history.load("match-1").winners
    assert notices == []


def test_one_damaged_record_costs_only_itself(history, path):
    shutil.copy(STORED_V1, path)
    edit(path, "UPDATE records SET record = '{' WHERE match_id = 'match-0'")
    assert history.load("match-0") is None
    assert history.load("match-8").winners


@pytest.mark.parametrize("trouble", ["max_page_count = 1", "query_only = 1"])
def test_a_full_or_read_only_database_warns_and_the_match_waits_on_disk(profile, notices, monkeypatch, trouble):
    def troubled(*arguments, connect=sqlite3.connect, **options):
        db = connect(*arguments, **options)
        db.execute(f"PRAGMA {trouble}")
        return db

    history = History(profile)
    history.add(finished(0), NOON)
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", troubled)
        assert history.add(finished(1, target=101), NOON + 1)
        assert (ids(history), history.waiting_count) == (["match-0"], 1)
    assert [notice.startswith("Cannot save") for notice in notices] == [True]
    next_run = History(profile)
    next_run.catch_up()
    assert [(entry.match_id, entry.finished) for entry in next_run.entries()][1:] == [("match-1", NOON + 1)]
    assert (next_run.waiting_count, next_run.is_behind) == (0, False)


def test_a_locked_history_says_that_it_is_busy_and_takes_the_last_ending_afterwards(history, path, notices):
    first = finished(0)
    second = played_out(before_last_deal(first), 77)
    history.add(finished(1), NOON)
    with closing(sqlite3.connect(path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        with pytest.raises(UnavailableError) as refusal:
            history.entries()
        assert refusal.value.is_busy
        assert all(history.add(match) for match in (first, first, second))
        history.set_review_cost(second.record, 0, 5, 1.5)
        assert (history.waiting_count, history.has("match-0"), history.has("match-1")) == (2, True, None)
        assert not history.clear()
    history.catch_up()
    assert [(entry.match_id, entry.cost) for entry in history.entries()] == [("match-1", 0), ("match-0", 1.5)]
    assert (history.load("match-0").record, notices) == (second.record, [])


def test_a_folder_that_cannot_be_made_only_warns(tmp_path, notices):
    (tmp_path / "file").touch()
    profile = Profile.in_folder(tmp_path / "file" / "profile")
    profile.listen(notices.append)
    history = History(profile)
    assert not history.add(finished(0))
    assert ids(history) == []
    assert not history.clear()
    assert [notice.startswith("Cannot save") for notice in notices] == [True]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_guest_reads_the_history_and_leaves_its_own_match_for_the_owner_to_add(profile, history, path, is_damaged):
    shutil.copy(STORED_V1, path)
    if is_damaged:
        path.write_bytes(bytes(100) + path.read_bytes()[100:])
    content = path.read_bytes()
    with closing(Profile.in_folder(profile.data_folder)) as guest:
        guest.open()
        visiting = History(guest)
        assert visiting.add(finished(5))
        visiting.set_review_cost(finished(0).record, 1, 3, 1.0)
        assert not visiting.clear()
        assert len(ids(visiting)) == 3
    assert path.read_bytes() == content
    history.catch_up()
    assert ids(history)[3:] == ["match-5"]
