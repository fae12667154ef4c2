"""This module is the door to the bots: all that the rest of the program may ask of them."""

import threading

from tressette_desktop.bots.decisions.decision import Analysis, Decision, Estimate
from tressette_desktop.bots.decisions.reasons import Breach, Reason
from tressette_desktop.bots.decisions.utility import utility
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.heuristics import by_rule
from tressette_desktop.bots.knowledge.book import Tell, read_tells
from tressette_desktop.bots.knowledge.facts import Knowledge, deduce
from tressette_desktop.bots.search.effort import EFFORTS
from tressette_desktop.bots.search.open_cards import solve
from tressette_desktop.bots.search.searcher import Searcher
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.view import SeatView

__all__ = [
    "DEFAULT_LEVEL",
    "LEVELS",
    "Analysis",
    "Breach",
    "Decision",
    "Estimate",
    "Knowledge",
    "Reason",
    "Tell",
    "analyse",
    "choose_action",
    "deduce",
    "read_tells",
    "solvable_variants",
    "solve",
    "thinking_seed",
    "utility",
]

LEVELS: tuple[str, ...] = ("beginner", "casual", "strong", "expert")
DEFAULT_LEVEL = "strong"


def choose_action(view: SeatView, level: str, seed: int, stop: threading.Event | None = None) -> Decision:
    """Decide for the view's seat, alike in any process. Setting `stop` hurries a level that searches."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r} (choose {', '.join(LEVELS)})")
    strategy = STRATEGIES[view.rules.variant]
    search = Searcher(strategy, EFFORTS[level], seed, stop) if level in EFFORTS else None
    if view.says and (decision := strategy.beginners_say(view) if level == "beginner" else strategy.say(view, search)):
        return decision
    if search:
        return search.choose_card(view)
    if level == "beginner":
        return by_rule.as_beginner(strategy.beginners_card, view, seed)
    return by_rule.as_casual(strategy.casual_card, view)


def analyse(view: SeatView, seed: int, stop: threading.Event | None = None, level: str = "expert") -> Analysis:
    """Return what a searching level decides, and what it expects of every choice. Setting `stop` cuts it short."""
    search = Searcher(STRATEGIES[view.rules.variant], EFFORTS[level], seed, stop)
    return search.strategy.weigh(view, search) if view.says else search.analyse_cards(view)


def solvable_variants() -> list[str]:
    """List the games whose deals `solve` takes."""
    return [variant for variant, strategy in STRATEGIES.items() if strategy.is_solvable]


def thinking_seed(view: SeatView) -> int:
    """Return the seed to think with at the table. It comes from the view alone, so it tells nothing of the shuffle."""
    return derive_seed(view.seat, view.hand, len(view.tricks))
