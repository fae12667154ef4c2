"""The levels of play, and the one door to them."""

import threading

from tressette_desktop.bots import beginner, casual
from tressette_desktop.bots.decision import Decision
from tressette_desktop.bots.sola_choice import best_sola_choice
from tressette_desktop.rules.sola import Sola, SolaChoice
from tressette_desktop.rules.view import SeatView

LEVELS: tuple[str, ...] = ("beginner", "casual")
"""Weakest first."""
DEFAULT_LEVEL = "casual"


def choose_move(view: SeatView, level: str, seed: int, stop: threading.Event | None = None) -> Decision:
    """The same arguments give the same answer, in any process. Setting `stop` hurries a level that searches."""
    _check(level)
    return beginner.choose(view, seed) if level == "beginner" else casual.choose(view)


def choose_sola(sola: Sola, level: str) -> SolaChoice:
    _check(level)
    return best_sola_choice(sola)


def _check(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r} (choose {', '.join(LEVELS)})")
