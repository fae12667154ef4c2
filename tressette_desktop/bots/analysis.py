"""What the hint and the review ask of the bots."""

import threading

from tressette_desktop.bots.decision import Analysis
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.search.effort import EXPERT, IS_COMPILED
from tressette_desktop.bots.search.open_cards import solve
from tressette_desktop.bots.search.thinking import Thinker
from tressette_desktop.rules.view import SeatView

__all__ = ["IS_COMPILED", "analyse", "solvable_variants", "solve"]


def analyse(view: SeatView, seed: int, stop: threading.Event | None = None) -> Analysis:
    """What `expert` decides for this seed, and what it expects of every choice. Setting `stop` cuts it short."""
    strategy = STRATEGIES[view.rules.variant]
    search = Thinker(strategy, EXPERT, seed, stop)
    return strategy.weigh(view, search) if view.says else search.analyse_cards(view)


def solvable_variants() -> list[str]:
    """Those whose deals `solve` takes."""
    return [variant for variant, strategy in STRATEGIES.items() if strategy.is_solvable]
