"""These functions ask the bots for their turns."""

import logging
from collections.abc import Sequence
from datetime import date
from itertools import islice
from threading import Event
from time import monotonic

from tressette_desktop.bots.api import thinking_seed
from tressette_desktop.club import daily
from tressette_desktop.club.bots import ask_bot
from tressette_desktop.club.regulars import CLUB, REGULARS
from tressette_desktop.rules.actions import Action, Say
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.loop import Chooser, play_deals
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.view import SeatView

FALLBACK_LEVEL = "casual"
_TRIAL_DEAL = 1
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


def time_thought(rules: Rules, level: str, stop: Event) -> float:
    """Return the seconds that a bot at its most attentive needs for the opening lead of a deal that nobody plays."""
    match, level = Match(MatchRecord(rules)), REGULARS[level].attentive if level in REGULARS else level
    match.deal_numbered(_TRIAL_DEAL)
    while isinstance(first := match.deal.legal_actions()[0], Say):
        match.deal.apply(first)
    view, began = match.deal.view(match.deal.turn), monotonic()
    bot_action(view, level, stop)
    return monotonic() - began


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


def field_on(day: date, stop: Event) -> daily.DayField:
    """Let each regular in turn play the day's deals in the player's seat."""
    record, found = daily.record_for(day), []
    assert record.notes.seed is not None
    for regular in CLUB:
        match, choose = Match(record), bots_at((regular.level, *record.notes.levels[1:]), stop)
        for _ in islice(play_deals(match, record.notes.seed, choose), daily.DEALS):
            pass
        found.append(match)
    return daily.DayField.of(day, found)
