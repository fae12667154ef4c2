"""Earlier states of a match, as records."""

from dataclasses import replace

from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchRecord


def rewound(record: MatchRecord, deal_index: int, actions: int) -> MatchRecord:
    """The record up to so many actions into this deal."""
    deal = record.deals[deal_index]
    return replace(record, deals=(*record.deals[:deal_index], DealRecord(deal.dealt, deal.actions[:actions])))


def decisions_of(deal: Deal, seat: int, *, with_routine: bool = True) -> list[int]:
    """For each action that the seat decided, how many came before it."""
    skipped = () if with_routine else deal.game.routine
    return [count for count, (decider, action) in enumerate(deal.actions) if decider == seat and action not in skipped]


def before_last_decision(match: Match, seat: int, *, with_routine: bool = True) -> MatchRecord | None:
    """The match as it stood when `seat` last had to decide; None if it never had."""
    for index in reversed(range(len(match.deals))):
        if own := decisions_of(match.deals[index], seat, with_routine=with_routine):
            return rewound(match.record, index, own[-1])
    return None
