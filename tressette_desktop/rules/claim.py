"""Prove "the rest are mine" from one seat's view."""

from tressette_desktop.rules.cards import Card, Suit, of_suit
from tressette_desktop.rules.view import SeatView


def claimed_order(view: SeatView) -> list[Card]:
    """Return an order in which the leader's cards are sure to take every trick left, or [] if there is none.

    Where points are unwanted, the tricks must also be unavoidable, so that claiming gives up no chance of escape.
    """
    hand = view.hand
    if view.trick or view.says or tuple(view.legal_cards()) != hand:
        return []
    if len(view.tricks) + len(hand) != view.terms.plan.tricks:  # Cards are still to be drawn.
        return []
    unseen = set(view.terms.plan.pack).difference(hand, (play.card for play in view.plays))
    order = []
    for suit in Suit:
        own, out = sorted(of_suit(hand, suit), reverse=True), of_suit(unseen, suit)
        # One player may hold them all, and keep the highest until the last.
        # A card that is buried in a seat's pile need not be played to the first rounds.
        contested = own if view.rules.is_avoidance or view.seat_piles else own[: len(out)]
        if out and contested and contested[-1] < max(out):
            return []
        order += own
    return order
