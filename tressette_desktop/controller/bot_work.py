"""The window is handed the bots' work as functions, so that it can start without importing the bots."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from threading import Event
from time import monotonic

from tressette_desktop.club.daily import DayField
from tressette_desktop.club.looks import Look
from tressette_desktop.club.rating import RatedDeal
from tressette_desktop.club.regulars import REGULARS
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.view import SeatView

EVEN_SECONDS, LEAST_EVEN_SECONDS = {"strong": 0.1, "expert": 0.55}, 0.02
"""These times are well over the longest thought, and under the time that a card takes to fall."""
Player = Callable[[SeatView, str, Event], Action]


@dataclass(frozen=True, slots=True)
class BotWork:
    """Each function runs on a worker's thread, and gives up early when its Event is set."""

    player: Player
    play_out: Callable[[MatchRecord, Event], MatchRecord]
    play_day: Callable[[date, Event], DayField]
    rate: Callable[[Look, RatedDeal | None, Event], RatedDeal]


def at_an_even_pace(player: Player) -> Player:
    """Make a player take as long over any card, forced or not, so that its thinking tells nothing of its hand."""

    def play(view: SeatView, level: str, stop: Event) -> Action:
        slowest = REGULARS[level].attentive if level in REGULARS else level
        deadline = monotonic() + EVEN_SECONDS.get(slowest, LEAST_EVEN_SECONDS)
        action = player(view, level, stop)
        stop.wait(max(0.0, deadline - monotonic()))
        return action

    return play
