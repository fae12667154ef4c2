"""Finished matches for the history's tests and benchmark."""

import random
from dataclasses import replace

from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord

NOON = 1_750_000_000


def played_out(match: Match, seed: int) -> Match:
    """Play on at random to the end."""
    chance = random.Random(seed)
    while not match.winners:
        if match.is_between_deals:
            match.deal_next(seed)
        else:
            view = match.deal.view(match.deal.decider)
            match.deal.apply(chance.choice(view.says) if view.says else Move(chance.choice(view.legal_cards())))
    return match


def finished(seed: int, variant: str = "classic", level: str = "casual", **house_rules: object) -> Match:
    """Its id is "match-<seed>"."""
    rules = rules_of(variant, **house_rules)
    notes = MatchNotes(match_id=f"match-{seed}", levels=("human", *[level] * (rules.players - 1)))
    return played_out(Match(MatchRecord(rules, notes=notes)), seed)


def another_way(match: Match) -> Match:
    """Finish the deal with each seat's last legal card, where `play_first_legal` takes the first."""
    while match.deal.has_cards_to_play:
        match.deal.apply(Move(match.deal.view(match.deal.turn).legal_cards()[-1]))
    return match


def noted(match: Match, **notes: object) -> Match:
    match.notes = replace(match.notes, **notes)
    return match
