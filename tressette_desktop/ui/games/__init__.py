"""Each game has a package of its words here, and its `GameWording` is registered below."""

from tressette_desktop.rules.games.a_chiamare import AChiamare
from tressette_desktop.rules.games.classic import Classic
from tressette_desktop.rules.games.col_morto import ColMorto
from tressette_desktop.rules.games.spizzichino import Spizzichino
from tressette_desktop.rules.games.terziglio import Terziglio
from tressette_desktop.rules.games.traversone import Traversone
from tressette_desktop.rules.games.two_player import TwoPlayer
from tressette_desktop.ui.games.a_chiamare.wording import AChiamareWording
from tressette_desktop.ui.games.classic.wording import ClassicWording
from tressette_desktop.ui.games.col_morto.wording import ColMortoWording
from tressette_desktop.ui.games.spizzichino.wording import SpizzichinoWording
from tressette_desktop.ui.games.terziglio.wording import TerziglioWording
from tressette_desktop.ui.games.traversone.wording import TraversoneWording
from tressette_desktop.ui.games.two_player.wording import TwoPlayerWording
from tressette_desktop.ui.games.wording import GameWording

WORDINGS: dict[str, GameWording] = {
    Classic.name: ClassicWording(),
    Traversone.name: TraversoneWording(),
    TwoPlayer.name: TwoPlayerWording(),
    Terziglio.name: TerziglioWording(),
    AChiamare.name: AChiamareWording(),
    ColMorto.name: ColMortoWording(),
    Spizzichino.name: SpizzichinoWording(),
}
