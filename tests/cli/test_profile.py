"""`tressette profile`."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.club.club_matches import play_here, played
from tressette_desktop.club.par import choices_in
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.record import MatchNotes, MatchRecord
from tressette_desktop.storage.session import Session

STORED = Path(__file__).parents[1] / "data" / "stored"
WITHOUT_QT = "import sys; sys.modules['PySide6'] = None; from tressette_desktop.cli.main import main; sys.exit(main())"


def run(*arguments):
    return subprocess.run([sys.executable, "-c", WITHOUT_QT, "profile", *arguments], capture_output=True, text=True)


def contents(folder):
    return {path: path.is_file() and path.name != "lock" and path.read_bytes() for path in folder.rglob("*")}


def test_an_empty_profile_has_nothing_and_is_not_created(profile_folder):
    figures = json.loads(run("--json").stdout)
    assert (figures["matches"], figures["unfinished"], figures["ratings"], figures["days"]) == (0, 0, {}, {})
    assert not profile_folder.exists()


@pytest.mark.parametrize("is_open", [False, True])
def test_it_gives_the_same_figures_before_and_after_an_upgrade_and_changes_nothing(profile, profile_folder, is_open):
    shutil.copytree(STORED / "ffc4fee", profile_folder, dirs_exist_ok=True)
    if is_open:
        Session(profile).retry()
    before, result = contents(profile_folder), run("--json")
    figures = json.loads(result.stdout)
    assert (result.returncode, result.stderr, contents(profile_folder)) == (0, "", before)
    assert [figures[key] for key in ("matches", "unfinished", "in_progress", "mistakes")] == [22, 1, True, 8]
    assert figures["cups"] == {"gold": 0, "silver": 1}
    assert figures["days"] == {"2026-12-20": {"points": 24, "helped": False}}
    classic = figures["ratings"]["classic"]
    assert classic["decisions"] == 434 + 15 and abs(classic["rating"] - 1380) <= 20 < classic["error"] <= 130
    assert figures["ratings"]["traversone"] == {"rating": None, "error": None, "decisions": 16}


def test_a_damaged_file_is_named_and_left_where_it_is(profile_folder):
    shutil.copytree(STORED / "profile-1", profile_folder)
    (profile_folder / "progress/days/2026-12-20.json").write_text("{")
    before, result = contents(profile_folder), run()
    assert (result.returncode, contents(profile_folder)) == (0, before)
    assert "2026-12-20.json could not be read" in result.stderr and result.stderr.count("\n") == 1
    assert "Finished matches      22\n" in result.stdout and "Days played           0\n" in result.stdout


def test_a_damaged_look_does_not_hide_the_later_deals_from_the_rating(profile, profile_folder):
    session = Session(profile)
    for seed in (5, 6):
        notes = MatchNotes(seed=seed, levels=("human", *["casual"] * 3))
        match = played(MatchRecord(rules_of("classic", deals=1), notes=notes), "casual", deals=1)
        play_here(session, match.record)
    min((profile_folder / "progress/looks").glob("*.json")).write_text("{")
    result = run("--json")
    assert json.loads(result.stdout)["ratings"]["classic"]["decisions"] == len(choices_in(match.deals[0]))
    assert "could not be read" in result.stderr
