"""In Tressette for two the bots need only their own weights."""

from tressette_desktop.bots.search.strategy import Strategy, TrainingSettings
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.two_player import TwoPlayer

_USUAL = rules_of(TwoPlayer.name)


class TwoPlayerStrategy(Strategy):
    training = (
        TrainingSettings(
            TwoPlayer.name,
            1024,
            (_USUAL, _USUAL, rules_of(TwoPlayer.name, accusi=False)),
            prior_deals=40,
            long_endings=(20,),
            long_endings_within=22,
        ),
    )
