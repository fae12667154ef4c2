"""Finished matches for the history's tests and benchmark."""

import random
from dataclasses import replace

from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord
from tressette_desktop.rules.tricks import Move

NOON = 1_750_000_000


def played_out(match: Match, seed: int) -> Match:
    """Play on at random to the end."""
    chance = random.Random(seed)
    while not match.winners:
        if sola := match.pending_sola:
            match.choose_sola(sola.choices[0])
        elif match.is_between_deals:
            match.deal_next(seed)
        else:
            match.play(Move(chance.choice(match.deal.view(match.deal.turn).legal_cards())))
    return match


def finished(seed: int, variant: str = "classic", level: str = "casual", **house_rules: object) -> Match:
    """Its id is "match-<seed>"."""
    rules = Rules.of(variant, **house_rules)
    notes = MatchNotes(match_id=f"match-{seed}", levels=("human", *[level] * (rules.players - 1)))
    return played_out(Match(MatchRecord(rules, notes=notes)), seed)


def noted(match: Match, **notes: object) -> Match:
    match.notes = replace(match.notes, **notes)
    return match
