"""Traversone, where points are shunned. The maxims narrow the choice, and the costs settle it."""

from tressette_desktop.bots.avoidance_costs import cheapest, flushes_ace, heavy_extra, is_heavy_ace_out
from tressette_desktop.bots.decision import Choice, Reason
from tressette_desktop.bots.position import Position, without
from tressette_desktop.bots.sola_play import go_for_sola, sola_threat, stop_sola, stopper
from tressette_desktop.rules.cards import ACE_OF_BATONS, Card, Rank
from tressette_desktop.rules.scoring import winners_by_totals


def choose_card(position: Position) -> Choice:
    suspect = sola_threat(position)
    if choice := go_for_sola(position) or (suspect is not None and stop_sola(position, suspect)):
        return choice
    cards = _safe_cards(position)
    card = _best_of(position, cards)
    if not position.beats_table(card) and _ends_match_in_defeat(position, card):
        # Give less; or, if the trick is fatal as it lies, take it.
        for pool in (cards, position.legal):
            if sparing := [other for other in pool if not _ends_match_in_defeat(position, other)]:
                return _best_of(position, sparing), Reason.SPARE_PLAYER
    elif suspect is not None and len(cards) > 1 and card == stopper(position, suspect):
        return _best_of(position, without(cards, card)), Reason.KEEP_STOPPER
    return card, _why(position, card)


def _safe_cards(position: Position) -> list[Card]:
    """Those that lose the trick, or on lead those that somebody must follow; failing that, all."""
    if position.best is None:
        return [card for card in position.legal if not position.is_exhausted(card.suit)] or position.legal
    return [card for card in position.legal if not position.beats_table(card)] or position.legal


def _best_of(position: Position, cards: list[Card]) -> Card:
    if position.beats_table(cards[0]):
        return cheapest(position, cards)
    if heavy_extra(position) and ACE_OF_BATONS in cards:
        return ACE_OF_BATONS
    aces = [card for card in cards if card.rank is Rank.ACE]
    if not position.is_void:
        return aces[0] if aces else cards[-1]
    ace_catchers = [card for card in cards if _could_catch_heavy_ace(position, card)]
    return cheapest(position, aces + ace_catchers or [card for card in cards if card.rank > Rank.ACE] or cards)


def _could_catch_heavy_ace(position: Position, card: Card) -> bool:
    return card > ACE_OF_BATONS and is_heavy_ace_out(position)


def _ends_match_in_defeat(position: Position, card: Card) -> bool:
    """Whether the trick as it would then stand puts its taker out, ending a match that we are not winning."""
    rules, view, best = position.rules, position.view, position.best
    taker = view.seat if best is None or position.beats_table(card) else best.seat
    thirds = list(position.captured)
    thirds[taker] += position.on_table + rules.thirds(card)
    totals = [total + held // 3 for total, held in zip(view.totals, thirds, strict=True)]
    winners = winners_by_totals(rules, view.seats, totals)
    return bool(winners) and view.seat not in winners


def _why(position: Position, card: Card) -> Reason:
    if not position.beats_table(card):
        if card == ACE_OF_BATONS and heavy_extra(position):
            return Reason.SHED_ACE_OF_BATONS
        if not position.is_void and card == _safe_cards(position)[-1]:
            return Reason.DUCK_HIGH
    if _could_catch_heavy_ace(position, card):
        return Reason.SHED_HIGH_BATON
    if not position.beats_table(card):
        return Reason.SHED_DANGER if card.thirds else Reason.RULE_OF_THUMB
    is_lowest = card == position.mine[card.suit][0]
    if position.best is None:
        if flushes_ace(position, card):
            return Reason.FLUSH_ACE
        is_low = is_lowest and not position.is_winner(card) and card.rank < Rank.KING
        return Reason.LEAD_LOW if is_low else Reason.RULE_OF_THUMB
    if is_lowest:
        return Reason.PLAY_LOW
    return Reason.WIN_WITH_DANGER if position.takes_for_sure(position.legal[0]) else Reason.RULE_OF_THUMB
