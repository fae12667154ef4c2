"""In Traversone a card costs its risk in this trick, plus the danger in the hand that it leaves.

The unit is a third on the table. The weights were fitted by self-play, so compare any change in the arena.
"""

from collections.abc import Callable
from math import fsum

from tressette_desktop.bots.core.native import power
from tressette_desktop.bots.heuristics.outlook import Outlook, without
from tressette_desktop.rules.cards import ACE_OF_BATONS, Card, Suit

FOLLOWER_THIRDS = 0.8  # A later player adds so much to a trick by following suit, the heavy ace apart.
DISCARD_THIRDS = 3.6
HAVING_THE_LEAD = 0.43
FUTURE_TRICK = 4.7
DUCKING = 0.48  # This power turns the share of hidden cards below ours into the chance of winning with it.
EACH_GUARD = 0.47  # This share of a card's danger remains for each lower card that can be played before it.
POOR_GUARD = 0.46  # A guard's own danger undoes its protection this far.
STRANDED = 0.3  # A card in a suit that nobody else can lead has this danger.
HEAVY_ACE_HELD = 0.33
HEAVY_ACE_CAUGHT = 0.31  # The heavy ace falls under an unguarded 2 or 3 of batons with this chance.
HEAVY_ACE_THROWN = 0.05  # The heavy ace is thrown on any one trick that we win with this chance.
VOID = 0.36  # A void lets us throw away this share of the danger in the other suits.
NEARLY_VOID = 0.3
EXIT_CARD = 1.4
FLUSHING = 3.2


def heavy_extra(outlook: Outlook) -> int:
    return outlook.rules.thirds(ACE_OF_BATONS) - ACE_OF_BATONS.thirds


def is_heavy_ace_out(outlook: Outlook) -> bool:
    return heavy_extra(outlook) > 0 and ACE_OF_BATONS in outlook.knowledge.hidden


def heavy_ace_risk(outlook: Outlook, seat: int, top: Card, discard_chance: float) -> float:
    """Return the extra thirds to expect from this seat dropping the heavy ace under the trick's top card."""
    if not is_heavy_ace_out(outlook):
        return 0.0
    falls = top > ACE_OF_BATONS if top.suit is Suit.BATONS else discard_chance
    return heavy_extra(outlook) * outlook.odds.holds(seat, ACE_OF_BATONS) * falls


def flushes_ace(outlook: Outlook, card: Card) -> bool:
    """Tell whether the card is a baton led from a hand that the heavy ace cannot hurt."""
    is_baton_lead = outlook.led is None and card.suit is Suit.BATONS
    return is_baton_lead and is_heavy_ace_out(outlook) and outlook.mine[Suit.BATONS][-1] < ACE_OF_BATONS


def cheapest(outlook: Outlook, cards: list[Card], cost_of_trick: Callable[[Outlook, Card], float]) -> Card:
    if len(cards) == 1:
        return cards[0]
    dangers = dangers_after(outlook, cards)

    def cost(card: Card) -> float:
        return cost_of_trick(outlook, card) + dangers[card] - FLUSHING * flushes_ace(outlook, card)

    return min(cards, key=cost)


def dangers_after(outlook: Outlook, cards: list[Card]) -> dict[Card, float]:
    """Map each of these cards to the danger in the hand that it would leave."""
    by_suit, found = [_suit_danger(outlook, suit, outlook.mine[suit]) for suit in Suit], {}
    for card in cards:
        left, lengths = list(by_suit), list(map(len, outlook.mine))
        left[card.suit] = _suit_danger(outlook, card.suit, without(outlook.mine[card.suit], card))
        lengths[card.suit] -= 1
        found[card] = _hand_danger(outlook, left, lengths)
    return found


def trick_cost(outlook: Outlook, card: Card) -> float:
    if not outlook.beats_table(card):
        return 0.0
    odds, out = outlook.odds, outlook.out[card.suit]
    lower = [other for other in out if other < card]
    takes, thirds = 1.0, outlook.on_table + outlook.rules.thirds(card) + HAVING_THE_LEAD
    for seat in outlook.yet_to_play:
        void = odds.holds_none(seat, out)
        stays_under = min(1.0, 1 - odds.holds_none(seat, lower) + void)
        takes *= stays_under
        discards = void / stays_under if stays_under else 0.0
        thirds += discards * DISCARD_THIRDS + (1 - discards) * FOLLOWER_THIRDS
        thirds += heavy_ace_risk(outlook, seat, card, discards)
    if not outlook.knowledge.stock_size and len(lower) < len(out):
        takes *= _room_to_duck(outlook, card, len(lower))
    return takes * thirds


def _room_to_duck(outlook: Outlook, card: Card, lower_cards: int) -> float:
    """One low card cannot save two players, which judging each seat alone overlooks."""
    if lower_cards >= len(outlook.yet_to_play):
        return 1.0
    return (lower_cards + 1) / (len(outlook.yet_to_play) + 1)


def _suit_danger(outlook: Outlook, suit: Suit, cards: list[Card]) -> float:
    """Return the thirds that these cards of one suit, weakest first, are likely to bring us in later tricks."""
    out = outlook.out[suit]
    heavy = heavy_extra(outlook)
    is_ace_out = is_heavy_ace_out(outlook)
    trick = FUTURE_TRICK + HEAVY_ACE_THROWN * heavy * (is_ace_out and suit is not Suit.BATONS)
    danger, exposure = 0.0, 1.0
    for card in cards:
        wins = power(1 - len(outlook.above(card)) / len(out), DUCKING) if out else STRANDED
        thirds = trick + card.thirds
        if card == ACE_OF_BATONS:
            danger += HEAVY_ACE_HELD * heavy * exposure
        elif is_ace_out and card > ACE_OF_BATONS:
            thirds += HEAVY_ACE_CAUGHT * heavy
        danger += wins * exposure * thirds
        exposure *= EACH_GUARD + (1 - EACH_GUARD) * POOR_GUARD * wins
    has_exit = bool(cards and out) and cards[0] < out[min(1, len(out) - 1)]
    return danger - EXIT_CARD * has_exit


def _hand_danger(outlook: Outlook, dangers: list[float], lengths: list[int]) -> float:
    total = fsum(dangers)
    relief = fsum(
        VOID * power(NEARLY_VOID, length) * (total - danger)
        for danger, length, out in zip(dangers, lengths, outlook.out, strict=True)
        if len(out) > length
    )
    return total - relief
