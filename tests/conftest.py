import os
import sys

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Set in the environment, so that the processes that tests start have them too.
if sys.platform == "win32":
    # The offscreen platform does not ask Windows for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))
elif sys.platform == "darwin":
    # Its default family is not on a Mac, so Qt warns of the time spent "Populating font family aliases".
    os.environ.setdefault("QT_LOGGING_RULES", "qt.qpa.fonts.warning=false")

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
