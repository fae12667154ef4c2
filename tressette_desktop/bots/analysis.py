"""What the hint and the review ask of the bots."""

import threading

from tressette_desktop.bots.decision import Analysis
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.search.effort import EXPERT
from tressette_desktop.bots.search.open_cards import solve
from tressette_desktop.bots.search.thinking import Thinker
from tressette_desktop.rules.view import SeatView

__all__ = ["analyse", "expert", "solvable_variants", "solve"]


def expert(view: SeatView, seed: int, stop: threading.Event | None = None) -> Thinker:
    return Thinker(STRATEGIES[view.rules.variant], EXPERT, seed, stop)


def analyse(view: SeatView, seed: int, stop: threading.Event | None = None) -> Analysis:
    """What `expert` decides for this seed, and what it expects of every choice. Setting `stop` cuts it short."""
    search = expert(view, seed, stop)
    return search.strategy.weigh(view, search) if view.says else search.analyse_cards(view)


def solvable_variants() -> list[str]:
    """Those whose deals `solve` takes."""
    return [variant for variant, strategy in STRATEGIES.items() if strategy.is_solvable]
