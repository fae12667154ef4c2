"""Each game's wording."""

from tressette_desktop.rules.games.classic import Classic
from tressette_desktop.rules.games.traversone import Traversone
from tressette_desktop.rules.games.two_player import TwoPlayer
from tressette_desktop.ui.games.classic.wording import ClassicWording
from tressette_desktop.ui.games.traversone.wording import TraversoneWording
from tressette_desktop.ui.games.two_player.wording import TwoPlayerWording
from tressette_desktop.ui.texts.game_wording import GameWording

WORDINGS: dict[str, GameWording] = {
    Classic.name: ClassicWording(),
    Traversone.name: TraversoneWording(),
    TwoPlayer.name: TwoPlayerWording(),
}
