"""Starting a match, and seating a bot of some level in every other place."""

import os
from dataclasses import replace
from datetime import datetime

from tressette_desktop.bots.level_names import LEVELS
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord, new_match_id
from tressette_desktop.storage.preferences import Preferences

HUMAN_LEVEL = "human"


def new_match(
    rules: Rules,
    preferences: Preferences,
    *,
    seed: int | None = None,
    number: int | None = None,
    series: tuple[int, ...] = (),
) -> Match:
    """`number` picks the first deal."""
    match = Match(MatchRecord(rules))
    match.notes = replace(
        match.notes,
        seed=seed,
        series=series,
        names=preferences.names[: rules.players],
        started=datetime.now().astimezone().isoformat(timespec="seconds"),
    )
    if number is not None:
        match.deal_numbered(number)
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
