"""These functions ask the bots for their turns."""

import logging
from collections.abc import Callable, Sequence
from threading import Event
from time import monotonic

from tressette_desktop.bots.api import thinking_seed
from tressette_desktop.club.bots import ask_bot
from tressette_desktop.club.regulars import REGULARS
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.loop import Chooser, play_deals
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.view import SeatView

FALLBACK_LEVEL = "casual"
EVEN_SECONDS, LEAST_EVEN_SECONDS = {"strong": 0.1, "expert": 0.55}, 0.02
"""These times are well over the longest thought, and under the time that a card takes to fall."""
Player = Callable[[SeatView, str, Event], Action]
log = logging.getLogger(__name__)


def bot_action(view: SeatView, level: str, stop: Event) -> Action:
    """Return a legal action. A bot that fails is logged and replaced."""
    for attempt in (level, FALLBACK_LEVEL):
        try:
            action = ask_bot(view, attempt, thinking_seed(view), stop).action
            if action in view.actions:
                return action
            log.error("The %s bot chose %s, which is not legal. %r", attempt, action.code, view)
        except Exception:
            log.exception("The %s bot failed. %r", attempt, view)
    return view.actions[0]


def at_an_even_pace(player: Player) -> Player:
    """Make a player take as long over any card, forced or not, so that its thinking tells nothing of its hand."""

    def play(view: SeatView, level: str, stop: Event) -> Action:
        slowest = REGULARS[level].attentive if level in REGULARS else level
        deadline = monotonic() + EVEN_SECONDS.get(slowest, LEAST_EVEN_SECONDS)
        action = player(view, level, stop)
        stop.wait(max(0.0, deadline - monotonic()))
        return action

    return play


def bots_at(levels: Sequence[str], stop: Event) -> Chooser:
    """Seat these levels in order. Once told to stop they think no more, since the result will be dropped."""
    return lambda view: view.actions[0] if stop.is_set() else bot_action(view, levels[view.seat], stop)


def played_out(record: MatchRecord, stop: Event) -> MatchRecord:
    """Play the rest of a `seated` match in which only bots are left."""
    match, notes = Match(record), record.notes
    assert notes.seed is not None
    for _ in play_deals(match, notes.seed, bots_at(notes.levels, stop)):
        if stop.is_set():
            break
    return match.record
