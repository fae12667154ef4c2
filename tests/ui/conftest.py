import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from table_driver import open_window

from tressette_desktop.app.launch import Launch
from tressette_desktop.app.qt_application import create_application
from tressette_desktop.controller.settings import Settings
from tressette_desktop.ui.kit.language import install_language
from tressette_desktop.ui.stage import press_guard
from tressette_desktop.ui.texts.cards import use_signal_words

QUICK = {
    "speed": "instant",
    "hold_ms": 0,
    "muted": True,
    "forced_cards": "never",
    "deck": "clear",
    "language": "en",
    "partner_level": "casual",
    "opponent_level": "casual",
}


@pytest.fixture(autouse=True, scope="session")
def application(qapp):
    """Set up as the program sets up its own."""
    return create_application()


@pytest.fixture(scope="session")
def cache_folder(tmp_path_factory):
    """Shared, so that each card is drawn once. A test of the cache itself overrides this."""
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def quick_fingers(monkeypatch):
    """Tests answer a sheet the moment that it appears. Those of the guard itself override this."""
    monkeypatch.setattr(press_guard, "QUIET_MS", 0)


@pytest.fixture
def launch(qtbot, profile, cache_folder):
    """Opens the real window on the test's profile: launch(Launch(...), **preferences)."""
    windows, profile.cache_folder = [], cache_folder

    def start(command_line=None, *, is_awaited=True, **preferences):
        if not windows or preferences:
            Settings(profile).update(**QUICK | preferences)
        window = open_window(profile, command_line or Launch(size=(1000, 680)))
        windows.append(window)
        if is_awaited and not window.isActiveWindow():
            window.activateWindow()
            qtbot.waitUntil(window.isActiveWindow)
        return window

    yield start
    for window in windows:
        window.save_guard.quit_anyway()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    install_language("en")
    use_signal_words("striscio")
