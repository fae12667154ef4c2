"""With a dummy the bots need only their own weights, since the core knows who sees which hand."""

from tressette_desktop.bots.search.strategy import Strategy, TrainingSettings
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.col_morto import ColMorto

_USUAL = rules_of(ColMorto.name)


class ColMortoStrategy(Strategy):
    training = (
        TrainingSettings(
            ColMorto.name,
            1024,
            (_USUAL, _USUAL, rules_of(ColMorto.name, accusi=False, signals=False)),
            prior_deals=40,
            endings=(16, 20, 20, 24),
        ),
    )
