"""Whatever happens to the index or to one match's file, the history stays whole."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.storage.history_matches import NOON, finished
from tressette_desktop.storage.history import rows
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.profile import Profile

PAGE = 4096
COUNT = 12


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The data folder and its entries. Every fifth record is long enough to overflow its page."""
    profile = Profile.in_folder(tmp_path_factory.mktemp("sound"))
    history = History(profile)
    for seed in range(COUNT):
        match = finished(seed, target=11 if seed % 5 else 61)
        history.add(match, NOON + seed)
        history.set_review_cost(match.record, 0, 5, seed / 4)
    return profile.data_folder, history.entries()


@pytest.fixture
def entries(sound):
    return sound[1]


@pytest.fixture
def path(profile, sound):
    return shutil.copytree(sound[0], profile.data_folder, dirs_exist_ok=True) / "history.sqlite3"


def edit(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(statement)


def become_a_folder(path):
    path.unlink()
    path.mkdir()


DAMAGE = {
    "no header": lambda path: path.write_bytes(bytes(100) + path.read_bytes()[100:]),
    "schema not text": lambda path: path.write_bytes(path.read_bytes().replace(b"TABLE m", b"\xff\xffBLE m")),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "no version": lambda path: edit(path, "PRAGMA user_version = 0"),
    "newer": lambda path: edit(path, f"PRAGMA user_version = {rows.VERSION + 1}"),
    "table renamed": lambda path: edit(path, "ALTER TABLE matches RENAME TO other"),
    "something else": lambda path: path.write_bytes(b"shopping list" * 99),
    "a folder": become_a_folder,
    **{
        change: lambda path, change=change: edit(path, f"UPDATE matches SET {change} WHERE match_id = 'match-0'")
        for change in ("variant = 'bridge'", "points = 'x'", "finished = 1e17", "names = CAST(x'ff' AS TEXT)")
    },
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_index_is_kept_aside_and_built_again(profile, path, entries, notices, damage):
    DAMAGE[damage](path)
    assert History(profile).entries() == History(profile).entries() == entries
    assert ["history.kept-1.sqlite3" in notice for notice in notices] == [True]
    assert path.with_name("history.kept-1.sqlite3").exists()


def test_a_deleted_index_is_built_again_a_few_matches_at_a_time(profile, path, entries, notices, monkeypatch):
    monkeypatch.setattr("tressette_desktop.storage.history.store._MATCHES_AT_A_TIME", 5)
    path.unlink()
    history, left = History(profile), []
    while history.is_behind:
        history.catch_up()
        left.append(history.unindexed)
    assert (left, history.entries(), notices) == ([7, 2, 0], entries, [])


def test_a_mistake_in_a_query_of_ours_changes_no_file(profile, path, notices, monkeypatch):
    before = {file: file.read_bytes() for file in profile.data_folder.rglob("*.*")}
    monkeypatch.setattr(rows, "_LIST", rows._LIST.replace("m.score", "m.scroe"))
    with pytest.raises(sqlite3.OperationalError, match="scroe"):
        History(profile).entries()
    assert ({file: file.read_bytes() for file in profile.data_folder.rglob("*.*")}, notices) == (before, [])


def test_a_damaged_record_is_put_back_from_the_index(profile, path, entries, notices):
    file = profile.data_folder / "matches" / entries[3].file
    content = file.read_bytes()
    file.write_text("{")
    assert History(profile).load(entries[3]).record == finished(3, target=11).record
    assert (file.read_bytes(), len(notices)) == (content, 1)


def test_an_index_carried_to_another_computer_brings_its_matches_and_reviews(profile, path, entries):
    shutil.rmtree(profile.data_folder / "matches")
    assert History(profile).entries() == entries
    path.unlink()
    assert History(profile).entries() == entries


def test_a_record_damaged_in_both_places_leaves_its_result(profile, path, entries):
    (profile.data_folder / "matches" / entries[3].file).unlink()
    edit(path, "UPDATE records SET record = '{' WHERE match_id = 'match-3'")
    for _ in range(2):
        found = (history := History(profile)).entries()
        assert [entry._replace(file="") for entry in found] == [entry._replace(file="") for entry in entries]
        assert history.load(found[3]) is None
        path.unlink()


def test_a_review_that_a_crash_cut_short_costs_only_itself(profile, path, entries):
    log = profile.data_folder / "matches" / "reviews.jsonl"
    log.write_bytes(log.read_bytes()[:-9])
    path.unlink()
    History(profile).set_review_cost(finished(0, target=61).record, 0, 5, 9.0)
    assert [entry.cost for entry in History(profile).entries()] == [9, *(entry.cost for entry in entries[1:-1]), 0]


def test_no_damaged_page_costs_a_match(profile, path, entries):
    content = path.read_bytes()
    for start in range(0, len(content), PAGE):
        path.write_bytes(content[:start] + random.Random(start).randbytes(PAGE) + content[start + PAGE :])
        assert History(profile).entries() == entries, start


def test_random_damage_never_raises_and_leaves_every_match_listed(profile, path, entries):
    chance, content = random.Random(2), path.read_bytes()
    for _ in range(40):
        damaged = bytearray(content)
        for _ in range(chance.choice([3, 30, 300])):
            damaged[chance.randrange(0, len(damaged), PAGE) + int(PAGE * chance.random() ** 3)] = chance.randrange(256)
        path.write_bytes(damaged)
        with closing((history := History(profile)).index):
            assert [entry.file for entry in history.entries()] == [entry.file for entry in entries]


def test_a_file_whose_name_has_an_impossible_date_is_still_listed(profile, path, entries):
    file = profile.data_folder / "matches" / entries[0].file
    file.rename(file.with_name(file.name.replace(f"_{NOON}_", "_99999999999_")))
    assert [entry.match_id for entry in History(profile).entries()] == [entry.match_id for entry in entries]


@pytest.mark.parametrize("change", [{"score": 10**20}, {"names": "\ud83d"}])
def test_a_result_that_sqlite_cannot_hold_is_kept_aside(profile, path, entries, notices, change):
    History(profile).archive.add_result(entries[0]._replace(match_id="lost", play_digest="a" * 32, **change), "0000099")
    assert History(profile).entries() == entries
    assert len(notices) == 1 and "It is kept as" in notices[0]
