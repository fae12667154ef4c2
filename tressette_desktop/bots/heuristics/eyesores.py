"""Plays that make a partner groan, even where they happen to cost little."""

from tressette_desktop.bots.heuristics.capture_leads import is_short
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.rules.cards import Card, Rank


def is_eyesore(outlook: Outlook, card: Card) -> bool:
    if outlook.partner is None or outlook.rules.is_avoidance:
        return False
    if outlook.best:
        return _wastes_honour(outlook, card)
    if outlook.is_winner(card):
        return False
    opens_short_suit = not outlook.view.tricks and is_short(outlook.mine[card.suit])
    return opens_short_suit or card.rank is Rank.ACE or _suit_runs(outlook, card)


def _wastes_honour(outlook: Outlook, card: Card) -> bool:
    """An ace, a 2 or a 3 given to a trick that an opponent is winning."""
    return card.rank >= Rank.ACE and not outlook.is_partner_winning and not outlook.beats_table(card)


def _suit_runs(outlook: Outlook, card: Card) -> bool:
    """Whether its suit's winners, or a single one with at most two cards out, should be led first."""
    winners = sum(map(outlook.is_winner, outlook.mine[card.suit]))
    return winners > 0 and len(outlook.out[card.suit]) <= max(winners, 2)
