"""Earlier states of a match, as records."""

from dataclasses import replace

from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchRecord


def rewound(record: MatchRecord, deal_index: int, plays: int) -> MatchRecord:
    """The record up to so many plays into this deal."""
    deal = record.deals[deal_index]
    return replace(record, deals=(*record.deals[:deal_index], DealRecord(deal.dealt, deal.moves[:plays])))


def before_last_decision(match: Match, seat: int) -> MatchRecord | None:
    """The match as it stood when `seat` last had to play a card or choose a sola; None if it never had."""
    record = match.record
    for index in reversed(range(len(record.deals))):
        recorded, deal = record.deals[index], match.deals[index]
        if recorded.sola and match.scores[index].sola == (seat, recorded.sola):
            return rewound(record, index, len(recorded.moves))
        own = [count for count, play in enumerate(deal.plays) if play.seat == seat]
        if own:
            return rewound(record, index, own[-1])
    return None
