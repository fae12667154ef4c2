"""The levels of play, and the one door to them."""

import threading

from tressette_desktop.bots.decision import Decision
from tressette_desktop.bots.games.traversone.sola_choice import best_sola_choice
from tressette_desktop.bots.heuristics import beginner, casual
from tressette_desktop.bots.level_names import DEFAULT_LEVEL, LEVELS
from tressette_desktop.bots.search import effort, thinking
from tressette_desktop.rules.sola import Sola, SolaChoice
from tressette_desktop.rules.view import SeatView

__all__ = ["DEFAULT_LEVEL", "LEVELS", "choose_move", "choose_sola"]


def choose_move(view: SeatView, level: str, seed: int, stop: threading.Event | None = None) -> Decision:
    """The same arguments give the same answer, in any process. Setting `stop` hurries a level that searches."""
    _check(level)
    if level == "beginner":
        return beginner.choose(view, seed)
    if level == "casual":
        return casual.choose(view)
    return thinking.choose(view, effort.STRONG if level == "strong" else effort.EXPERT, seed, stop)


def choose_sola(sola: Sola, level: str) -> SolaChoice:
    _check(level)
    return best_sola_choice(sola)


def _check(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r} (choose {', '.join(LEVELS)})")
