"""These rules find the plays that break the book or mislead a partner, even where they cost little."""

from tressette_desktop.bots.decisions.reasons import Breach
from tressette_desktop.bots.heuristics.capture_leads import is_short
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.rules.cards import Card, Rank


def breach_of(outlook: Outlook, card: Card) -> Breach | None:
    if not outlook.book.applies:
        return None
    if card not in outlook.book.cards:
        if outlook.best:
            return Breach.DISCARD_ORDER if outlook.is_void else Breach.ANSWER_BUSSO
        return Breach.RETURN_SUIT if outlook.book.asked_for else Breach.REJECTED_SUIT
    if outlook.best:
        return Breach.WASTED_HONOUR if _wastes_honour(outlook, card) else None
    if outlook.is_winner(card):
        return None
    if card.rank is Rank.ACE:
        return Breach.EXPOSED_ACE
    if not outlook.view.tricks and is_short(outlook.mine[card.suit]):
        return Breach.SHORT_OPENING
    return Breach.RUNNING_SUIT if _suit_runs(outlook, card) else None


def _wastes_honour(outlook: Outlook, card: Card) -> bool:
    return card.rank >= Rank.ACE and not outlook.is_partner_winning and not outlook.beats_table(card)


def _suit_runs(outlook: Outlook, card: Card) -> bool:
    """Tell whether the suit's winners, or a single one with at most two cards out, should be led first."""
    winners = sum(map(outlook.is_winner, outlook.mine[card.suit]))
    return winners > 0 and len(outlook.out[card.suit]) <= max(winners, 2)
