"""The levels of play, and the one door to them."""

import threading

from tressette_desktop.bots import by_rule
from tressette_desktop.bots.attention import level_now
from tressette_desktop.bots.decision import Decision
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.level_names import BOTS_IN_BRIEF, DEFAULT_LEVEL, LEVELS
from tressette_desktop.bots.regulars import REGULARS
from tressette_desktop.bots.search import effort
from tressette_desktop.bots.search.thinking import Thinker
from tressette_desktop.rules.view import SeatView

__all__ = ["DEFAULT_LEVEL", "LEVELS", "choose_action"]

_EFFORTS = {"strong": effort.STRONG, "expert": effort.EXPERT}


def choose_action(view: SeatView, level: str, seed: int, stop: threading.Event | None = None) -> Decision:
    """The same arguments give the same answer, in any process. Setting `stop` hurries a level that searches."""
    if level in REGULARS:
        level = level_now(REGULARS[level], view, seed)
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r} (choose {BOTS_IN_BRIEF})")
    strategy = STRATEGIES[view.rules.variant]
    search = Thinker(strategy, _EFFORTS[level], seed, stop) if level in _EFFORTS else None
    if view.says and (decision := strategy.beginners_say(view) if level == "beginner" else strategy.say(view, search)):
        return decision
    if search:
        return search.choose_card(view)
    return by_rule.as_beginner(strategy, view, seed) if level == "beginner" else by_rule.as_casual(strategy, view)
