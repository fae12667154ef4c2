"""This module finds the other players' cards that a person would wonder at. It needs no search."""

from tressette_desktop.bots.analysis import suit_asked_for
from tressette_desktop.bots.api import choose_action
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card, Rank
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.view import SeatView


def surprises_in(deal: Deal, watcher: int) -> list[int]:
    """List the surprising cards of the other seats, each by the number of actions before it."""
    replay, found = deal.after(0), []
    for count, (seat, action) in enumerate(deal.actions):
        is_judged = seat != watcher and seat not in deal.unknown
        if is_judged and isinstance(action, Move) and _is_surprising(replay.view(seat), action.card):
            found.append(count)
        replay.apply(action)
    return found


def _is_surprising(view: SeatView, card: Card) -> bool:
    """A card surprises if a player by rule of thumb would not choose it, and the difference catches the eye."""
    usual = choose_action(view, "casual", 0).action
    if not isinstance(usual, Move) or usual.card == card:
        return False
    if not view.trick:
        asked = suit_asked_for(view)
        return asked is not None and card.suit is not asked is usual.card.suit
    top = winning_play(view.trick).card
    beats, would_beat = (each.suit is top.suit and each > top for each in (card, usual.card))
    if view.rules.is_avoidance:
        return view.rules.thirds(usual.card) > view.rules.thirds(card) + 1 and not would_beat
    is_honour_given_up = card.rank >= Rank.ACE > usual.card.rank and not beats
    return is_honour_given_up or (would_beat and not beats and usual.card.rank >= Rank.ACE)
