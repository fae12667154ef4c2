"""Cut a record back to an earlier state of its match."""

from dataclasses import replace

from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchRecord


def rewound(record: MatchRecord, deal_index: int, actions: int) -> MatchRecord:
    """Return the record up to so many actions into this deal."""
    deal = record.deals[deal_index]
    return replace(record, deals=(*record.deals[:deal_index], DealRecord(deal.dealt, deal.actions[:actions])))


def is_beginning_of(part: MatchRecord, whole: MatchRecord) -> bool:
    """Return whether playing on from `part` can give `whole`. The notes are not compared."""
    if not 0 < len(part.deals) <= len(whole.deals):
        return False
    cut = rewound(whole, len(part.deals) - 1, len(part.deals[-1].actions))
    return replace(cut, notes=part.notes) == part


def decisions_of(deal: Deal, seat: int, *, with_routine: bool = True) -> list[int]:
    """Return the indices in `deal.actions` of the actions that the seat decided."""
    skipped = () if with_routine else deal.game.routine
    return [count for count, (decider, action) in enumerate(deal.actions) if decider == seat and action not in skipped]


def before_last_decision(match: Match, seat: int, *, with_routine: bool = True) -> MatchRecord | None:
    """Return the match as it stood when `seat` last had to decide, or None if it never had to."""
    for index in reversed(range(len(match.deals))):
        if own := decisions_of(match.deals[index], seat, with_routine=with_routine):
            return rewound(match.record, index, _first_of_handful(match.deals[index], own[-1]))
    return None


def _first_of_handful(deal: Deal, count: int) -> int:
    """Return where the action's handful begins, because words that are confirmed together are undone together."""
    seat, action = deal.actions[count]
    if not isinstance(action, Say) or action.word not in deal.game.card_words:
        return count
    said = ((at, each) for at, (decider, each) in enumerate(deal.actions) if decider == seat and isinstance(each, Say))
    return next(at for at, say in said if say.word == action.word)
