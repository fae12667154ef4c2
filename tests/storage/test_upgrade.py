"""What every earlier release stored opens whole, whatever happens during the upgrade."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from tests.club.club_matches import counted, play_here, play_on, played
from tests.long_cases import long_except
from tests.storage.faulty_disk import FAULTS, FaultyDisk, full_disk
from tests.storage.history_matches import finished, noted, played_out
from tressette_desktop.club import daily
from tressette_desktop.club.tournament import Cup
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import record_text
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.storage.history import rows
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.session import Session

STORED = Path(__file__).parents[1] / "data" / "stored"
# What release ffc4fee showed of its own profile. Its last match, for two, was waiting for a locked history.
SCORES = [22, 27, 16, 14, 15, 31, 29, 19, 23, 14, 19, 31, 10, 27, 27, 26, 18, 29, 24, 13, 4]
WHOLE = {
    "scores": SCORES,
    "last": "two-player",
    "costs": [3.38, 2.05, 11.14],
    "rating": (1380, 434),
    "cups": [Cup.SILVER],
    "days": {date(2026, 12, 20): (9, 3, 8, 4)},
    "waits": [2, 0, 0, 0, 0, 0, 0, 0],
    "unfinished": 2,
    "to rate": {"classic": 3, "traversone": 2, "two-player": 1, "terziglio": 1},
}


@pytest.fixture
def path(profile):
    return shutil.copy(STORED / "v1" / "history.sqlite3", profile.data_folder / "history.sqlite3")


@pytest.fixture
def release(profile):
    return shutil.copytree(STORED / "ffc4fee", profile.data_folder, dirs_exist_ok=True)


def edit(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement, values)


def shown_by(session):
    entries, club = session.history.entries(), session.club
    return {
        "scores": [entry.score for entry in entries[:-1]],
        "last": entries[-1].variant,
        "costs": [round(entry.cost, 2) for entry in entries if entry.cost],
        "rating": ((rating := club.rating("classic")).points, rating.decisions),
        "cups": [standing.cup for standing in club.standings()],
        "days": {day: result.points for day, result in club.days_played().items()},
        "waits": list(club.mistake_waits(date(2026, 12, 22)).values()),
        "unfinished": len(session.unfinished()) + bool(session.match),
        "to rate": {game: len(club.unrated(game)) for game in WHOLE["to rate"]},
    }


def shown_after_restart(folder):
    profile, notices = Profile.in_folder(folder), []
    profile.listen(notices.append)
    session = Session(profile)
    session.retry()
    assert (notices, session.is_settled) == ([], True)
    return shown_by(session)


@pytest.mark.parametrize("version", range(1, rows.VERSION + 1))
def test_a_stored_history_of_each_version_opens_whole(profile, path, notices, version):
    content = shutil.copy(STORED / f"v{version}" / "history.sqlite3", path).read_bytes()
    if (matches := STORED / f"v{version}" / "matches").exists():
        shutil.copytree(matches, path.with_name("matches"))
    history = Session(profile).history
    entries = history.entries()
    assert [(e.variant, e.level, e.result, e.score, e.rival_score, e.used_hints, e.cost) for e in entries] == [
        ("classic", "casual", "won", 17, 14, 0, 1.25),
        ("traversone", "expert", "shared", 19, 19, 1, 0),
        ("two-player", "beginner", "won", 13, 12, 0, 0),
    ]
    assert entries[0].seat_names == ["Åse", "Totò"]
    for entry in entries:
        match = history.load(entry)
        assert match.totals[0] == entry.score
        history.add(match)
    kept = path if version == rows.VERSION else path.with_name(f"history.version-{version}.sqlite3")
    assert kept.read_bytes() == content
    path.unlink()
    assert (Session(profile).history.entries(), notices) == (entries, [])


@pytest.mark.parametrize("stored", ["ffc4fee", "profile-1"])
def test_a_whole_profile_opens_with_its_matches_days_cups_mistakes_and_rating(tmp_path, stored):
    folder = shutil.copytree(STORED / stored, tmp_path / "copy")
    assert shown_after_restart(folder) == shown_after_restart(folder) == WHOLE


def test_the_upgrade_reports_its_progress_and_is_done_once(profile, release):
    steps = []
    for _ in range(2):
        Session(profile, lambda done, total: steps.append(done / total))
    assert steps == sorted(steps) and steps[-1] == 1 and len(set(steps)) > 2 * len(SCORES)


def test_the_deals_of_an_earlier_release_are_not_rated_again(profile, release):
    session = Session(profile)
    records = [session.history.load(entry).record for entry in session.history.entries()]
    before = counted(session.club)
    for record in (records[0], records[15]):
        play_here(session, record)
    assert counted(session.club) == before


def test_a_day_whose_match_was_cleared_is_still_known(profile, release):
    (release / "history.sqlite3").unlink()
    session = Session(profile)
    before = counted(session.club)
    play_here(session, played(daily.record_for(date(2026, 12, 20))).record)
    assert counted(session.club) == before


def test_a_day_begun_in_an_earlier_release_counts_unaided(profile, release):
    session, day = Session(profile), date(2026, 12, 21)
    play_on(session, played(session.match.record).record)
    assert not session.club.days_played()[day].is_helped


def test_a_cleared_match_stays_cleared(profile, release):
    with closing(sqlite3.connect(release / "history.sqlite3")) as db:
        cleared = {digest for (digest,) in db.execute("SELECT * FROM cleared")}
    assert Session(profile).history.archive.cleared() == cleared != set()


def test_on_a_full_disk_all_is_shown_from_memory_and_the_old_history_is_left_as_it_is(profile, release):
    content = (release / "history.sqlite3").read_bytes()
    with full_disk(), closing(Session(profile)) as session:
        assert shown_by(session) == WHOLE
    assert (release / "history.sqlite3").read_bytes() == content
    assert shown_after_restart(release) == WHOLE


def test_a_history_that_is_locked_at_the_upgrade_comes_over_later_and_keeps_its_place(profile, path, notices):
    with closing(sqlite3.connect(path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        with closing(Session(profile)) as session:
            assert session.history.add(finished(5), 1)
    assert ["left as it is" in notice for notice in notices] == [True]
    assert [entry.match_id for entry in Session(profile).history.entries()][3:] == ["match-5"]


def test_a_history_begun_by_going_back_to_an_earlier_release_is_added(profile, path):
    path.unlink()
    Session(profile).history.add(finished(5))
    shutil.copy(STORED / "v3" / "history.sqlite3", path)
    assert len(Session(profile).history.entries()) == 4


@pytest.mark.parametrize("stride", long_except([23, 2], 23))
@pytest.mark.parametrize("fault", [*FAULTS, "kill"])
def test_the_upgrade_survives_a_fault_or_a_kill_at_any_moment(monkeypatch, tmp_path, fault, stride):
    """Faults last for a while, so the longer run hits every operation. The profile is thinned to keep it quick."""
    small = shutil.copytree(STORED / "ffc4fee", tmp_path / "small")
    for table in ("matches", "records"):
        edit(small / "history.sqlite3", f"DELETE FROM {table} WHERE rowid BETWEEN 2 AND 19")
    for kind in ("rated", "mistakes"):
        for path in sorted((small / "progress" / kind).iterdir())[:-2]:
            path.unlink()
    expected = shown_after_restart(shutil.copytree(small, tmp_path / "faultless"))
    disk, folders = FaultyDisk(monkeypatch), []

    def upgrade(name):
        folder = shutil.copytree(small, tmp_path / name)
        with disk, closing(Session(Profile.in_folder(folder))):
            return folder

    def keep_what_a_kill_would_leave():
        if len(disk.operations) % stride == 0:
            folders.append(shutil.copytree(tmp_path / "whole", tmp_path / str(len(disk.operations))))

    disk.before_each = keep_what_a_kill_would_leave if fault == "kill" else None
    upgrade("whole")
    for first in range(0, len(disk.operations), stride) if fault != "kill" else ():
        disk.fault, disk.failing = FAULTS[fault], range(first, first + (3, 10**6)[first // stride % 2])
        folders.append(upgrade(str(first)))
    assert len(folders) > 8
    for folder in folders:
        assert shown_after_restart(folder) == expected, folder.name


def test_a_name_that_version_1_escaped_is_as_typed_again(profile, path):
    record = record_text(noted(finished(0), names=("De\u00a0Luca",)).record)
    edit(path, "UPDATE records SET record = ? WHERE match_id = 'match-0'", record)
    edit(path, "UPDATE matches SET names = ? WHERE match_id = 'match-0'", r"De\xa0Luca")
    assert Session(profile).history.entries()[0].seat_names == ["De\u00a0Luca"]


def test_a_version_1_cost_stays_with_the_ending_that_it_was_for(profile, path):
    history = Session(profile).history
    history.add(played_out(Match(rewound(history.load(history.entries()[0]).record, 0, 0)), 77))
    assert [entry.cost for entry in history.entries()] == [1.25, 0, 0, 0]


def test_a_version_1_cost_of_the_match_in_progress_counts_when_that_ends(profile, path):
    edit(path, "INSERT INTO review_costs VALUES ('match-5', 0, 7, 2.5)")
    profile.autosave.write_text(record_text(rewound(finished(5).record, 1, 0)))
    (history := Session(profile).history).add(finished(5))
    assert history.entries()[-1].cost == 2.5


@pytest.mark.parametrize(
    ("damage", "has_cards"),
    [
        ("UPDATE records SET record = '{'", False),
        ("DELETE FROM records", False),
        ("UPDATE matches SET variant = 'bridge'", True),
        ("DELETE FROM matches", True),
    ],
)
def test_a_match_that_has_lost_its_row_or_its_record_is_kept(profile, path, damage, has_cards):
    edit(path, f"{damage} WHERE match_id = 'match-0'")
    history = Session(profile).history
    (entry,) = (entry for entry in history.entries() if entry.match_id == "match-0")
    assert (entry.score, entry.cost, bool(history.load(entry)), len(history.entries())) == (17, 1.25, has_cards, 3)


def test_a_damaged_page_of_an_old_history_is_reported_and_the_file_kept(profile, release, notices):
    path = release / "history.sqlite3"
    content = path.read_bytes()
    page = content.index(b'"variant": "traversone"') // 4096 * 4096
    path.write_bytes(damaged := content[:page] + bytes(4096) + content[page + 4096 :])
    history = Session(profile).history
    assert [entry.score for entry in history.entries()[:-1]] == SCORES
    assert 1 <= [history.load(entry) for entry in history.entries()].count(None) <= 4
    assert ["history.version-3.sqlite3" in notice for notice in notices] == [True]
    assert path.with_name("history.version-3.sqlite3").read_bytes() == damaged


def test_an_earlier_match_with_hints_is_never_rated(profile, path):
    club = Session(profile).club
    assert [bool(club.unrated(game)) for game in ("classic", "traversone", "two-player")] == [True, False, True]
