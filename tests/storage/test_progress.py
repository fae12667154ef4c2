"""The club's progress on disk: through restarts, faults and damage."""

import json
import random
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from tests.club.club_matches import play_here, played
from tests.storage.faulty_disk import FAULTS, FaultyDisk, full_disk
from tressette_desktop.club import daily
from tressette_desktop.club.puzzles import Puzzle, read_puzzles
from tressette_desktop.club.tournament import Cup
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.controller.seating import match_from
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import load_match, record_text
from tressette_desktop.rules.rewind import decisions_of, rewound
from tressette_desktop.storage.preferences import Preferences, PreferencesFile
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.progress import ClubProgress
from tressette_desktop.storage.session import Session
from tressette_desktop.ui.kit.assets import asset

STORED = Path(__file__).parents[1] / "data/stored/v1/progress"
DAY = date(2026, 12, 29)
ODD_VALUES = [None, True, -1, 0, 10**30, 1e308, "", "club:11", "\ud800", "0000-00-00", [], [[]], {}, [0] * 4]


@pytest.fixture(scope="module")
def day_played():
    return played(daily.record_for(DAY)).record


@pytest.fixture
def stored(profile):
    return shutil.copytree(STORED, profile.data_folder / "progress")


def everything_in(profile):
    progress = Session(profile).club
    days = progress.days_played()
    fields = [progress.field_of(day) for day in days]
    return {
        "days": {day.isoformat(): result.points for day, result in days.items()},
        "beaten": [field.beaten_by(days[field.day].points) for field in fields if field and field.day in days],
        "cups": [standing.cup for standing in progress.standings()],
        "rating": (rating := progress.rating("classic")) and (rating.points, rating.decisions),
        "waits": list(progress.mistake_waits(DAY).values()),
        "due": [puzzle.key for puzzle in progress.mistakes_due(DAY)],
    }


def test_the_progress_of_version_1_opens_whole(profile, stored, notices):
    expected = {
        "days": {"2026-12-28": (8, 2, 4, 9), "2026-12-29": (5, 10, 7, 5)},
        "beaten": [1, 7],
        "cups": [Cup.SILVER],
        "rating": (1500, 96),
        "waits": [3, 0, 0, 0, 0, 0],
        "due": ["9ec0869b7ed3550b", "e6d74e15c7fd3ebb", "267af3c5a6e507e4", "e58404656ddffbeb", "3e6737fd980aca2c"],
    }
    assert (everything_in(profile), notices) == (expected, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_again_by_an_editor_read_the_same(profile, stored, encoding):
    before = everything_in(profile)
    for path in stored.rglob("*.json"):
        path.write_text(json.dumps(json.loads(path.read_text()), indent=2), encoding, newline="\r\n")
    (stored / "days" / ".DS_Store").write_bytes(b"\0")
    assert everything_in(profile) == before


@pytest.mark.parametrize(("damaged", "cup"), [(0, Cup.SILVER), (1, None)])
def test_a_damaged_round_is_kept_aside_and_costs_only_itself(profile, stored, notices, damaged, cup):
    """The first round was lost, and the others won."""
    before, path = everything_in(profile), sorted((stored / "rounds").iterdir())[damaged]
    path.write_text("")
    for _ in range(2):
        assert everything_in(profile) == before | {"cups": [cup]}
    (notice,) = notices
    assert path.name in notice and "it is empty" in notice and len(list(stored.rglob("*.kept-1.json"))) == 1


def test_no_value_in_any_file_gets_past_the_reader_to_cause_a_fault(profile, stored, notices, caplog):
    play_here(Session(profile), played(daily.record_for(date(2026, 1, 1)), deals=1).record)
    chance, paths = random.Random(1), [min(folder.glob("*.json")) for folder in sorted(stored.iterdir())]
    for _ in range(60):
        original = (path := chance.choice(paths)).read_text()
        data = holder = json.loads(original)
        while (
            isinstance(inner := holder[key := chance.choice(keys_of(holder))], list | dict)
            and inner
            and chance.random() < 0.7
        ):
            holder = inner
        holder[key] = chance.choice(ODD_VALUES)
        path.write_text(json.dumps(data))
        (profile.data_folder / "profile.json").unlink(missing_ok=True)
        everything_in(profile)
        ClubProgress(profile).unrated("classic")
        for kept in stored.rglob("*.kept-*"):
            kept.unlink()
        path.write_text(original)
    assert len(notices) > 20 and not [record for record in caplog.records if record.exc_info]


def keys_of(holder):
    return list(holder) if isinstance(holder, dict) else range(len(holder))


def test_the_first_result_of_a_day_stands(profile, day_played):
    session, other = Session(profile), played(daily.record_for(DAY), "beginner")
    play_here(session, day_played)
    play_here(session, other.record)
    assert (
        ClubProgress(profile).days_played()[DAY].points == daily.points_in(Match(day_played)) != daily.points_in(other)
    )


def test_a_result_that_a_full_disk_refuses_is_shown_and_asked_about_and_saved_later(profile, day_played):
    session = Session(profile)
    with full_disk():
        play_here(session, day_played)
        session.leave()
        assert DAY in session.club.days_played() and session.club.is_at_risk and not session.is_settled
    session.retry()
    assert DAY in ClubProgress(profile).days_played() and session.is_settled


def test_the_days_match_is_found_again_among_the_unfinished(profile, day_played):
    session = Session(profile)
    play_here(session, rewound(day_played, 1, 9))
    session.leave()
    assert Session(profile).unfinished_for("daily:2026-12-29").read_text() == record_text(rewound(day_played, 1, 9))
    assert session.unfinished_for("daily:2026-12-28") is None


@pytest.mark.parametrize("fault", [*FAULTS, "kill"])
def test_a_day_that_reaches_the_history_reaches_the_calendar(monkeypatch, tmp_path, day_played, fault):
    """Each operation of ending the match and starting another fails in turn, or is where the game is killed."""
    disk, folders = FaultyDisk(monkeypatch), []

    def evening(folder):
        shutil.copytree(tmp_path / "before", folder, dirs_exist_ok=True)
        with closing(Profile.in_folder(folder)) as profile, disk, closing(session := Session(profile)):
            if session.match:
                session.update(Match(day_played))
            session.begin(match_from(daily.record_for(date(2026, 1, 1)), Preferences()))
            return [] if session.unsaved or session.club.is_at_risk else [folder]

    def keep_what_a_kill_would_leave():
        copy = shutil.copytree(
            tmp_path / "whole", tmp_path / f"kill{len(folders)}", ignore=shutil.ignore_patterns("lock")
        )
        folders.append(copy)

    play_here(Session(Profile.in_folder(tmp_path / "before")), rewound(day_played, 3, 35))
    if fault == "kill":
        disk.before_each = keep_what_a_kill_would_leave
    evening(tmp_path / "whole")
    if fault != "kill":
        disk.fault = FAULTS[fault]
        for first in [number for number, kind in enumerate(disk.operations) if kind in disk.fault.hits][::3]:
            disk.failing = range(first, first + 3)
            folders += evening(tmp_path / str(first))
    recorded = 0
    for folder in folders:
        session = Session(Profile.in_folder(folder))
        session.retry()
        recorded += len(session.history.entries())
        assert len(session.club.days_played()) == len(session.history.entries()), folder.name
    assert recorded > 3


def test_the_latest_mistakes_are_the_ones_practised(profile, monkeypatch):
    monkeypatch.setattr("tressette_desktop.storage.progress.MISTAKES_IN_PRACTICE", 2)
    progress, puzzles = ClubProgress(profile), read_puzzles(asset("puzzles"))[:3]
    for puzzle in (*puzzles, puzzles[0]):
        progress.add_mistake(puzzle)
    assert [each.key for each in progress.mistakes_due(DAY)] == [puzzles[2].key, puzzles[1].key]


def test_the_same_lead_from_other_packets_is_another_mistake(profile):
    progress = ClubProgress(profile)
    for number in (1, 2):
        match = load_match(STORED.parents[2] / f"spizzichino-{number}.tressette")
        record = rewound(match.record, 0, decisions_of(match.deal, 0)[-1]) if match.deal.plays else match.record
        progress.add_mistake(Puzzle(record, (Match(record).deal.view(0).legal_cards()[0],), 1, CauseKind.ACE))
    assert len(progress.mistakes_due(DAY)) == 2


def test_regulars_that_do_not_exist_are_sent_from_the_table(profile, notices):
    settings = {"partner_regular": "club:0", "opponent_regulars": ["club:3", "club:3"], "opponent_level": "casual"}
    (file := PreferencesFile(profile)).path.write_text(
        json.dumps({"format": "tressette-preferences", "version": 1, **settings})
    )
    assert file.load() == Preferences(opponent_level="casual")
    assert "partner_regular, opponent_regulars" in notices[0]
