"""Choosing a lead in classic and two-player Tressette."""

from tressette_desktop.bots.capture_values import side_wins, value_of
from tressette_desktop.bots.decision import Choice, Reason
from tressette_desktop.bots.position import Position, without
from tressette_desktop.rules.cards import Card, Rank, Suit
from tressette_desktop.rules.tricks import Signal

# What makes a lead attractive, on the scale of `value_of`.
EACH_CARD_HELD = 1.8
PARTNER_OPENED = 2.0
OPPONENT_OPENED = -0.7
OPPONENT_THREW = 0.5
RUNNING_SUIT = 9.0
RUNNING_SUIT_WITHOUT_PARTNER = 1.0
LONE_WINNER = -8.5
"""A winner that cannot clear its suit is worth more as an entry, or to catch the ace."""
EXPOSED_ACE = -10.0
"""For leading an ace that is then captured; kept back, it might have been brought home."""

KNOCKING_LENGTH = 3

_LEAD_FROM_TOP = (
    {Rank.THREE, Rank.TWO, Rank.KING},
    {Rank.THREE, Rank.ACE, Rank.KING},
    {Rank.TWO, Rank.ACE, Rank.KING},
    {Rank.THREE, Rank.TWO, Rank.ACE},
)


def choose_lead(position: Position) -> Choice:
    if position.partner is None:
        return _plan_last_trick(position) or _lead_alone(position)
    return _return_knocked_suit(position) or _plan_last_trick(position) or _lead_best_suit(position, position.partner)


def _lead_alone(position: Position) -> Choice:
    card = max(position.legal, key=lambda card: _lead_value(position, card))
    return card, _why_lead(position, card)


def _plan_last_trick(position: Position) -> Choice | None:
    """With one loser, give it up now if every suit that can come back is stopped."""
    losers = [card for card in position.legal if not position.is_winner(card)]
    if len(losers) != 1 or position.knowledge.stock_size:
        return None
    loser = losers[0]
    if position.rules.cappotto_wins and not position.tricks_won[1 - position.side]:
        return None
    kept_suits = {card.suit for card in without(position.legal, loser)}
    # The card that beats the loser leaves play with it.
    returnable = {suit for suit in Suit if len(position.out[suit]) > (suit is loser.suit)}
    could_drop = loser.suit in kept_suits and len(position.out[loser.suit]) <= len(position.mine[loser.suit])
    if returnable <= kept_suits and not could_drop and loser.rank is not Rank.ACE:
        return loser, Reason.PLAN_LAST_TRICK
    return None


def _return_knocked_suit(position: Position) -> Choice | None:
    suit = _suit_owed(position)
    if suit is None:
        return None
    for card in position.legal:
        # A 3 or 2 is kept while it may still catch its ace.
        if card.suit is not suit and card.rank is Rank.ACE and position.is_winner(card):
            return card, Reason.CASH_WINNER
    return _best_card(position, suit), Reason.RETURN_SUIT


def _suit_owed(position: Position) -> Suit | None:
    """The suit of partner's latest busso, while we have not led it back and both of us may still hold it."""
    returned = set()
    for trick in reversed(position.view.tricks):
        lead, suit = trick[0], trick[0].card.suit
        if lead.seat == position.view.seat:
            returned.add(suit)
        elif lead.seat == position.partner and lead.signal is Signal.BUSSO and position.mine[suit]:
            still_held = not position.knowledge.not_held[lead.seat].issuperset(position.out[suit])
            if still_held and suit not in returned:
                return suit
    return None


def _lead_best_suit(position: Position, partner: int) -> Choice:
    openers, thrown = _openers(position), _first_discards(position)
    suits = [suit for suit in Suit if position.mine[suit]]
    cards = {suit: _best_card(position, suit) for suit in suits}

    def appeal(suit: Suit) -> float:
        value = _lead_value(position, cards[suit]) + EACH_CARD_HELD * len(position.mine[suit])
        if suit in openers and openers[suit] != position.view.seat:
            value += PARTNER_OPENED if openers[suit] == partner else OPPONENT_OPENED
        return value + OPPONENT_THREW * sum(thrown.get(seat) is suit for seat in position.opponents)

    def is_sound(suit: Suit) -> bool:
        """Neither rejected by partner nor too short to open."""
        if position.is_winner(cards[suit]) and _runs(position, suit):
            return True
        return thrown.get(partner) is not suit and (suit in openers or not _is_short(position.mine[suit]))

    if position.view.tricks:
        suit = max(list(filter(is_sound, suits)) or suits, key=appeal)
    else:
        suit = max(suits, key=lambda suit: (len(position.mine[suit]), appeal(suit)))
    return cards[suit], _why_lead(position, cards[suit])


def _best_card(position: Position, suit: Suit) -> Card:
    cards = position.mine[suit]
    if len(position.out[suit]) + len(cards) == len(Rank):
        ranks = {card.rank for card in cards}
        if any(ranks >= sequence for sequence in _LEAD_FROM_TOP):
            return cards[-1]
    return max(cards, key=lambda card: _lead_value(position, card))


def _lead_value(position: Position, card: Card) -> float:
    value = value_of(position, card)
    if not position.is_winner(card):
        return value + EXPOSED_ACE * (1 - side_wins(position, card)) if card.rank is Rank.ACE else value
    if _runs(position, card.suit):
        return value + (RUNNING_SUIT_WITHOUT_PARTNER if position.partner is None else RUNNING_SUIT)
    return value if card.rank is Rank.ACE else value + LONE_WINNER


def _runs(position: Position, suit: Suit) -> bool:
    """Whether our winners should draw every card that the opponents hold in the suit."""
    winners = sum(map(position.is_winner, position.mine[suit]))
    longest = max(position.odds.length(seat, position.out[suit]) for seat in position.opponents)
    return winners >= longest


def _is_short(cards: list[Card]) -> bool:
    """A singleton or a worthless doubleton."""
    return len(cards) == 1 or (len(cards) == 2 and cards[-1].rank < Rank.ACE)


def _openers(position: Position) -> dict[Suit, int]:
    """Who first led each suit. A volo claims nothing."""
    leads = (trick[0] for trick in reversed(position.view.tricks))
    return {lead.card.suit: lead.seat for lead in leads if lead.signal is not Signal.VOLO}


def _first_discards(position: Position) -> dict[int, Suit]:
    """The suit that each seat rejected."""
    thrown: dict[int, Suit] = {}
    for trick in position.view.tricks:
        for play in trick[1:]:
            if play.card.suit is not trick[0].card.suit:
                thrown.setdefault(play.seat, play.card.suit)
    return thrown


def _why_lead(position: Position, card: Card) -> Reason:
    openers, thrown = _openers(position), _first_discards(position)
    suit, cards = card.suit, position.mine[card.suit]
    if position.rules.signals and suit not in openers and _wants_partners_best(position, card):
        return Reason.KNOCK
    if position.is_winner(card):
        return Reason.CASH_WINNER
    if position.partner is not None and openers.get(suit) == position.partner:
        return Reason.RETURN_SUIT
    if len(cards) == max(map(len, position.mine)) > 1:
        return Reason.LONG_SUIT
    if any(thrown.get(seat) is suit for seat in position.opponents):
        return Reason.OPPONENTS_DISCARD
    return Reason.RULE_OF_THUMB


def _wants_partners_best(position: Position, card: Card) -> bool:
    """A knock needs length, a top card still in hand afterwards, and one that partner may hold."""
    assert position.partner is not None
    kept = without(position.mine[card.suit], card)
    missing = position.knowledge.may_hold(position.partner).intersection(position.out[card.suit])
    is_top_missing = any(other.rank >= Rank.ACE for other in missing)
    return len(kept) + 1 >= KNOCKING_LENGTH and kept[-1].rank >= Rank.ACE and is_top_missing
