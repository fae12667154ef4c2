"""What a partner expects. A move that obliges starts ahead, so the search departs from it only for a clear gain."""

from collections.abc import Sequence

from tressette_desktop.rules.actions import LeadSignal, Move
from tressette_desktop.rules.cards import PACK, Card, Rank, Suit, of_suit
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.view import SeatView

# In points.
ANSWER_BUSSO = 0.5
RETURN_SUIT = 0.45
MAXIM = 0.015
THRIFT = 0.004


def bonus(view: SeatView, move: Move, equals: Sequence[Card], maxim: Card) -> float:
    """`equals` are the cards that would do just as the move's card does, and `maxim` is the casual level's card."""
    total = MAXIM * (maxim in equals)
    if view.rules.is_avoidance:
        return total
    if not _is_taken_by_us(view, move.card):
        total -= THRIFT * move.card.thirds
    if busso_answer(view) in equals and (move.card.rank < Rank.ACE or _is_taken_by_us(view, move.card)):
        total += ANSWER_BUSSO
    wanted = suit_to_return(view)
    if wanted is not None and (move.card.suit is wanted or is_sure_winner(view, move.card)):
        total += RETURN_SUIT
    return total


def natural_card(view: SeatView, equals: Sequence[Card], maxim: Card) -> Card:
    """The one of several equal cards, ascending, that a person would play."""
    if busso_answer(view) in equals:
        return equals[-1]
    if maxim in equals:
        return maxim
    if view.rules.is_avoidance:
        return equals[-1] if view.trick else equals[0]
    return equals[-1] if not view.trick and equals[-1].thirds else equals[0]


def busso_answer(view: SeatView) -> Card | None:
    """The best card of the suit in which partner has just knocked."""
    if not view.trick or view.trick[0].signal is not LeadSignal.BUSSO or not view.is_ours(view.trick[0].seat):
        return None
    return max(of_suit(view.hand, view.trick[0].card.suit), default=None)


def suit_to_return(view: SeatView) -> Suit | None:
    """For the leader: the suit of partner's last busso, unless it has been led again since."""
    if view.trick or not view.rules.signals:
        return None
    led_since: set[Suit] = set()
    for lead, *_ in reversed(view.tricks):
        suit = lead.card.suit
        if lead.seat != view.seat and view.is_ours(lead.seat) and lead.signal is LeadSignal.BUSSO:
            return None if suit in led_since else suit
        led_since.add(suit)
    return None


def is_sure_winner(view: SeatView, card: Card) -> bool:
    """Whether every higher card of the suit is played or in this hand. Cashing one keeps the lead for the return."""
    seen = {play.card for trick in view.tricks for play in trick}.union(view.hand)
    return all(other in seen for other in of_suit(PACK, card.suit) if other > card)


def _is_taken_by_us(view: SeatView, card: Card) -> bool:
    if not view.trick:
        return False
    best = winning_play(view.trick)
    overtakes = card.suit is best.card.suit and card > best.card
    return overtakes or view.is_ours(best.seat)
