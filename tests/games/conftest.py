import pytest

from tests.games.unregistered import UNREGISTERED
from tressette_desktop.rules.games import GAMES


@pytest.fixture
def whole_family(monkeypatch):
    for name, game in UNREGISTERED.items():
        monkeypatch.setitem(GAMES, name, game)
