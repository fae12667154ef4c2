"""The bots' strategy for each game."""

from tressette_desktop.bots.games.classic import ClassicStrategy
from tressette_desktop.bots.games.traversone.strategy import TraversoneStrategy
from tressette_desktop.bots.games.two_player import TwoPlayerStrategy
from tressette_desktop.bots.strategy import Strategy
from tressette_desktop.rules.games.classic import Classic
from tressette_desktop.rules.games.traversone import Traversone
from tressette_desktop.rules.games.two_player import TwoPlayer

STRATEGIES: dict[str, Strategy] = {
    Classic.name: ClassicStrategy(),
    Traversone.name: TraversoneStrategy(),
    TwoPlayer.name: TwoPlayerStrategy(),
}
