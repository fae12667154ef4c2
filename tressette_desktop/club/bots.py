"""A bot that takes a seat is a level or one of the regulars. Records and the command line know it by name."""

from threading import Event

from tressette_desktop.bots.api import Decision, choose_action
from tressette_desktop.club.attention import level_now
from tressette_desktop.club.regulars import REGULARS
from tressette_desktop.rules.view import SeatView


def ask_bot(view: SeatView, name: str, seed: int, stop: Event | None = None) -> Decision:
    level = level_now(REGULARS[name], view, seed) if name in REGULARS else name
    return choose_action(view, level, seed, stop)
