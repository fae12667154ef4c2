"""Each game is one module of this package, and is registered below."""

from tressette_desktop.rules.game import Game
from tressette_desktop.rules.games.a_chiamare import AChiamare
from tressette_desktop.rules.games.classic import Classic
from tressette_desktop.rules.games.col_morto import ColMorto
from tressette_desktop.rules.games.spizzichino import Spizzichino
from tressette_desktop.rules.games.terziglio import Terziglio
from tressette_desktop.rules.games.traversone import Traversone
from tressette_desktop.rules.games.two_player import TwoPlayer

GAMES: dict[str, Game] = {
    game.name: game
    for game in (Classic(), Traversone(), TwoPlayer(), Terziglio(), AChiamare(), ColMorto(), Spizzichino())
}
DEFAULT_VARIANT = Classic.name
