"""These rules choose the casual level's lead where points are wanted."""

from tressette_desktop.bots.decisions.decision import CardChoice
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.heuristics.capture_values import side_wins, value_of
from tressette_desktop.bots.heuristics.outlook import Outlook, without
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Card, Rank, Suit, of_suit

# What makes a lead attractive, on the scale of `value_of`.
EACH_CARD_HELD = 1.8
PARTNER_OPENED = 2.0
OPPONENT_OPENED = -0.7
OPPONENT_THREW = 0.5
RUNNING_SUIT = 9.0
RUNNING_SUIT_WITHOUT_PARTNER = 1.0
LONE_WINNER = -8.5  # A winner that cannot clear its suit is worth more as an entry, or to catch the ace.
EXPOSED_ACE = -10.0  # A led ace may be captured; kept back, it might have been brought home.

_LEAD_FROM_TOP = (
    {Rank.THREE, Rank.TWO, Rank.KING},
    {Rank.THREE, Rank.ACE, Rank.KING},
    {Rank.TWO, Rank.ACE, Rank.KING},
    {Rank.THREE, Rank.TWO, Rank.ACE},
)


def choose_lead(outlook: Outlook) -> CardChoice:
    if outlook.partner is None:
        return _plan_last_trick(outlook) or _lead_alone(outlook)
    return _lead_what_is_asked(outlook) or _plan_last_trick(outlook) or _lead_best_suit(outlook, outlook.partner)


def _lead_alone(outlook: Outlook) -> CardChoice:
    card = max(outlook.legal, key=lambda card: _lead_value(outlook, card))
    return card, _why_lead(outlook, card)


def _plan_last_trick(outlook: Outlook) -> CardChoice | None:
    """With one loser, give it up now if every suit that can come back is stopped."""
    losers = [card for card in outlook.legal if not outlook.is_winner(card)]
    if len(losers) != 1 or outlook.knowledge.stock_size or losers[0] not in outlook.book.cards:
        return None
    loser = losers[0]
    if outlook.rules.cappotto_wins and not outlook.tricks_won[outlook.rival_team]:
        return None
    kept_suits = {card.suit for card in without(outlook.legal, loser)}
    # The card that beats the loser leaves play with it.
    returnable = {suit for suit in Suit if len(outlook.out[suit]) > (suit is loser.suit)}
    could_drop = loser.suit in kept_suits and len(outlook.out[loser.suit]) <= len(outlook.mine[loser.suit])
    if returnable <= kept_suits and not could_drop and loser.rank is not Rank.ACE:
        return loser, Reason.PLAN_LAST_TRICK
    return None


def _lead_what_is_asked(outlook: Outlook) -> CardChoice | None:
    suit = outlook.book.asked_for
    if suit is None:
        return None
    for card in outlook.book.cards:
        # A 3 or 2 is kept while it may still catch its ace.
        if card.suit is not suit and card.rank is Rank.ACE and outlook.is_winner(card):
            return card, Reason.CASH_WINNER
    return _best_card(outlook, suit), Reason.RETURN_SUIT


def _lead_best_suit(outlook: Outlook, partner: int) -> CardChoice:
    openers, thrown = _openers(outlook), _first_discards(outlook)
    suits = [suit for suit in Suit if of_suit(outlook.book.cards, suit)]
    cards = {suit: _best_card(outlook, suit) for suit in suits}

    def appeal(suit: Suit) -> float:
        value = _lead_value(outlook, cards[suit]) + EACH_CARD_HELD * len(outlook.mine[suit])
        if suit in openers and openers[suit] != outlook.view.seat:
            value += PARTNER_OPENED if openers[suit] == partner else OPPONENT_OPENED
        return value + OPPONENT_THREW * sum(thrown.get(seat) is suit for seat in outlook.opponents)

    def is_sound(suit: Suit) -> bool:
        if outlook.is_winner(cards[suit]) and _runs(outlook, suit):
            return True
        return thrown.get(partner) is not suit and (suit in openers or not is_short(outlook.mine[suit]))

    if outlook.view.tricks:
        suit = max(list(filter(is_sound, suits)) or suits, key=appeal)
    else:
        suit = max(suits, key=lambda suit: (len(outlook.mine[suit]), appeal(suit)))
    return cards[suit], _why_lead(outlook, cards[suit])


def _best_card(outlook: Outlook, suit: Suit) -> Card:
    cards = outlook.mine[suit]
    if len(outlook.out[suit]) + len(cards) == len(Rank):
        ranks = {card.rank for card in cards}
        if any(ranks >= sequence for sequence in _LEAD_FROM_TOP) and cards[-1] in outlook.book.cards:
            return cards[-1]
    return max(of_suit(outlook.book.cards, suit), key=lambda card: _lead_value(outlook, card))


def _lead_value(outlook: Outlook, card: Card) -> float:
    value = value_of(outlook, card)
    if not outlook.is_winner(card):
        return value + EXPOSED_ACE * (1 - side_wins(outlook, card)) if card.rank is Rank.ACE else value
    if _runs(outlook, card.suit):
        return value + (RUNNING_SUIT_WITHOUT_PARTNER if outlook.partner is None else RUNNING_SUIT)
    return value if card.rank is Rank.ACE else value + LONE_WINNER


def _runs(outlook: Outlook, suit: Suit) -> bool:
    """Tell whether our winners should draw every card that the opponents hold in the suit."""
    winners = sum(map(outlook.is_winner, outlook.mine[suit]))
    longest = max(outlook.odds.length(seat, outlook.out[suit]) for seat in outlook.opponents)
    return winners >= longest


def is_short(cards: list[Card]) -> bool:
    return len(cards) == 1 or (len(cards) == 2 and cards[-1].rank < Rank.ACE)


def _openers(outlook: Outlook) -> dict[Suit, int]:
    """Map each suit to the seat that first led it. A volo claims nothing."""
    leads = (trick[0] for trick in reversed(outlook.view.tricks))
    return {lead.card.suit: lead.seat for lead in leads if lead.signal is not LeadSignal.VOLO}


def _first_discards(outlook: Outlook) -> dict[int, Suit]:
    thrown: dict[int, Suit] = {}
    for trick in outlook.view.tricks:
        for play in trick[1:]:
            if play.card.suit is not trick[0].card.suit:
                thrown.setdefault(play.seat, play.card.suit)
    return thrown


def _why_lead(outlook: Outlook, card: Card) -> Reason:
    openers, thrown = _openers(outlook), _first_discards(outlook)
    suit, cards = card.suit, outlook.mine[card.suit]
    if outlook.is_winner(card):
        return Reason.CASH_WINNER
    if outlook.partner is not None and openers.get(suit) == outlook.partner:
        return Reason.RETURN_SUIT
    if len(cards) == max(map(len, outlook.mine)) > 1:
        return Reason.LONG_SUIT
    if any(thrown.get(seat) is suit for seat in outlook.opponents):
        return Reason.OPPONENTS_DISCARD
    return Reason.RULE_OF_THUMB
