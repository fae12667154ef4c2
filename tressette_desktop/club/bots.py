"""A bot that takes a seat is a level or one of the regulars. Records and the command line know it by name."""

from threading import Event

from tressette_desktop.bots.api import LEVELS, Decision, choose_action
from tressette_desktop.club.attention import level_now
from tressette_desktop.club.regulars import CLUB, REGULARS
from tressette_desktop.rules.view import SeatView

BOTS = (*LEVELS, *REGULARS)
BOTS_IN_BRIEF = f"{', '.join(LEVELS)}, {CLUB[0].level} to {CLUB[-1].level}"


def ask_bot(view: SeatView, name: str, seed: int, stop: Event | None = None) -> Decision:
    level = level_now(REGULARS[name], view, seed) if name in REGULARS else name
    return choose_action(view, level, seed, stop)
