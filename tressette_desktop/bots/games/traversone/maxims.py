"""Without partners, the maxims narrow the choice of a card, and the costs settle it."""

from collections.abc import Callable

from tressette_desktop.bots.core.pressure import Pressure
from tressette_desktop.bots.decisions.decision import CardChoice
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.games.traversone.costs import (
    cheapest,
    flushes_ace,
    heavy_extra,
    is_heavy_ace_out,
    trick_cost,
)
from tressette_desktop.bots.games.traversone.pressing import pressing_card
from tressette_desktop.bots.games.traversone.sola_play import sola_choice, sola_threat, stopper
from tressette_desktop.bots.heuristics.outlook import Outlook, without
from tressette_desktop.bots.heuristics.putting_out import ends_match_in_defeat
from tressette_desktop.rules.cards import ACE_OF_BATONS, Card, Rank


def choose_card(outlook: Outlook, find_pressure: Callable[[], Pressure | None]) -> CardChoice:
    suspect = sola_threat(outlook)
    if choice := sola_choice(outlook, suspect):
        return choice
    cards = _safe_cards(outlook)
    card = _best_of(outlook, cards)
    if not outlook.beats_table(card) and ends_match_in_defeat(outlook, card):
        # Give less; or, if the trick is fatal as it lies, take it.
        for pool in (cards, outlook.legal):
            if sparing := [other for other in pool if not ends_match_in_defeat(outlook, other)]:
                return _best_of(outlook, sparing), Reason.SPARE_PLAYER
    elif suspect is not None and len(cards) > 1 and card == stopper(outlook, suspect):
        return _best_of(outlook, without(cards, card)), Reason.KEEP_STOPPER
    elif suspect is None and not outlook.beats_table(card):
        harmless = [other for other in cards if not ends_match_in_defeat(outlook, other)]
        if pressing := pressing_card(outlook, harmless, card, find_pressure):
            return pressing, Reason.PRESS_LEADER
    return card, reason_for(outlook, card)


def _safe_cards(outlook: Outlook) -> list[Card]:
    """List the cards that lose the trick, or on lead those that somebody must follow; failing that, all."""
    if outlook.best is None:
        return [card for card in outlook.legal if not outlook.is_exhausted(card.suit)] or outlook.legal
    return [card for card in outlook.legal if not outlook.beats_table(card)] or outlook.legal


def _best_of(outlook: Outlook, cards: list[Card]) -> Card:
    if outlook.beats_table(cards[0]):
        return cheapest(outlook, cards, trick_cost)
    if heavy_extra(outlook) and ACE_OF_BATONS in cards:
        return ACE_OF_BATONS
    aces = [card for card in cards if card.rank is Rank.ACE]
    if not outlook.is_void:
        return aces[0] if aces else cards[-1]
    ace_catchers = [card for card in cards if _could_catch_heavy_ace(outlook, card)]
    return cheapest(
        outlook, aces + ace_catchers or [card for card in cards if card.rank > Rank.ACE] or cards, trick_cost
    )


def _could_catch_heavy_ace(outlook: Outlook, card: Card) -> bool:
    return card > ACE_OF_BATONS and is_heavy_ace_out(outlook)


def reason_for(outlook: Outlook, card: Card) -> Reason:
    if not outlook.beats_table(card):
        if card == ACE_OF_BATONS and heavy_extra(outlook):
            return Reason.SHED_ACE_OF_BATONS
        if not outlook.is_void and card == _safe_cards(outlook)[-1]:
            return Reason.DUCK_HIGH
    if _could_catch_heavy_ace(outlook, card):
        return Reason.SHED_HIGH_BATON
    if not outlook.beats_table(card):
        return Reason.SHED_DANGER if card.thirds else Reason.RULE_OF_THUMB
    is_lowest = card == outlook.mine[card.suit][0]
    if outlook.best is None:
        if flushes_ace(outlook, card):
            return Reason.FLUSH_ACE
        is_low = is_lowest and not outlook.is_winner(card) and card.rank < Rank.KING
        return Reason.LEAD_LOW if is_low else Reason.RULE_OF_THUMB
    if is_lowest:
        return Reason.PLAY_LOW
    return Reason.WIN_WITH_DANGER if outlook.takes_for_sure(outlook.legal[0]) else Reason.RULE_OF_THUMB
