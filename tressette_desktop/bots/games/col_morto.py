"""How the bots play with a dummy. The search core knows who sees which hand."""

from tressette_desktop.bots.strategy import Schooling, Strategy
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.col_morto import ColMorto

_USUAL = rules_of(ColMorto.name)


class ColMortoStrategy(Strategy):
    schoolings = (
        Schooling(ColMorto.name, 1024, (_USUAL, _USUAL, rules_of(ColMorto.name, accusi=False, signals=False))),
    )
