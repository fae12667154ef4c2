"""Starting a match, and asking the bots seated at it. They are imported only then, to keep start-up short."""

import logging
import os
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from threading import Event

from tressette_desktop.bots.level_names import LEVELS
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.dealing import derive_seed, numbered_deal
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord, new_match_id
from tressette_desktop.rules.sola import Sola, SolaChoice
from tressette_desktop.rules.tricks import Move, objection_to
from tressette_desktop.rules.view import SeatView
from tressette_desktop.storage.preferences import Preferences

HUMAN_LEVEL = "human"
FALLBACK_LEVEL = "casual"
Player = Callable[[SeatView, str, Event], Move]
log = logging.getLogger(__name__)


def new_match(rules: Rules, preferences: Preferences, *, seed: int | None = None, number: int | None = None) -> Match:
    """`number` picks the first deal."""
    match = Match(MatchRecord(rules))
    match.notes = replace(
        match.notes,
        seed=seed,
        names=preferences.names[: rules.players],
        started=datetime.now().astimezone().isoformat(timespec="seconds"),
    )
    if number is not None:
        match.begin_deal(numbered_deal(rules.players, match.seats, number))
    return seated(match, preferences)


def seated(match: Match, preferences: Preferences) -> Match:
    """Supply what a record may lack for play to go on: a seed, a level for each bot, a first deal."""
    notes, rules = match.notes, match.rules
    seed = int.from_bytes(os.urandom(6)) if notes.seed is None else notes.seed
    levels = []
    for seat in range(rules.players):
        is_partner = rules.side_of(seat) == rules.side_of(HUMAN)
        preferred = preferences.partner_level if is_partner else preferences.opponent_level
        recorded = notes.levels[seat] if seat < len(notes.levels) else None
        levels.append(HUMAN_LEVEL if seat == HUMAN else recorded if recorded in LEVELS else preferred)
    match.notes = replace(notes, seed=seed, levels=tuple(levels), match_id=notes.match_id or new_match_id())
    if not match.deals:
        match.deal_next(seed)
    return match


def thinking_seed(view: SeatView) -> int:
    """Made from the view alone, so it tells a bot nothing about the shuffle."""
    return derive_seed(view.seat, view.hand, len(view.tricks))


def bot_move(view: SeatView, level: str, stop: Event) -> Move:
    """Always a legal move: a bot that fails is logged and replaced."""
    from tressette_desktop.bots.levels import choose_move

    for attempt in (level, FALLBACK_LEVEL):
        try:
            move = choose_move(view, attempt, thinking_seed(view), stop).move
            if objection := objection_to(move, view.rules, view.hand, view.trick):
                log.error("The %s bot chose %s, but %s. %r", attempt, move.code, objection, view)
            else:
                return move
        except Exception:
            log.exception("The %s bot failed. %r", attempt, view)
    return Move(view.legal_cards()[0])


def bot_sola(sola: Sola, level: str) -> SolaChoice:
    from tressette_desktop.bots.levels import choose_sola

    try:
        return choose_sola(sola, level)
    except Exception:
        log.exception("The %s bot failed. %r", level, sola)
        return sola.choices[0]


def played_out(record: MatchRecord, stop: Event) -> MatchRecord:
    """The rest of a `seated` match in which only bots are left."""
    match, notes = Match(record), record.notes
    assert notes.seed is not None
    while not match.winners and not stop.is_set():
        if match.is_between_deals:
            match.deal_next(notes.seed)
        elif sola := match.pending_sola:
            match.choose_sola(bot_sola(sola, notes.levels[sola.seat]))
        else:
            match.play(bot_move(match.deal.view(match.deal.turn), notes.levels[match.deal.turn], stop))
    return match.record
