import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.storage.history_matches import NOON, finished, noted, played_out
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import load_match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.profile import Profile


@pytest.fixture
def history(profile):
    return History(profile)


@pytest.fixture
def path(profile):
    return profile.data_folder / "history.sqlite3"


def ids(history):
    return [entry.match_id for entry in history.entries()]


def records(history):
    return [history.load(entry).record for entry in history.entries()]


def edit(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(statement)


def before_last_deal(match):
    return Match(replace(match.record, deals=match.record.deals[:-1]))


def test_nothing_is_created_until_a_match_is_finished(history, path):
    assert (history.entries(), history.has(finished(0))) == ([], False)
    assert not (path.parent / "matches").exists()


def test_a_match_is_kept_once_with_its_first_date(history):
    match = finished(0)
    history.add(match, NOON)
    history.add(Match(match.record), NOON + 99)
    assert [entry.finished for entry in history.entries()] == [NOON]
    assert records(history) == [match.record]


def test_a_matchs_file_is_never_changed(history, profile):
    history.add(finished(0), NOON)
    (file,) = profile.data_folder.glob("matches/*.tressette")
    content = file.read_bytes()
    history.add(noted(finished(0), used_undo=True), NOON + 99)
    history.add(played_out(before_last_deal(finished(0)), 77))
    assert file.read_bytes() == content and load_match(file).record == finished(0).record


def test_another_ending_is_a_replay_that_shares_the_reviews_of_unchanged_deals(history):
    first = finished(0)
    second = played_out(before_last_deal(first), 77)
    history.add(first)
    history.set_review_cost(first.record, 0, 5, 1.5)
    history.set_review_cost(first.record, len(first.deals) - 1, 6, 4.0)
    history.add(second)
    history.set_review_cost(second.record, len(first.deals) - 1, 6, 0.25)
    assert [(e.replay_of, e.reviewed_deals, e.cost) for e in history.entries()] == [("", 2, 5.5), ("match-0", 2, 1.75)]
    assert records(history) == [first.record, second.record]
    assert [entry.is_helped for entry in history.entries()] == [False, True]


def test_matches_are_listed_as_they_ended_whatever_the_clock_said(history):
    for seed, clock in enumerate([NOON + 10**8, NOON, -5, 10**12]):
        history.add(finished(seed, target=1), clock)
    assert ids(history) == ["match-0", "match-1", "match-2", "match-3"]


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
    assert not any(b"Filumena" in file.read_bytes() for file in (path, *path.parent.glob("matches/*")))
    path.unlink()
    history.add(match)
    assert ids(history) == []
    history.add(played_out(before_last_deal(match), 77))
    assert ids(history) == ["match-0"]


def test_clearing_deletes_the_reviews_too(history, profile):
    history.add(finished(0))
    history.set_review_cost(finished(0).record, 0, 5, 1.5)
    history.clear()
    history.add(played_out(before_last_deal(finished(0)), 77))
    assert [entry.cost for entry in History(profile).entries()] == [0]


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


def test_a_crash_in_mid_write_leaves_no_half_match(history, profile, notices):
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
    assert records(History(profile)) == [finished(0).record, finished(1).record]
    assert notices == []


@pytest.mark.parametrize("trouble", ["max_page_count = 1", "query_only = 1"])
def test_an_index_that_cannot_be_written_costs_nothing(profile, history, path, notices, monkeypatch, trouble):
    def troubled(name, connect=sqlite3.connect, **options):
        db = connect(name, **options)
        if name == path:
            db.execute(f"PRAGMA {trouble}")
        return db

    history.add(finished(0), NOON)
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", troubled)
        assert history.add(finished(1, target=101), NOON + 1)
        assert (ids(history), history.is_behind) == (["match-0", "match-1"], True)
    history.catch_up()
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT finished FROM matches").fetchall() == [(NOON,), (NOON + 1,)]
    assert (history.is_behind, notices) == (False, [])


def test_a_locked_index_keeps_nobody_waiting(history, path, notices):
    history.add(finished(1), NOON)
    with closing(sqlite3.connect(path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert history.add(finished(0))
        history.set_review_cost(finished(0).record, 0, 5, 1.5)
        entries = history.entries()
        assert [(entry.match_id, entry.cost) for entry in entries] == [("match-1", 0), ("match-0", 1.5)]
    assert (history.entries(), notices) == (entries, [])


def test_a_match_that_another_program_holds_is_listed_in_the_next_run(history, profile, path, notices, monkeypatch):
    def held(file, *arguments, real_open=Path.open, **options):
        if file.suffix == ".tressette":
            raise PermissionError(13, os.strerror(13))
        return real_open(file, *arguments, **options)

    history.add(finished(0))
    path.unlink()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", held)
        assert ids(history) == ids(history) == []
    assert (ids(History(profile)), ["left as it is" in notice for notice in notices]) == (["match-0"], [True])


def test_a_folder_that_cannot_be_made_only_warns(tmp_path, notices):
    (tmp_path / "file").touch()
    profile = Profile.in_folder(tmp_path / "file" / "profile")
    profile.listen(notices.append)
    history = History(profile)
    assert not history.add(finished(0))
    assert ids(history) == ["match-0"]
    history.index.close()
    assert [notice.startswith("Cannot save") for notice in notices] == [True]
