"""What the hint and the review ask of the bots."""

import threading

from tressette_desktop.bots.search import thinking
from tressette_desktop.bots.search.effort import EXPERT, IS_COMPILED
from tressette_desktop.bots.search.open_cards import solve
from tressette_desktop.bots.search.thinking import Analysis, Estimate
from tressette_desktop.rules.view import SeatView

__all__ = ["IS_COMPILED", "Analysis", "Estimate", "analyse", "solve"]


def analyse(view: SeatView, seed: int, stop: threading.Event | None = None) -> Analysis:
    """What `expert` plays for this seed, and what it expects of every legal card. Setting `stop` cuts it short."""
    return thinking.analyse(view, EXPERT, seed, stop)
