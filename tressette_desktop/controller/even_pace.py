"""While a partner is secret, a bot takes equally long over every card, so that its thinking tells nothing."""

from collections.abc import Callable
from threading import Event
from time import monotonic

from tressette_desktop.controller.bot_work import Player
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.view import SeatView

MARGIN, LEAST_SECONDS = 2.5, 0.02
"""A card takes this many times as long as the trial thought, which leaves room for the longest real one."""


class EvenPace:
    """The pace is set by timing a thought about other cards, so it suits the computer and owes nothing to a hand."""

    def __init__(self, player: Player, time_thought: Callable[[Rules, str, Event], float]) -> None:
        self._player, self._time_thought = player, time_thought
        self._seconds: dict[tuple[str, int], float] = {}
        """Each level is timed again in each deal, since the computer may have become busy."""

    def __call__(self, view: SeatView, level: str, stop: Event) -> Action:
        key = level, view.terms.deals_played
        seconds = self._seconds.get(key) or LEAST_SECONDS + MARGIN * self._time_thought(view.rules, level, stop)
        began = monotonic()
        action = self._player(view, level, stop)
        taken = monotonic() - began
        if not stop.is_set():  # After one overrun, every later card takes as long.
            self._seconds[key] = max(seconds, taken)
        stop.wait(max(0.0, seconds - taken))
        return action
