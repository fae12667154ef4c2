"""The beginner level: sound on the trick in front of it, but it remembers only the one before."""

import random

from tressette_desktop.bots.decision import Choice, Decision, Reason
from tressette_desktop.bots.heuristics.signals import with_signal
from tressette_desktop.rules.cards import ACE_OF_BATONS, Card, Rank, of_suit
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.tricks import LeadSignal, winning_play
from tressette_desktop.rules.view import SeatView

KNOCKING_LENGTH = 4


def choose(view: SeatView, seed: int) -> Decision:
    cards = view.legal_cards()
    if len(cards) == 1:
        return with_signal(view, cards[0], Reason.ONLY_CARD)
    # Chance only breaks ties between cards that look alike.
    whim = random.Random(derive_seed(seed, *view.hand))
    cards = sorted(cards, key=lambda _: whim.random())
    if view.rules.is_avoidance:
        return with_signal(view, *_avoid(view, cards))
    return with_signal(view, *(_follow(view, cards) if view.trick else _lead(view, cards)))


def _lead(view: SeatView, cards: list[Card]) -> Choice:
    if view.tricks:
        last_lead = view.tricks[-1][0]
        asked_for = of_suit(cards, last_lead.card.suit)
        if last_lead.signal is LeadSignal.BUSSO and _is_partner(view, last_lead.seat) and asked_for:
            return min(asked_for, key=_cheapness), Reason.RETURN_SUIT
    if threes := [card for card in cards if card.rank is Rank.THREE]:
        return threes[0], Reason.CASH_WINNER
    longest = max((of_suit(cards, card.suit) for card in cards), key=len)
    card = min(longest, key=_cheapness)
    if view.rules.signals and len(longest) >= KNOCKING_LENGTH and max(longest).rank >= Rank.ACE:
        return card, Reason.KNOCK
    return card, Reason.LONG_SUIT


def _follow(view: SeatView, cards: list[Card]) -> Choice:
    lead, best = view.trick[0], winning_play(view.trick)
    follows, is_last = cards[0].suit is lead.card.suit, len(view.trick) == len(view.seats) - 1
    winners = [card for card in cards if follows and card > best.card]
    is_ours = _is_partner(view, best.seat)
    if follows and lead.signal is LeadSignal.BUSSO and _is_partner(view, lead.seat) and (winners or is_ours):
        return max(cards), Reason.ANSWER_BUSSO
    if is_ours and (is_last or best.card.rank > Rank.ACE):
        if gifts := [card for card in cards if card.thirds and card.rank <= Rank.ACE]:
            gift = max(gifts, key=lambda card: card.thirds)
            return gift, Reason.TAKE_TRICK if gift in winners else Reason.FEED_PARTNER
    elif winners and is_last:
        return max(winners, key=lambda card: (card.rank is Rank.ACE, -card.rank)), Reason.TAKE_TRICK
    elif winners and any(play.card.thirds for play in view.trick):
        return max(winners), Reason.CONTEST_TRICK
    card = min(cards, key=_cheapness)
    if follows:
        return card, Reason.PLAY_LOW if card == min(cards) else Reason.RULE_OF_THUMB
    return card, Reason.RULE_OF_THUMB if card.thirds else Reason.THROW_BLANK


def _avoid(view: SeatView, cards: list[Card]) -> Choice:
    if not view.trick:
        return min(cards, key=lambda card: (view.rules.thirds(card), card.rank)), Reason.RULE_OF_THUMB
    best = winning_play(view.trick).card
    follows = cards[0].suit is best.suit
    losers = [card for card in cards if not follows or card < best]
    if ACE_OF_BATONS in losers and view.rules.ace_of_batons > 1:
        return ACE_OF_BATONS, Reason.SHED_ACE_OF_BATONS
    if not follows:
        card = max(cards, key=_cheapness)
        return card, Reason.SHED_DANGER if card.thirds else Reason.RULE_OF_THUMB
    if losers:
        return max(losers), Reason.DUCK_HIGH
    card = min(cards, key=_cheapness)
    return card, Reason.PLAY_LOW if card == min(cards) else Reason.RULE_OF_THUMB


def _cheapness(card: Card) -> tuple[int, int]:
    return card.thirds, card.rank


def _is_partner(view: SeatView, seat: int) -> bool:
    return seat != view.seat and view.rules.side_of(seat) == view.rules.side_of(view.seat)
