"""The book of conventions says what to signal with a lead, and which cards tell partner the truth.

Every level from `casual` up, every seat in a playout, and the training all keep to these.
"""

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.position import Position


def signal_for(position: Position, suit: int) -> int:
    """Choose a lead's signal. An optional knock takes two honours in three cards, or five cards to the ace."""
    if not is_worth_saying(position, suit):
        return codes.SILENT
    mine = native.holding(position.hands[position.turn], suit)
    if tables.COUNT[mine] == 1:
        return codes.VOLO if position.has_volo else codes.SILENT
    if mine < codes.ACE_BIT:
        return codes.STRISCIO
    is_knock = may_knock(position, suit) and (tables.COUNT[mine] > 3 or tables.COUNT[mine >> codes.ACE] > 1)
    return codes.BUSSO if is_knock else codes.SILENT


def is_worth_saying(position: Position, suit: int) -> bool:
    """Tell whether a signal in this suit could tell partner anything."""
    if not position.has_signals or position.played or position.tricks_left == 1 or not position.has_book():
        return False
    out = native.holding(position.live & ~position.hands[position.turn], suit)
    return out != 0 and position.tells.voids[suit] >> position.partner() & 1 == 0


def may_knock(position: Position, suit: int) -> bool:
    hand = position.hands[position.turn]
    mine = native.holding(hand, suit)
    if position.tells.opened >> suit & 1 or native.holding(position.live & ~hand, suit) < codes.ACE_BIT:
        return False
    return mine >= codes.ACE_BIT and tables.COUNT[mine] >= (3 if mine >= codes.TWO_BIT else 5)


def must_knock(position: Position, suit: int) -> bool:
    mine = native.holding(position.hands[position.turn], suit)
    return may_knock(position, suit) and mine >= codes.TWO_BIT and tables.COUNT[mine] >= 4


def legal_cards(position: Position) -> int:
    hand = position.hands[position.turn]
    following = hand & native.in_suit(codes.WHOLE_SUIT, tables.SUIT[position.best])
    return following if position.played and following else hand


def faithful_cards(position: Position) -> int:
    """Return the legal cards that keep to the book. There is always one."""
    legal = legal_cards(position)
    if not position.has_book():
        return legal
    if position.played == 0:
        return _leads(position)
    if native.holding(legal, tables.SUIT[position.best]):
        return _answers(position, legal)
    return _discards(position)


def cards_asked_for(position: Position) -> int:
    """Return the hand's cards in the suit that partner wants led, unless nobody else has any."""
    hand = position.hands[position.turn]
    suit = tables.SUITS_OF[position.tells.asks[position.partner()]]
    return hand & suit if position.live & ~hand & suit else 0


def winners(position: Position) -> int:
    hand = position.hands[position.turn]
    found = hand
    for suit in range(4):
        out = native.holding(position.live & ~hand, suit)
        if out:
            found &= ~(native.bit(codes.RANKS * suit + tables.HIGHEST[out]) - native.bit(codes.RANKS * suit))
    return found


def _leads(position: Position) -> int:
    """Allow the suit that partner asked for, or a winner; with no request, all but losers in a rejected suit."""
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
    """Partner's busso asks for the best card, unless an opponent has already beaten it."""
    if position.signal != codes.BUSSO or not position.is_partner(position.leader):
        return following
    suit = tables.SUIT[position.best]
    top = codes.RANKS * suit + tables.HIGHEST[native.holding(following, suit)]
    if top > position.best or position.is_partner(position.winner):
        return native.bit(top)
    return following


def _discards(position: Position) -> int:
    """Allow only the blank whose order asks for its suit, if the hand has the top card, or else rejects it."""
    hand = position.hands[position.turn]
    is_on_ours = position.is_partner(position.winner)
    faithful = hand
    for suit in range(4):
        mine = native.holding(hand, suit)
        out = native.holding(position.live & ~hand, suit)
        blanks = mine & codes.BLANK_BITS
        if tables.COUNT[blanks] > 1 and out:
            chosen = _echo(position, suit, blanks, (mine > out) == is_on_ours)
            # The hand can afford it if the blank is as good as its lowest, or would hardly take a trick anyway.
            is_spare = out & (chosen - 1) & -(blanks & -blanks) == 0 or tables.COUNT[out & -chosen] > 1
            if chosen and is_spare:
                faithful &= ~(native.in_suit(blanks - chosen, suit))
    return faithful


def _echo(position: Position, suit: int, blanks: int, should_rise: bool) -> int:
    """Return the bit of the cheapest blank that begins or completes a rising or a falling pair, or 0."""
    echo = position.tells.echoes[position.turn * 4 + suit]
    side = codes.ON_OURS if position.is_partner(position.winner) else codes.ON_THEIRS
    fitting = 0
    if echo == codes.NO_ECHO:
        fitting = blanks if should_rise else blanks & (blanks - 1)
    elif echo & side:
        first = 1 << (echo & 3)
        fitting = blanks & -first if should_rise else blanks & (first - 1)
    return fitting & -fitting
