"""Where points are shunned, a trick can put a player out, and so end the match."""

from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.ending import winners_by_totals


def ends_match_in_defeat(outlook: Outlook, card: Card) -> bool:
    """Tell whether the trick would then put its taker out, ending a match that we are not winning."""
    rules, view = outlook.rules, outlook.view
    totals = _totals_after(outlook, card)
    winners = () if rules.deals else winners_by_totals(rules, view.seats, totals, view.terms.deals_played)
    return bool(winners) and outlook.team not in winners


def cards_that_lose_match(outlook: Outlook) -> list[Card]:
    """List the cards that give a rival a trick which ends the match, with us too far behind to catch up."""
    if not outlook.rules.is_avoidance or outlook.best is None or outlook.is_partner_winning:
        return []
    if outlook.can_be_beaten(outlook.best.card, outlook.yet_to_play):
        return []
    gifts = (card for card in outlook.legal if not outlook.beats_table(card))
    return [card for card in gifts if ends_match_in_defeat(outlook, card) and _is_beyond_help(outlook, card)]


def _is_beyond_help(outlook: Outlook, card: Card) -> bool:
    """Tell whether somebody would stay below us, even if the rest of the deal's points fell just as we wished."""
    view, totals = outlook.view, _totals_after(outlook, card)
    left = outlook.rules.deal_worth - (sum(totals) - sum(view.totals))
    return sum(max(totals[outlook.team] - totals[side], 0) for side in outlook.rules.sides_among(view.seats)) > left


def _totals_after(outlook: Outlook, card: Card) -> list[int]:
    view, best = outlook.view, outlook.best
    taker = view.seat if best is None or outlook.beats_table(card) else best.seat
    thirds = list(outlook.captured)
    thirds[view.teams[taker]] += outlook.on_table + outlook.rules.thirds(card)
    return [total + held // 3 for total, held in zip(view.totals, thirds, strict=True)]
