"""These rules choose a beginner's card in Traversone."""

from tressette_desktop.bots.decisions.decision import CardChoice
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.heuristics.beginner import cheapness
from tressette_desktop.rules.cards import ACE_OF_BATONS, Card
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.view import SeatView


def choose_card(view: SeatView, cards: list[Card]) -> CardChoice:
    if not view.trick:
        return min(cards, key=lambda card: (view.rules.thirds(card), card.rank)), Reason.RULE_OF_THUMB
    taker, best = (play := winning_play(view.trick)).seat, play.card
    follows = cards[0].suit is best.suit
    losers = [card for card in cards if not follows or card < best]
    if view.is_ours(taker):
        card = min(cards, key=lambda card: (view.rules.thirds(card), -card.rank))
        return card, Reason.SPARE_PARTNER if card in losers and not card.thirds else Reason.RULE_OF_THUMB
    if ACE_OF_BATONS in losers and view.rules.ace_of_batons > 1:
        return ACE_OF_BATONS, Reason.SHED_ACE_OF_BATONS
    if not follows:
        card = max(cards, key=cheapness)
        return card, Reason.SHED_DANGER if card.thirds else Reason.RULE_OF_THUMB
    if losers:
        return max(losers), Reason.DUCK_HIGH
    card = min(cards, key=cheapness)
    return card, Reason.PLAY_LOW if card == min(cards) else Reason.RULE_OF_THUMB
