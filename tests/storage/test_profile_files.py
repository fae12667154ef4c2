import errno
import json
import os
import shutil
import stat
import sys
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from unittest import mock

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match

from tests.storage.history_matches import noted
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.record_format import load_match, record_text, record_to_json
from tressette_desktop.storage import files
from tressette_desktop.storage.preferences import Preferences, PreferencesFile
from tressette_desktop.storage.profile import FOLDER_VARIABLE, Profile
from tressette_desktop.storage.session import Session

STORED = Path(__file__).parents[1] / "data/stored/v1"
HEADER = {"format": "tressette-preferences", "version": 1}


@pytest.fixture
def match():
    return noted(play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS), 6), match_id="mine")


def test_a_new_profile_has_the_defaults_and_no_notice(profile, notices):
    assert (PreferencesFile(profile).load(), Session(profile).match, notices) == (Preferences(), None, [])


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
    assert file.load().rules() == rules_of("traversone", players=5, sola="subtract")
    assert notices == []


def test_a_version_1_match_opens_whole(profile):
    path = shutil.copy(STORED / "autosave.tressette", profile.data_folder / "autosave.tressette")
    assert record_to_json(Session(profile).match.record) == json.loads(path.read_text())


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
    assert file.load().rules("traversone") == rules_of("traversone", sola="off")
    assert "traversone.players" in notices[0]


def test_a_preference_from_a_later_release_survives_saving(profile):
    file = PreferencesFile(profile)
    file.path.write_text(json.dumps(HEADER | {"tablecloth": "checked"}))
    file.save(replace(file.load(), volume=1))
    assert json.loads(file.path.read_text())["tablecloth"] == "checked"


@pytest.mark.parametrize(
    ("file", "name", "load"),
    [
        ("preferences.json", "tressette-preferences", lambda profile: PreferencesFile(profile).load()),
        ("autosave.tressette", "tressette-match", lambda profile: Session(profile).match),
    ],
)
@pytest.mark.parametrize("is_newer", [False, True])
def test_a_damaged_or_newer_file_is_kept_aside_and_the_player_told(profile, notices, file, name, load, is_newer):
    contents = [json.dumps({"format": name, "version": version}) if is_newer else "{" * version for version in (8, 9)]
    for content in contents:
        (profile.data_folder / file).write_text(content)
        assert load(profile) in (None, Preferences())
    kept = sorted(profile.data_folder.glob("*.kept-*"))
    assert [path.read_text() for path in kept] == contents
    assert all(
        path.name in notice and ("is newer" in notice) == is_newer for path, notice in zip(kept, notices, strict=True)
    )


def test_a_damaged_file_that_cannot_be_moved_is_never_overwritten(profile, match, monkeypatch):
    paths = [profile.data_folder / "autosave.tressette", PreferencesFile(profile).path]
    for path in paths:
        path.write_text("precious")

    def refuse_these(source, target, move=Path.replace):
        return failing(errno.EROFS)() if source in paths else move(source, target)

    monkeypatch.setattr(Path, "replace", refuse_these)
    session, file = Session(profile), PreferencesFile(profile)
    assert session.match is None
    session.begin(match)
    assert not file.save(replace(file.load(), volume=1))
    assert [path.read_text() for path in paths] == ["precious"] * 2
    assert [load_match(path).record for path in session.shelf.paths()] == [match.record]


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def test_preferences_that_another_program_holds_at_the_start_are_not_reset(profile, notices, monkeypatch):
    file = PreferencesFile(profile)
    file.save(Preferences(volume=5))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing(errno.EACCES))
        assert file.load() == Preferences()
    assert "left as it is" in notices[0]
    file.save(Preferences(speed="fast"))
    assert file.load() == Preferences(volume=5, speed="fast")


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_warns_once_a_spell_and_keeps_the_last_save(
    profile, notices, match, monkeypatch, code
):
    session = Session(profile)
    session.begin(match)
    for spell in (1, 2):
        saved = match.record
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", failing(code))
            for _ in range(3):
                session.update(play_first_legal(match, 1))
                PreferencesFile(profile).save(Preferences())
        assert [os.strerror(code) in notice for notice in notices] == [True] * spell
        assert load_match(session.autosave).record == saved
        assert not list(profile.data_folder.glob("*.tmp"))
        session.retry()
        assert load_match(session.autosave).record == match.record


def test_a_profile_folder_that_cannot_be_made_warns_once(tmp_path, notices, match):
    (tmp_path / "file").touch()
    profile = Profile.in_folder(tmp_path / "file/profile")
    profile.open()
    profile.listen(notices.append)
    assert PreferencesFile(profile).load() == Preferences()
    Session(profile).begin(match)
    assert len(notices) == 1


@pytest.mark.parametrize("key", ["names", "levels", "id", "started"])
def test_a_record_with_a_huge_text_is_saved_as_one_that_opens(profile, notices, match, tmp_path, key):
    huge, path = "è" * 900_000, tmp_path / "huge.tressette"
    data = record_to_json(match.record) | {key: [huge] if key.endswith("s") else huge}
    path.write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")
    Session(profile).begin(load_match(path))
    assert (Session(profile).match.record.deals, notices) == (match.record.deals, [])


def test_a_huge_name_in_the_preferences_does_not_stop_them_being_saved(profile, notices):
    file = PreferencesFile(profile)
    file.path.write_text(json.dumps(HEADER | {"names": ["è" * 900_000]}, ensure_ascii=False), encoding="utf-8")
    assert file.save(replace(file.load(), volume=1))
    assert (file.load().volume, notices) == (1, [])


def test_what_could_not_be_read_back_is_never_written(profile, notices, match):
    path = profile.data_folder / "autosave.tressette"
    assert profile.write(path, record_text(match.record))
    assert not profile.write(path, record_text(noted(match, names=("è" * 900_000,)).record))
    assert "5 MB" in notices[0]
    assert load_match(path).record.deals == match.record.deals


def test_the_profile_has_one_owner_at_a_time(profile, profile_folder):
    with closing(Profile.in_folder(profile_folder)) as second:
        assert not second.open()
        profile.close()
        assert second.open()


def test_a_file_is_synced_before_it_is_renamed_and_its_folder_afterwards(profile, monkeypatch):
    path, synced = profile.data_folder / "new.json", []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((stat.S_ISDIR(os.fstat(file).st_mode), path.exists())))
    assert profile.write(path, "{}")
    assert synced == [(False, False), (True, True)][: 1 if sys.platform == "win32" else 2]


def test_on_a_mac_the_drive_itself_is_flushed(profile, monkeypatch):
    fcntl = mock.Mock()
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(files, "fcntl", fcntl, raising=False)
    assert profile.write(profile.data_folder / "new.json", "{}")
    fcntl.fcntl.assert_called_once_with(mock.ANY, fcntl.F_FULLFSYNC)
