"""These functions start a match, and seat a bot of some level in every place but the player's."""

import os
from dataclasses import replace
from datetime import datetime

from tressette_desktop.base.human import HUMAN
from tressette_desktop.club.bots import BOTS
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord, new_match_id
from tressette_desktop.storage.preferences import Preferences


def new_match(
    rules: Rules,
    preferences: Preferences,
    *,
    seed: int | None = None,
    number: int | None = None,
    series: tuple[int, ...] = (),
) -> Match:
    return match_from(MatchRecord(rules, notes=MatchNotes(seed=seed, series=series)), preferences, number)


def match_from(record: MatchRecord, preferences: Preferences, number: int | None = None) -> Match:
    """Start a match from a record that has no deals yet. `number` picks the first deal."""
    match = Match(record)
    match.notes = replace(
        match.notes,
        names=preferences.names[: match.rules.players],
        started=datetime.now().astimezone().isoformat(timespec="seconds"),
    )
    if number is not None:
        match.deal_numbered(number)
    return seated(match, preferences)


def seated(match: Match, preferences: Preferences) -> Match:
    """Supply what a record may lack for play to go on: a seed, a level for each bot, a first deal."""
    notes = match.notes
    seed = int.from_bytes(os.urandom(6)) if notes.seed is None else notes.seed
    levels = list(preferences.lineup.levels(match.rules))
    for seat, recorded in enumerate(notes.levels[: len(levels)]):
        if seat != HUMAN and recorded in BOTS:
            levels[seat] = recorded
    match.notes = replace(notes, seed=seed, levels=tuple(levels), match_id=notes.match_id or new_match_id())
    if not match.deals:
        match.deal_next(seed)
    return match
