"""The card that each of the two levels without a search would play."""

import random

from tressette_desktop.bots.decision import Decision, Reason
from tressette_desktop.bots.heuristics.signals import with_signal
from tressette_desktop.bots.strategy import Strategy
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.view import SeatView


def as_beginner(strategy: Strategy, view: SeatView, seed: int) -> Decision:
    """Sound on the trick in front of it, but it remembers only the one before."""
    cards = view.legal_cards()
    if len(cards) == 1:
        return with_signal(view, cards[0], Reason.ONLY_CARD)
    # Chance only breaks ties between cards that look alike.
    whim = random.Random(derive_seed(seed, *view.hand))
    return with_signal(view, *strategy.beginners_card(view, sorted(cards, key=lambda _: whim.random())))


def as_casual(strategy: Strategy, view: SeatView) -> Decision:
    """Counts the cards and plays by the maxims of the game. It looks no further than this trick."""
    cards = view.legal_cards()
    if len(cards) == 1:
        return with_signal(view, cards[0], Reason.ONLY_CARD)
    return with_signal(view, *strategy.casual_card(view))
