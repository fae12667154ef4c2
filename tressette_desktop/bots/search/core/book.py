"""The book: what the seat to play says with a lead, and which of its cards keep faith with its partner.

Every level from `casual` up, every seat in a playout, and the training all keep to these.
"""

import tressette_desktop.bots.search.core.codes as codes
import tressette_desktop.bots.search.core.native as native
import tressette_desktop.bots.search.core.tables as tables
from tressette_desktop.bots.search.core.position import Position

# Holdings, like these, are ten bits: the ace is 128, the 2 is 256 and the 3 is 512.


def signal_for(position: Position, suit: int) -> int:
    """The holding alone decides. Where a knock is optional, it takes two honours in three cards, or five to the ace."""
    if not is_worth_saying(position, suit):
        return codes.SILENT
    mine = native.holding(position.hands[position.turn], suit)
    if tables.COUNT[mine] == 1:
        return codes.VOLO if position.has_volo else codes.SILENT
    if mine < 128:
        return codes.STRISCIO
    is_knock = may_knock(position, suit) and (tables.COUNT[mine] > 3 or tables.COUNT[mine >> 7] > 1)
    return codes.BUSSO if is_knock else codes.SILENT


def is_worth_saying(position: Position, suit: int) -> bool:
    """Whether a signal in this suit could tell partner anything."""
    if not position.has_signals or position.played or position.tricks_left == 1 or not position.has_book():
        return False
    out = native.holding(position.live & ~position.hands[position.turn], suit)
    return out != 0 and position.tells.voids[suit] >> position.partner() & 1 == 0


def may_knock(position: Position, suit: int) -> bool:
    hand = position.hands[position.turn]
    mine = native.holding(hand, suit)
    if position.tells.opened >> suit & 1 or native.holding(position.live & ~hand, suit) < 128:
        return False
    return mine >= 128 and tables.COUNT[mine] >= (3 if mine >= 256 else 5)


def must_knock(position: Position, suit: int) -> bool:
    mine = native.holding(position.hands[position.turn], suit)
    return may_knock(position, suit) and mine >= 256 and tables.COUNT[mine] >= 4


def legal_cards(position: Position) -> int:
    hand = position.hands[position.turn]
    following = hand & native.bit(10 * tables.SUIT[position.best]) * 1023
    return following if position.played and following else hand


def faithful_cards(position: Position) -> int:
    """The legal cards that keep to the book. There is always one."""
    legal = legal_cards(position)
    if not position.has_book():
        return legal
    if position.played == 0:
        return _leads(position)
    if native.holding(legal, tables.SUIT[position.best]):
        return _answers(position, legal)
    return _discards(position)


def cards_asked_for(position: Position) -> int:
    """The hand's cards in the suit that partner wants led, unless nobody else has any."""
    hand = position.hands[position.turn]
    suit = tables.SUITS_OF[position.tells.asks[position.partner()]]
    return hand & suit if position.live & ~hand & suit else 0


def winners(position: Position) -> int:
    """The cards in hand with no higher one out."""
    hand = position.hands[position.turn]
    found = hand
    for suit in range(4):
        out = native.holding(position.live & ~hand, suit)
        if out:
            found &= ~(native.bit(10 * suit + tables.HIGHEST[out]) - native.bit(10 * suit))
    return found


def _leads(position: Position) -> int:
    """The suit that partner asked for, or first a winner. Otherwise no loser in a suit that partner rejected."""
    hand = position.hands[position.turn]
    asked = cards_asked_for(position)
    rejected = tables.SUITS_OF[position.tells.rejects[position.partner()]]
    if asked:
        return asked | winners(position)
    if hand & rejected == 0:
        return hand
    sure = winners(position)
    others = hand & ~rejected | sure
    return others if others & (sure | ~tables.ACES) else hand  # An ace is not given up for it.


def _answers(position: Position, following: int) -> int:
    """Partner's busso asks for the best card, but not for an ace or a 2 under an opponent's card."""
    if position.signal != codes.BUSSO or not position.is_partner(position.leader):
        return following
    suit = tables.SUIT[position.best]
    top = 10 * suit + tables.HIGHEST[native.holding(following, suit)]
    if tables.RANK[top] < 7 or top > position.best or position.is_partner(position.winner):
        return native.bit(top)
    return following


def _discards(position: Position) -> int:
    """Of a suit's blanks, the one whose order asks for the suit if the hand has its top card, or else rejects it."""
    hand = position.hands[position.turn]
    is_on_ours = position.is_partner(position.winner)
    faithful = hand
    for suit in range(4):
        mine = native.holding(hand, suit)
        out = native.holding(position.live & ~hand, suit)
        blanks = mine & 15
        if tables.COUNT[blanks] > 1 and out:
            chosen = _echo(position, suit, blanks, (mine > out) == is_on_ours)
            # The hand can afford it if the blank is as good as its lowest, or would hardly take a trick anyway.
            is_spare = out & (chosen - 1) & -(blanks & -blanks) == 0 or tables.COUNT[out & -chosen] > 1
            if chosen and is_spare:
                faithful &= ~(native.bit(10 * suit) * (blanks - chosen))
    return faithful


def _echo(position: Position, suit: int, blanks: int, should_rise: bool) -> int:
    """The bit of the cheapest blank that begins or completes a rising or a falling pair; 0 if none does."""
    echo = position.tells.echoes[position.turn * 4 + suit]
    side = codes.ON_OURS if position.is_partner(position.winner) else codes.ON_THEIRS
    fitting = 0
    if echo == codes.NO_ECHO:
        fitting = blanks if should_rise else blanks & (blanks - 1)
    elif echo & side:
        first = 1 << (echo & 3)
        fitting = blanks & -first if should_rise else blanks & (first - 1)
    return fitting & -fitting
