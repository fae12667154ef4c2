"""These rules choose a beginner's card where points are wanted."""

from tressette_desktop.bots.decisions.decision import CardChoice
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Card, Rank, of_suit
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.view import SeatView


def lead(view: SeatView, cards: list[Card]) -> CardChoice:
    if view.tricks:
        last_lead = view.tricks[-1][0]
        asked_for = of_suit(cards, last_lead.card.suit)
        if last_lead.signal is LeadSignal.BUSSO and _is_partner(view, last_lead.seat) and asked_for:
            return min(asked_for, key=cheapness), Reason.RETURN_SUIT
    if threes := [card for card in cards if card.rank is Rank.THREE]:
        return threes[0], Reason.CASH_WINNER
    longest = max((of_suit(cards, card.suit) for card in cards), key=len)
    return min(longest, key=cheapness), Reason.LONG_SUIT


def follow(view: SeatView, cards: list[Card]) -> CardChoice:
    first, best = view.trick[0], winning_play(view.trick)
    follows, is_last = cards[0].suit is first.card.suit, len(view.trick) == len(view.seats) - 1
    winners = [card for card in cards if follows and card > best.card]
    is_ours = _is_partner(view, best.seat)
    if follows and first.signal is LeadSignal.BUSSO and _is_partner(view, first.seat) and (winners or is_ours):
        return max(cards), Reason.ANSWER_BUSSO
    if is_ours and (is_last or best.card.rank > Rank.ACE):
        if gifts := [card for card in cards if card.thirds and card.rank <= Rank.ACE]:
            gift = max(gifts, key=lambda card: card.thirds)
            return gift, Reason.TAKE_TRICK if gift in winners else Reason.FEED_PARTNER
    elif winners and is_last:
        return max(winners, key=lambda card: (card.rank is Rank.ACE, -card.rank)), Reason.TAKE_TRICK
    elif winners and any(play.card.thirds for play in view.trick):
        return max(winners), Reason.CONTEST_TRICK
    card = min(cards, key=cheapness)
    if follows:
        return card, Reason.PLAY_LOW if card == min(cards) else Reason.RULE_OF_THUMB
    return card, Reason.RULE_OF_THUMB if card.thirds else Reason.THROW_BLANK


def cheapness(card: Card) -> tuple[int, int]:
    return card.thirds, card.rank


def _is_partner(view: SeatView, seat: int) -> bool:
    return seat != view.seat and view.is_ours(seat)
