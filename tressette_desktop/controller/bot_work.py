"""The window is handed the bots' work as functions, so that it can start without importing the bots."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from threading import Event

from tressette_desktop.club.daily import DayField
from tressette_desktop.club.looks import Look
from tressette_desktop.club.rating import RatedDeal
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.view import SeatView

Player = Callable[[SeatView, str, Event], Action]


@dataclass(frozen=True, slots=True)
class BotWork:
    """Each function runs on a worker's thread, and gives up early when its Event is set."""

    player: Player
    time_thought: Callable[[Rules, str, Event], float]
    play_out: Callable[[MatchRecord, Event], MatchRecord]
    play_day: Callable[[date, Event], DayField]
    rate: Callable[[Look, RatedDeal | None, Event], RatedDeal]
