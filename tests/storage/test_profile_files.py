import errno
import json
import os
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match

from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.record_format import record_to_json
from tressette_desktop.storage.autosave import Autosave
from tressette_desktop.storage.preferences import Preferences, PreferencesFile
from tressette_desktop.storage.profile import FOLDER_VARIABLE, Profile

STORED = Path(__file__).parents[1] / "data/stored/v1"
HEADER = {"format": "tressette-preferences", "version": 1}


@pytest.fixture
def match():
    return play_first_legal(prepared_match(Rules.of("classic"), TOP_CARDS), 6)


def test_a_new_profile_has_the_defaults_and_no_notice(profile, notices):
    assert (PreferencesFile(profile).load(), Autosave(profile).load(), notices) == (Preferences(), None, [])


def test_the_usual_folders_come_from_platformdirs(monkeypatch):
    monkeypatch.delenv(FOLDER_VARIABLE)
    monkeypatch.setattr("platformdirs.PlatformDirs.user_config_dir", "/somewhere/config")
    assert Profile.for_user().config_folder == Path("/somewhere/config")


def test_version_1_preferences_open_whole(profile, notices):
    file = PreferencesFile(profile)
    shutil.copy(STORED / "preferences.json", file.path)
    stored = json.loads(file.path.read_text())
    loaded = json.loads(json.dumps(asdict(file.load())))
    assert {key: (HEADER | loaded)[key] for key in stored} == stored
    assert file.load().rules() == Rules.of("traversone", players=5, sola="subtract")
    assert notices == []


def test_a_version_1_match_opens_whole(profile):
    autosave = Autosave(profile)
    shutil.copy(STORED / "autosave.tressette", autosave.path)
    assert record_to_json(autosave.load().record) == json.loads(autosave.path.read_text())


@pytest.mark.parametrize(
    ("key", "bad"),
    [
        ("speed", "warp"),
        ("hold_ms", -1),
        ("hold_ms", True),
        ("muted", "no"),
        ("names", [1]),
        ("felt", []),
        ("house_rules", 3),
    ],
)
def test_one_bad_preference_resets_only_itself(profile, notices, key, bad):
    file = PreferencesFile(profile)
    file.path.write_text(json.dumps(HEADER | {"volume": 5, key: bad}))
    assert file.load() == Preferences(volume=5)
    assert PreferencesFile(profile).load() == Preferences(volume=5)
    (notice,) = notices
    assert key in notice


def test_a_choice_typed_by_hand_is_read_in_any_case(profile, notices):
    file = PreferencesFile(profile)
    file.path.write_text(json.dumps(HEADER | {"speed": " Fast", "volume": 5.0}), encoding="utf-16")
    assert (file.load(), notices) == (Preferences(speed="fast", volume=5), [])


def test_one_bad_house_rule_resets_only_itself(profile, notices):
    file = PreferencesFile(profile)
    file.path.write_text(json.dumps(HEADER | {"house_rules": {"traversone": {"players": 9, "sola": "off"}}}))
    assert file.load().rules("traversone") == Rules.of("traversone", sola="off")
    assert "traversone.players" in notices[0]


def test_a_preference_from_a_later_release_survives_saving(profile):
    file = PreferencesFile(profile)
    file.path.write_text(json.dumps(HEADER | {"tablecloth": "checked"}))
    file.save(replace(file.load(), volume=1))
    assert json.loads(file.path.read_text())["tablecloth"] == "checked"


@pytest.mark.parametrize("store", [PreferencesFile, Autosave])
@pytest.mark.parametrize("is_newer", [False, True])
def test_a_damaged_or_newer_file_is_kept_aside_and_the_player_told(profile, notices, store, is_newer):
    file = store(profile)
    name = "tressette-match" if store is Autosave else "tressette-preferences"
    contents = [json.dumps({"format": name, "version": version}) if is_newer else "{" * version for version in (2, 3)]
    for content in contents:
        file.path.write_text(content)
        assert file.load() in (None, Preferences())
    kept = sorted(profile.data_folder.glob("*.kept-*"))
    assert [path.read_text() for path in kept] == contents
    assert all(
        path.name in notice and ("is newer" in notice) == is_newer for path, notice in zip(kept, notices, strict=True)
    )


def test_a_damaged_file_that_cannot_be_moved_is_never_overwritten(profile, match, monkeypatch):
    autosave = Autosave(profile)
    autosave.path.write_text("precious")
    monkeypatch.setattr(Path, "rename", failing(errno.EACCES))
    assert autosave.load() is None
    autosave.save(match)
    assert autosave.path.read_text() == "precious"


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_warns_once_and_keeps_the_last_save(profile, notices, match, monkeypatch, code):
    autosave = Autosave(profile)
    autosave.save(match)
    saved = match.record
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(code))
        for _ in range(3):
            autosave.save(play_first_legal(match, 1))
    (notice,) = notices
    assert os.strerror(code) in notice
    assert autosave.load().record == saved
    assert not list(profile.data_folder.glob("*.tmp"))
    autosave.save(match)
    assert autosave.load().record == match.record


def test_a_profile_folder_that_cannot_be_made_warns_once(tmp_path, notices, match):
    (tmp_path / "file").touch()
    profile = Profile.in_folder(tmp_path / "file/profile")
    profile.open()
    profile.listen(notices.append)
    assert PreferencesFile(profile).load() == Preferences()
    Autosave(profile).save(match)
    assert len(notices) == 1


def test_a_second_instance_reads_but_never_writes(profile, profile_folder, match):
    Autosave(profile).save(match)
    PreferencesFile(profile).path.write_text("{")
    before = {path: path.read_bytes() for path in profile_folder.iterdir() if path.name != "lock"}
    second, told = Profile.in_folder(profile_folder), []
    second.open()
    second.listen(told.append)
    Autosave(second).save(play_first_legal(Autosave(second).load(), 1))
    PreferencesFile(second).save(PreferencesFile(second).load())
    assert {path: path.read_bytes() for path in profile_folder.iterdir() if path.name != "lock"} == before
    assert "already open" in told[0]


def test_the_profile_is_free_again_once_closed(profile, profile_folder):
    profile.close()
    second = Profile.in_folder(profile_folder)
    second.open()
    second.close()
    assert not second.is_guest
