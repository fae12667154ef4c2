"""What the policy sees: the mover's choices, each described by rows of the weight tables.

Only the mover's hand and public facts are read, so a playout is as blind as a real player.
"""

import tressette_desktop.bots.search.core.codes as codes
import tressette_desktop.bots.search.core.native as native
import tressette_desktop.bots.search.core.tables as tables
from tressette_desktop.bots.search.core.position import Position

# Where each table starts. Leading, following and discarding each have a whole set.
STAGE = 0
TABLE = STAGE + 21 * 4
TRICK = TABLE + 9 * 5 * 2
PROSPECT = TRICK + 2 * 4 * 4 * 6
SCORE = PROSPECT + 3 * 4 * 8 * 3
SHAPE = SCORE + 5 * 3 * 6
TOPS = SHAPE + 5 * 5 * 3 * 3 * 3
MARKS = TOPS + 27 * 5 * 6
OWNERS = MARKS + 6 * 6 * 6
STAKES = OWNERS + 4 * 4 * 4 * 3
STANDING = STAKES + 16 + 2 * 3 * 5 * 8
NEIGHBOURS = STANDING + 10 * 5 * 6 * 2
EFFECT = NEIGHBOURS + 5 * 4 * 4 * 2 * 2
RIVAL = EFFECT + 5 * 64
PHASE_ROWS = RIVAL + 5 * 3 * 3 * 2 * 4

KIND = [0, 0, 0, 0, 1, 1, 1, 2, 3, 4]
"""By rank: blank, court, ace, 2, 3."""
TERNARY = [0, 1, 3, 4, 9, 10, 12, 13]
LENGTH_CLASS = [0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4]


def row_count() -> int:
    return 3 * PHASE_ROWS


def effect_rows() -> list[range]:
    return [range(phase * PHASE_ROWS + EFFECT, phase * PHASE_ROWS + RIVAL) for phase in range(3)]


class Features:
    def __init__(self) -> None:
        self.count = self.phase = self.base = self.after = self.is_friendly = self.threats = 0
        self.moves = [0 for _ in range(codes.MOST_MOVES)]
        self.mine = [0] * 4
        self.out = [0] * 4
        """For each suit, the unplayed cards that the mover does not hold."""
        self.context_rows = [0] * 9
        self.suit_rows = [0] * 16
        self.move_rows = [0 for _ in range(4 * codes.MOST_MOVES)]
        """Four for each suit, and four for each move."""

    def list_moves(self, position: Position) -> int:
        """Fill `moves`, suit by suit, with one of each run of equal cards, and return their number."""
        hand = position.hands[position.turn]
        others = position.live & ~hand
        legal = hand
        self.count = 0
        self.phase = codes.LEADING
        if position.played:
            following = hand & native.bit(10 * tables.SUIT[position.best]) * 1023
            legal = following if following else hand
            self.phase = codes.FOLLOWING if following else codes.DISCARDING
            others |= native.bit(position.best)
            if position.signal == codes.BUSSO and following and position.is_partner(position.leader):
                legal = self._answers(position, following)
        cards = tables.distinct(legal, others)
        is_spoken = position.has_signals and position.played == 0
        while cards:
            self.moves[self.count] = tables.lowest(cards)
            self.count += 1
            if is_spoken:
                self._speak(position, hand, others)
            cards &= cards - 1
        return self.count

    def _answers(self, position: Position, following: int) -> int:
        """Partner's busso asks for the best card, but not for an ace or a 2 under an opponent's card."""
        suit = tables.SUIT[position.best]
        top = 10 * suit + tables.HIGHEST[native.holding(following, suit)]
        if tables.RANK[top] < 7 or top > position.best or position.is_partner(position.winner):
            return native.bit(top)
        return following

    def _speak(self, position: Position, hand: int, others: int) -> None:
        """Add its signal to the lead just listed. With a top card and length, knocking is a second choice."""
        card = self.moves[self.count - 1]
        mine = native.holding(hand, tables.SUIT[card])
        out = native.holding(others, tables.SUIT[card])
        if tables.COUNT[mine] == 1:
            self.moves[self.count - 1] = card + 64 * codes.VOLO * position.has_volo
        elif mine < 128 and mine < out:
            self.moves[self.count - 1] = card + 64 * codes.STRISCIO
        elif mine >= 128 and tables.COUNT[mine] >= 3 and out:
            self.moves[self.count] = card + 64 * codes.BUSSO
            self.count += 1

    def describe(self, position: Position) -> None:
        """Fill the rows for the moves just listed."""
        hand = position.hands[position.turn]
        for suit in range(4):
            self.mine[suit] = native.holding(hand, suit)
            self.out[suit] = native.holding(position.live & ~hand, suit)
        self.base = self.phase * PHASE_ROWS
        self.after = min(position.seats - 1 - position.played, 3)
        self._describe_deal(position)
        if self.phase == codes.LEADING:
            self._describe_lead(position)
        else:
            self._describe_trick(position)
        described = -1
        for index in range(self.count):
            suit = tables.SUIT[self.moves[index] & 63]
            if suit != described:
                self._describe_suit(position, suit)
                described = suit
            self._describe_move(position, index, suit)

    def _describe_deal(self, position: Position) -> None:
        team = position.team_of(position.turn)
        heavy_ace = 0
        if position.has_heavy_ace:
            heavy_ace = 1 + (self.mine[3] >> 7 & 1) + 2 * (self.out[3] >> 7 & 1) + 3 * (position.pot >= 33)
        # Who has scored so far: nobody, only we, only whoever is winning the trick, only another, several.
        scorers = 4 if position.scorers & (position.scorers - 1) else 3
        scorers = 2 if position.scorers == 1 << position.team_of(position.winner) else scorers
        scorers = 1 if position.scorers == 1 << team else scorers
        scorers = 0 if position.scorers == 0 else scorers
        self.is_friendly = position.is_partner(position.winner) if position.has_partners else scorers == 2
        self.context_rows[0] = self.base + STAGE + position.tricks_left * 4 + self.after
        self.context_rows[1] = self.base + TABLE + (position.seats * 5 + heavy_ace) * 2 + position.has_sola
        score = (scorers * 3 + (position.thirds[team] + position.pot) % 3) * 6 + min(position.tricks_left // 2, 5)
        self.context_rows[2] = self.base + SCORE + score
        for suit in range(4):
            mine = self.mine[suit]
            out = self.out[suit]
            shape = min(tables.COUNT[mine], 4) * 5 + LENGTH_CLASS[tables.COUNT[out]]
            shape = shape * 3 + min(tables.COUNT[out >> tables.HIGHEST[mine]], 2)
            shape = shape * 3 + min(tables.COUNT[out & (mine - 1) & ~mine], 2)
            shape = shape * 3 + (2 if self._is_heavy(position, suit) else mine >> 7 & 1)
            self.context_rows[3 + suit] = self.base + SHAPE + shape

    def _describe_lead(self, position: Position) -> None:
        winners = 0
        aces_held = 0
        aces_out = 0
        for suit in range(4):
            winners += tables.COUNT[self.mine[suit] >> tables.HIGHEST[self.out[suit]]]
            aces_held += self.mine[suit] >> 7 & 1
            aces_out += self.out[suit] >> 7 & 1
        self.context_rows[7] = self.base + TRICK + min(winners, 10) * 14 + min(position.tricks_left, 13)
        self.context_rows[8] = self.base + PROSPECT + (aces_held * 5 + aces_out) * 2 + position.has_signals

    def _describe_trick(self, position: Position) -> None:
        led = tables.SUIT[position.best]
        self.threats = min(tables.COUNT[self.out[led] >> tables.RANK[position.best]], 3)
        pot = 5 if position.pot >= 33 else min(position.pot, 4)
        self.context_rows[7] = self.base + TRICK + ((self.is_friendly * 4 + self.after) * 4 + self.threats) * 6 + pot
        waiting = position.seats - 1 - position.played
        voids = position.voids[led] | position.voids[led] << position.seats
        void = tables.COUNT[voids >> position.turn + 1 & (1 << waiting) - 1]
        prospect = (min(void, 2) * 4 + min(waiting - void, 3)) * 8 + min(tables.COUNT[self.out[led]], 7)
        tension = 2 if self._is_heavy(position, led) else position.signal == codes.BUSSO
        self.context_rows[8] = self.base + PROSPECT + prospect * 3 + tension

    def _describe_suit(self, position: Position, suit: int) -> None:
        mine = self.mine[suit]
        out = self.out[suit]
        low_cards = min(tables.COUNT[mine & 127], 4)
        tops = TERNARY[mine >> 7] + 2 * TERNARY[out >> 7]
        self.suit_rows[suit * 4] = self.base + TOPS + (tops * 5 + low_cards) * 6 + min(tables.COUNT[out & 127], 5)

        right = self._seat_after(position, position.turn)
        across = self._seat_after(position, right)
        left = position.turn - 1 if position.turn else position.seats - 1
        marks = (position.marks[right * 4 + suit] * 6 + position.marks[across * 4 + suit]) * 6
        self.suit_rows[suit * 4 + 1] = self.base + MARKS + marks + position.marks[left * 4 + suit]

        owners = 0
        if native.holding(position.shown, suit) & out:
            owners = self._shown_owner(position, 10 * suit + tables.HIGHEST[out]) * 4
            owners = (owners + self._shown_owner(position, 10 * suit + 7)) * 4
            owners += min(tables.COUNT[native.holding(position.shown & position.hands[right], suit)], 3)
        self.suit_rows[suit * 4 + 2] = self.base + OWNERS + owners * 3 + min(tables.COUNT[position.voids[suit]], 2)

        if self._is_heavy(position, suit):
            stakes = ((mine >> 7 & 1) * 3 + tables.COUNT[mine >> 8]) * 5 + low_cards
            stakes = 16 + stakes * 8 + min(tables.COUNT[out], 7)
        else:
            stakes = tables.COUNT[mine & 112] * 4 + tables.COUNT[out & 112]
        self.suit_rows[suit * 4 + 3] = self.base + STAKES + stakes

    def _describe_move(self, position: Position, index: int, suit: int) -> None:
        card = self.moves[index] & 63
        rank = card - 10 * suit
        kind = KIND[rank]
        lower = (1 << rank) - 1
        mine = self.mine[suit]
        out = self.out[suit]
        above = tables.COUNT[out >> rank]
        wins = (self.phase == codes.FOLLOWING) & (card > position.best)

        standing = (rank * 5 + min(above, 4)) * 6 + min(tables.COUNT[out & lower], 5)
        self.move_rows[index * 4] = self.base + STANDING + standing * 2 + self._is_heavy(position, suit)

        neighbours = (kind * 4 + min(tables.COUNT[mine >> rank] - 1, 3)) * 4 + min(tables.COUNT[mine & lower], 3)
        self.move_rows[index * 4 + 1] = self.base + NEIGHBOURS + (neighbours * 2 + wins) * 2 + (above == 0)

        if self.phase == codes.LEADING:
            effect = (TERNARY[mine >> 7] + 2 * TERNARY[out >> 7]) * 2 + (self.moves[index] >> 6 == codes.BUSSO)
        else:
            effect = ((wins * 4 + self.after) * 2 + self.is_friendly) * 2 + (self.threats > 0)
            effect = effect * 2 + (position.pot >= 3)
        self.move_rows[index * 4 + 2] = self.base + EFFECT + kind * 64 + effect

        right = self._seat_after(position, position.turn)
        theirs = native.holding(position.shown & position.hands[right], suit)
        rival = (kind * 3 + min(tables.COUNT[theirs >> rank], 2)) * 3 + min(tables.COUNT[theirs & lower], 2)
        rival = (rival * 2 + ((position.voids[suit] >> right & 1) | (theirs == out))) * 4
        if position.stock_size and position.has_accusi and rank >= 7:
            rival += tables.count(position.hands[position.turn] & native.bit(rank) * tables.EVERY_SUIT) - 1
        self.move_rows[index * 4 + 3] = self.base + RIVAL + rival

    def _is_heavy(self, position: Position, suit: int) -> bool:
        return position.has_heavy_ace & (suit == 3) & (position.live & native.bit(codes.HEAVY_ACE) != 0)

    def _seat_after(self, position: Position, seat: int) -> int:
        return seat + 1 if seat + 1 < position.seats else 0

    def _shown_owner(self, position: Position, card: int) -> int:
        """How many places after the mover a card is publicly known to lie; 0 if it is not."""
        seat = position.turn
        for places in range(1, min(position.seats, 4)):
            seat = self._seat_after(position, seat)
            if position.shown & position.hands[seat] & native.bit(card):
                return places
        return 0
