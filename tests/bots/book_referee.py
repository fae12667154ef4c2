"""The book in plain words, written apart from the bots' own code, to hold them to."""

from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import PACK, Rank, of_suit
from tressette_desktop.rules.tricks import winning_play


def plays_of(view):
    """Each play so far, with the plays before it in its trick."""
    return [(play, trick[:place]) for trick in (*view.tricks, view.trick) for place, play in enumerate(trick)]


def partner_of(view):
    return (view.seat + 2) % 4


def out(view, suit):
    gone = {play.card for play, _ in plays_of(view)}
    return [card for card in of_suit(PACK, suit) if card not in gone and card not in view.hand]


def is_winner(view, card):
    return all(other < card for other in out(view, card.suit))


def has_shown_out(view, seat, suit):
    return any(
        play.card.suit is not suit is before[0].card.suit
        if before
        else play.card.suit is suit and play.signal is LeadSignal.VOLO
        for play, before in plays_of(view)
        if play.seat == seat
    )


def is_empty(view, suit):
    """Whether a signal in this suit would tell partner nothing."""
    return len(view.hand) == 1 or not out(view, suit) or has_shown_out(view, partner_of(view), suit)


def may_knock(view, suit):
    held = of_suit(view.hand, suit)
    is_first = all(trick[0].card.suit is not suit for trick in view.tricks)
    has_length = len(held) >= {Rank.THREE: 3, Rank.TWO: 3, Rank.ACE: 5}.get(held[-1].rank, 11)
    return is_first and has_length and any(card.rank >= Rank.ACE for card in out(view, suit))


def must_knock(view, suit):
    held = of_suit(view.hand, suit)
    return may_knock(view, suit) and len(held) >= 4 and held[-1].rank > Rank.ACE


def signals_allowed(view, card):
    """What a bot may say with this card, None being silence."""
    held = of_suit(view.hand, card.suit)
    if view.trick or not view.rules.signals or is_empty(view, card.suit):
        return {None}
    if len(held) == 1:
        return {LeadSignal.VOLO if LeadSignal.VOLO in view.rules.signals else None}
    if held[-1].rank < Rank.ACE:
        return {LeadSignal.STRISCIO}
    if may_knock(view, card.suit):
        return {LeadSignal.BUSSO} if must_knock(view, card.suit) else {LeadSignal.BUSSO, None}
    return {None}


def discards_of(view, seat):
    """Each with whether it fell on a trick that the seat's partner was winning."""
    return [
        (play.card, winning_play(before).seat == (seat + 2) % 4)
        for play, before in plays_of(view)
        if play.seat == seat and before and play.card.suit is not before[0].card.suit
    ]


def echo(discards, suit):
    """True if the first two discards in the suit ask for it, False if they reject it, None if they are no signal."""
    pair = [discard for discard in discards if discard[0].suit is suit][:2]
    if len(pair) < 2 or pair[0][1] != pair[1][1] or any(card.thirds for card, _ in pair):
        return None
    return (pair[0][0] < pair[1][0]) == pair[0][1]


def first_thrown(view):
    """The suit of partner's first discard, unless partner has since asked for it."""
    discards = discards_of(view, partner_of(view))
    return discards[0][0].suit if discards and not echo(discards, discards[0][0].suit) else None


def suit_to_return(view):
    """That of partner's last busso, or without signals of the deal's first lead, until it is led again or thrown."""
    leads = [trick[0] for trick in view.tricks]
    for number in reversed(range(len(leads))):
        lead, suit = leads[number], leads[number].card.suit
        if lead.seat == partner_of(view) and (lead.signal is LeadSignal.BUSSO if view.rules.signals else number == 0):
            is_over = suit is first_thrown(view) or any(later.card.suit is suit for later in leads[number + 1 :])
            return None if is_over else suit
    return None
