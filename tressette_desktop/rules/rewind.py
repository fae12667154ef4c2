"""Earlier states of a match, as records."""

from dataclasses import replace

from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchRecord
from tressette_desktop.rules.tricks import Move


def _cut(record: MatchRecord, deal_index: int, moves: tuple[Move, ...]) -> MatchRecord:
    return replace(record, deals=(*record.deals[:deal_index], DealRecord(record.deals[deal_index].dealt, moves)))


def before_last_decision(match: Match, seat: int) -> MatchRecord | None:
    """The match as it stood when `seat` last had to play a card or choose a sola; None if it never had."""
    record = match.record
    for index in reversed(range(len(record.deals))):
        recorded, deal = record.deals[index], match.deals[index]
        if recorded.sola and match.scores[index].sola == (seat, recorded.sola):
            return _cut(record, index, recorded.moves)
        own = [count for count, play in enumerate(deal.plays) if play.seat == seat]
        if own:
            return _cut(record, index, recorded.moves[: own[-1]])
    return None


def before_this_deal(match: Match) -> MatchRecord:
    """The match with its latest deal freshly dealt."""
    return _cut(match.record, len(match.deals) - 1, ())
