"""A damaged history keeps what is readable."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from tressette_desktop.storage.history.sqlite_pages import rows_in

from tests.storage.history_matches import NOON, finished, noted
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.profile import Profile

STORED_V1 = Path(__file__).parents[1] / "data" / "stored" / "v1" / "history.sqlite3"
PAGE = 4096
COUNT = 40


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The file's content and its entries. Every fifth record is long enough to overflow its page."""
    profile = Profile.in_folder(tmp_path_factory.mktemp("sound"))
    history = History(profile)
    for seed in range(COUNT):
        match = noted(finished(seed, target=11 if seed % 5 else 61), started="2025-06-01T12:00:00+02:00")
        history.add(match, NOON + seed)
        history.set_review_cost(match.record, 0, 5, seed / 4)
    return (profile.data_folder / "history.sqlite3").read_bytes(), history.entries()


@pytest.fixture
def path(profile):
    return profile.data_folder / "history.sqlite3"


def edit(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(statement)


def results(entries):
    return {(entry.match_id, entry.result, entry.score, entry.rival_score) for entry in entries}


def test_the_pages_give_the_rows_that_sqlite_gives(path):
    chance = random.Random(1)
    values = [None, 0, 1, -1, 300, -70_000, 2**30, 2**40, -(2**62), 0.25, "Totò", b"\xff"]
    rows = [(f"{key}" * chance.choice([1, 400, 1400, 5000]), *chance.sample(values, 3)) for key in range(100, 200)]
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE plain (a, b, c, d)")
        db.execute("CREATE TABLE keyed (a PRIMARY KEY, b, c, d) WITHOUT ROWID")
        for table in ("plain", "keyed"):
            db.executemany(f"INSERT INTO {table} VALUES (?, ?, ?, ?)", rows)
    assert set(rows_in(path.read_bytes())) == {*enumerate(rows, 1), *((None, row) for row in rows)}


def test_no_single_damaged_page_costs_a_match(sound, profile, path, notices):
    content, entries = sound
    ids, another, salvages = [entry.match_id for entry in entries], finished(99, target=1), 0
    for start in range(0, len(content), PAGE):
        damaged = content[:start] + random.Random(start).randbytes(PAGE) + content[start + PAGE :]
        path.write_bytes(damaged)
        notices.clear()
        history = History(profile)
        with_cards = history.record_files(ids)
        assert results(history.entries()) == results(entries), start
        assert len(with_cards) >= COUNT - 6
        assert ("lost" in "".join(notices)) == (len(with_cards) < COUNT)
        history.add(another)
        assert len(history.entries()) == COUNT + 1
        for notice, kept in zip(notices, profile.data_folder.glob("*.kept-*"), strict=True):
            assert f"{COUNT} matches were recovered" in notice and kept.name in notice
            kept.unlink()
            salvages += 1
    assert salvages > len(content) // PAGE // 2  # SQLite does not notice every bad page.


DAMAGE = {
    "no header": lambda path: path.write_bytes(bytes(100) + path.read_bytes()[100:]),
    "schema not text": lambda path: path.write_bytes(
        path.read_bytes().replace(b"CREATE TABLE m", b"CREATE \xff\xffBLE m")
    ),
    "marked unwritable": lambda path: path.write_bytes(path.read_bytes()[:18] + b"\x09" + path.read_bytes()[19:]),
    "no version": lambda path: edit(path, "PRAGMA user_version = 0"),
    "table renamed": lambda path: edit(path, "ALTER TABLE matches RENAME TO other"),
}


@pytest.mark.parametrize("reads_first", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_file_that_sqlite_refuses_loses_nothing_and_is_kept(sound, profile, path, notices, damage, reads_first):
    path.write_bytes(sound[0])
    DAMAGE[damage](path)
    content, history = path.read_bytes(), History(profile)
    if reads_first:
        assert history.entries() == sound[1]
    history.add(finished(99))
    assert history.entries()[:-1] == sound[1]
    assert path.with_name("history.kept-1.sqlite3").read_bytes() == content
    assert ["history.kept-1.sqlite3" in notice for notice in notices] == [True]


def test_a_damaged_version_1_file_keeps_its_matches_and_costs(profile, path):
    shutil.copy(STORED_V1, path)
    DAMAGE["no header"](path)
    assert [entry.cost for entry in History(profile).entries()] == [1.25, 0, 0]


def test_a_file_cut_short_keeps_its_beginning_and_counts_the_rest(sound, profile, path, notices):
    path.write_bytes(sound[0][: len(sound[0]) // 2])
    entries = History(profile).entries()
    assert len(entries) >= COUNT // 3 and results(entries) <= results(sound[1])
    assert f"{len(entries)} matches were recovered" in notices[0]
    assert (f"{COUNT - len(entries)} matches could not be read" in notices[0]) == (len(entries) < COUNT)


@pytest.mark.parametrize("is_folder", [False, True])
def test_something_else_in_its_place_is_kept_aside(profile, path, notices, is_folder):
    path.mkdir() if is_folder else path.write_bytes(b"shopping list" * 99)
    History(profile).add(finished(5))
    assert [entry.match_id for entry in History(profile).entries()] == ["match-5"]
    assert path.with_name("history.kept-1.sqlite3").is_dir() == is_folder
    assert ["history.kept-1.sqlite3" in notice for notice in notices] == [True]


@pytest.mark.parametrize(
    "change", ["variant = 'bridge'", "points = 'x'", "finished = 1e17", "names = CAST(x'ff' AS TEXT)", "players = 99"]
)
def test_a_row_that_we_never_write_is_left_out_counted_and_kept(sound, profile, path, notices, change):
    path.write_bytes(sound[0])
    edit(path, f"UPDATE matches SET {change} WHERE match_id = 'match-0'")
    content, history = path.read_bytes(), History(profile)
    assert history.entries() == history.entries() == sound[1][1:]
    assert [notice.startswith("1 match could not be read") for notice in notices] == [True]
    assert path.read_bytes() == content


def test_salvage_does_not_bring_back_what_was_cleared(sound, profile, path):
    path.write_bytes(sound[0])
    edit(path, "PRAGMA secure_delete = OFF; INSERT INTO cleared SELECT play_digest FROM matches; DELETE FROM matches")
    DAMAGE["no header"](path)
    assert History(profile).entries() == []


def test_journals_follow_the_damaged_file(profile, path):
    path.write_bytes(b"shopping list" * 99)
    path.with_name("history.kept-1.sqlite3").touch()
    Path(f"{path}-journal").write_bytes(bytes(600))
    History(profile).add(finished(0))
    assert path.with_name("history.kept-2.sqlite3-journal").read_bytes() == bytes(600)


def test_random_damage_never_raises_and_leaves_a_history_that_takes_matches(sound, profile, path):
    chance, match = random.Random(2), finished(99, target=1)
    for _ in range(40):
        damaged = bytearray(sound[0])
        for _ in range(chance.choice([3, 30, 300])):
            damaged[chance.randrange(0, len(damaged), PAGE) + int(PAGE * chance.random() ** 3)] = chance.randrange(256)
        path.write_bytes(damaged)
        history = History(profile)
        history.entries()
        history.add(match)
        assert "match-99" in [entry.match_id for entry in history.entries()]
