"""Each game has a strategy, which is listed here."""

from tressette_desktop.bots.games.a_chiamare import AChiamareStrategy
from tressette_desktop.bots.games.classic import ClassicStrategy
from tressette_desktop.bots.games.col_morto import ColMortoStrategy
from tressette_desktop.bots.games.spizzichino import SpizzichinoStrategy
from tressette_desktop.bots.games.terziglio.strategy import TerziglioStrategy
from tressette_desktop.bots.games.traversone.strategy import TraversoneStrategy
from tressette_desktop.bots.games.two_player import TwoPlayerStrategy
from tressette_desktop.bots.search.strategy import Strategy
from tressette_desktop.rules.games.a_chiamare import AChiamare
from tressette_desktop.rules.games.classic import Classic
from tressette_desktop.rules.games.col_morto import ColMorto
from tressette_desktop.rules.games.spizzichino import Spizzichino
from tressette_desktop.rules.games.terziglio import Terziglio
from tressette_desktop.rules.games.traversone import Traversone
from tressette_desktop.rules.games.two_player import TwoPlayer

STRATEGIES: dict[str, Strategy] = {
    Classic.name: ClassicStrategy(),
    Traversone.name: TraversoneStrategy(),
    TwoPlayer.name: TwoPlayerStrategy(),
    Terziglio.name: TerziglioStrategy(),
    AChiamare.name: AChiamareStrategy(),
    ColMorto.name: ColMortoStrategy(),
    Spizzichino.name: SpizzichinoStrategy(),
}
