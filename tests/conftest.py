import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from tressette_desktop.storage.profile import FOLDER_VARIABLE, Profile


@pytest.fixture(autouse=True)
def profile_folder(tmp_path, monkeypatch):
    """No test, nor any process that it starts, reaches the real profile."""
    folder = tmp_path / "profile"
    monkeypatch.setenv(FOLDER_VARIABLE, str(folder))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))  # Qt's file dialog keeps its own settings there.
    return folder


@pytest.fixture
def notices():
    return []


@pytest.fixture
def profile(profile_folder, notices):
    opened = Profile.in_folder(profile_folder)
    opened.open()
    opened.listen(notices.append)
    yield opened
    opened.close()
