"""Features describe the suits, the deal and the mover's choices to the policy, as rows of the weight tables.

Only the mover's hand and public facts are read, so a playout is as blind as a real player.
"""

import tressette_desktop.bots.core.book as book
import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables
import tressette_desktop.bots.core.vectors as vectors
from tressette_desktop.bots.core.position import Position

# Each constant is a table's first row. The comment names what indexes that table, and the next line adds its size.
# These tables describe one suit.
TOPS = 0  # Who has the ace, 2 and 3 (27); the mover's low cards (5); low cards out (6).
STAKES = TOPS + 27 * 5 * 6  # Courts held and out (16); or, with the heavy ace: held (2), tops (3), low (5), out (8).
PATTERN = STAKES + 16 + 2 * 3 * 5 * 8  # How the holding interleaves with the cards out (512).
DUEL = PATTERN + 512  # How it interleaves with the facing hand (512).
STATUS = DUEL + 512  # Not led (32); or led: seats to come (4), best card's kind (5), threats (4), ours (2), above (3).
STORY = STATUS + 32 + 4 * 5 * 4 * 2 * 3  # Seat (4); its mark (9); its last card's manner and kind (25); how many (3).
REACH = STORY + 4 * 9 * 25 * 3  # Other seat (3); honours it may hold (27); low cards (4); above and below ours (4).
MATCHUP = REACH + 3 * 27 * 4 * 4  # Which two holdings (3); the setting (4); how they interleave (512).
PHASES = MATCHUP + 3 * 4 * 512
# Leading, following and discarding each have a whole set of the rest, which describe the deal and then one move.
MATRICES = 0  # The network's matrices (4); their rows (WIDTH).
STAGE = MATRICES + 4 * vectors.WIDTH  # Tricks left (21); seats to come (4).
TABLE = STAGE + 21 * 4  # Seats (9); where the heavy ace is (5); sola, accusi or signals (2). Or the mover's role.
TRICK = TABLE + 9 * 5 * 2  # Ours (2); seats to come (4); threats (4); thirds on the table (6). On lead, the winners.
PROSPECT = TRICK + 2 * 4 * 4 * 6  # Later seats void (3) and not (4); cards out (8); busso or heavy ace (3). Or aces.
SCORE = PROSPECT + 3 * 4 * 8 * 3  # Who has scored (5); our odd thirds (3); pairs of tricks left (6).
STANDING = SCORE + 5 * 3 * 6  # Rank (10); cards out above (5) and below (6); heavy ace's suit (2).
NEIGHBOURS = STANDING + 10 * 5 * 6 * 2  # Kind (5); own cards above (4) and below (4); wins (2); is the top (2).
EFFECT = NEIGHBOURS + 5 * 4 * 4 * 2 * 2  # Kind (5); what the card does to the trick (64).
RIVAL = EFFECT + 5 * 64  # Kind (5); facing cards above (3) and below (3); known in full (2); accuso or depth (4).
DANGER = RIVAL + 5 * 3 * 3 * 2 * 4  # What each of three seats may hold around it (6 each); seats to come (4).
LATENESS = DANGER + 6 * 6 * 6 * 4  # Tricks left (21).
PHASE_ROWS = LATENESS + 21

TERNARY = [0, 1, 3, 4, 9, 10, 12, 13]  # Three bits read as digits in base three.
EMPTY_SEAT = 7
NO_STORY = 74  # The seat has played no card of the suit.


def row_count() -> int:
    return PHASES + 3 * PHASE_ROWS


def matrix_rows() -> list[range]:
    return [range(PHASES + phase * PHASE_ROWS + MATRICES, PHASES + phase * PHASE_ROWS + STAGE) for phase in range(3)]


def symmetry_breaking_rows() -> list[range]:
    """List the tables that start with random weights: they tell suits and moves apart, and every game uses them."""
    effects = [range(PHASES + phase * PHASE_ROWS + EFFECT, PHASES + phase * PHASE_ROWS + RIVAL) for phase in range(3)]
    return [range(STAKES, PATTERN), *effects]


class Features:
    def __init__(self) -> None:
        self.count = self.phase = self.base = self.after = self.is_friendly = self.threats = 0
        self.moves = [0 for _ in range(codes.MOST_MOVES)]
        self.mine = [0] * 4
        self.out = [0] * 4  # For each suit, the unplayed cards that the mover does not hold.
        self.seats = [0] * 4
        """`seats` lists the next seat, the one after it, the one before, and the mover. A partner comes second."""
        self.known = [0] * 3
        self.likely = [0] * 3
        """For the first three seats, `known` has the cards shown to be theirs and `likely` all not denied."""
        self.facing = 0  # The cards of an open hand or, without one, those known to be the next seat's.
        self.suit_rows = [0 for _ in range(4 * codes.SUIT_ROWS)]
        self.deal_rows = [0 for _ in range(codes.DEAL_ROWS + 1)]
        """The last deal row feeds the second layer of every move."""
        self.move_rows = [0 for _ in range(codes.MOST_MOVES * codes.MOVE_ROWS)]

    def list_moves(self, position: Position, cards: int) -> int:
        """Fill `moves`, suit by suit, with one of each run of equals among these cards, and return their number."""
        hand = position.hands[position.turn]
        self.count = 0
        self.phase = codes.LEADING
        if position.played:
            self.phase = codes.FOLLOWING if native.holding(hand, tables.SUIT[position.best]) else codes.DISCARDING
        is_spoken = position.has_signals and position.played == 0
        cards = position.distinct(cards)
        while cards:
            card = native.lowest(cards)
            signal = book.signal_for(position, tables.SUIT[card]) if is_spoken else codes.SILENT
            self.moves[self.count] = codes.move_of(card, signal)
            self.count += 1
            cards &= cards - 1
        return self.count

    def describe(self, position: Position) -> None:
        """Fill the rows for the moves just listed."""
        hand = position.hands[position.turn]
        unseen = position.unseen()
        for suit in range(4):
            self.mine[suit] = native.holding(hand, suit)
            self.out[suit] = native.holding(unseen, suit)
        self.base = PHASES + self.phase * PHASE_ROWS
        self.after = min(position.seats - 1 - position.played, 3)
        self._seat_others(position)
        self._place_cards(position)
        self._describe_deal(position)
        if self.phase == codes.LEADING:
            self._describe_lead(position)
        else:
            self._describe_trick(position)
        for suit in range(4):
            self._describe_suit(position, suit)
            self._describe_holders(position, suit)
            if position.seats == 2 or position.dummy != codes.NOBODY:
                self._match_open_hand(position, suit)
            else:
                self._match_hidden_hands(position, suit)
        for index in range(self.count):
            self._describe_move(position, index)

    def _seat_others(self, position: Position) -> None:
        self.seats[0] = position.seat_after(position.turn)
        self.seats[1] = EMPTY_SEAT if position.has_monte else position.seat_after(self.seats[0])
        self.seats[2] = position.turn - 1 if position.turn else position.seats - 1
        self.seats[3] = position.turn
        friend = position.friend()
        for place in range(0, 3, 2):
            if self.seats[place] == friend:
                self.seats[place] = self.seats[1]
                self.seats[1] = friend

    def _place_cards(self, position: Position) -> None:
        sight = position.shown | position.hands[position.partner()] * position.plays_both_hands()
        sight &= position.live & ~position.hands[position.turn]
        loose = position.unseen() & ~sight
        for place in range(3):
            seat = self.seats[place]
            is_whole = seat == EMPTY_SEAT and position.has_monte
            is_whole |= position.is_dummy_open() and (
                seat == position.dummy or (position.turn == position.dummy and place == 1)
            )
            self.known[place] = sight & position.hands[seat]
            self.likely[place] = self.known[place] | (0 if is_whole else loose & ~position.tells.doubts[seat])
        self.facing = self.known[0]
        if position.is_dummy_open():
            self.facing = position.hands[position.partner() if position.turn == position.dummy else position.dummy]
        if position.called != codes.NOBODY and position.turn == position.caller:
            self.known[1] |= native.bit(position.called)
        if position.has_packets:  # With one opponent, two places are free.
            self.known[1] = self.likely[1] = position.covers() & position.hands[position.turn]
            self.known[2] = self.likely[2] = position.covers() & ~position.hands[position.turn]

    def _role(self, position: Position) -> int:
        """Return the index (0-19) of the mover's role, such as declarer or dummy; NOBODY in symmetric games."""
        if position.has_monte:
            if position.turn == position.discarder:
                return min(tables.worth(position.aside) // 2, 3)
            return 4 + (self.seats[0] == EMPTY_SEAT) + 2 * (self.seats[2] == EMPTY_SEAT)
        if position.dummy != codes.NOBODY:
            return (position.dummy + 4 - position.turn) % 4 + 4 * position.is_dummy_open()
        if position.caller == codes.NOBODY:
            return codes.NOBODY
        if position.called == codes.NOBODY:
            return 16 + (position.partner() + 4 - position.turn) % 4
        offset = (position.caller + 4 - position.turn) % 4
        return (offset * 2 + (position.friend() != position.turn)) * 2 + (position.winner == position.caller)

    def _describe_deal(self, position: Position) -> None:
        team = position.team_of(position.turn)
        heavy_ace = 0
        if position.has_heavy_ace:
            heavy_ace = 1 + (self.mine[codes.BATONS] >> codes.ACE & 1) + 2 * (self.out[codes.BATONS] >> codes.ACE & 1)
            heavy_ace += 3 * (position.pot >= codes.HEAVY_ACE_THIRDS)
        # Who has scored so far: nobody, only we, only whoever is winning the trick, only another, several.
        scorers = 4 if position.scorers & (position.scorers - 1) else 3
        scorers = 2 if position.scorers == 1 << position.team_of(position.winner) else scorers
        scorers = 1 if position.scorers == 1 << team else scorers
        scorers = 0 if position.scorers == 0 else scorers
        role = self._role(position)
        self.is_friendly = scorers == 2
        if position.has_partners or role != codes.NOBODY:
            self.is_friendly = position.winner == position.friend() and position.winner != position.turn
        self.deal_rows[0] = self.base + STAGE + position.tricks_left * 4 + self.after
        has_extra = position.has_sola or (position.has_accusi and position.stock_size > 0) or position.has_signals
        table = (position.seats * 5 + heavy_ace) * 2 + has_extra
        self.deal_rows[1] = self.base + TABLE + (table if role == codes.NOBODY else role)
        score = (scorers * 3 + (position.thirds[team] + position.pot) % 3) * 6 + min(position.tricks_left // 2, 5)
        self.deal_rows[2] = self.base + SCORE + score
        self.deal_rows[codes.DEAL_ROWS] = self.base + LATENESS + position.tricks_left

    def _describe_lead(self, position: Position) -> None:
        winners = 0
        aces_held = 0
        aces_out = 0
        for suit in range(4):
            winners += tables.COUNT[self.mine[suit] >> tables.HIGHEST[self.out[suit]]]
            aces_held += self.mine[suit] >> codes.ACE & 1
            aces_out += self.out[suit] >> codes.ACE & 1
        self.deal_rows[3] = self.base + TRICK + min(winners, 10) * 14 + min(position.tricks_left, 13)
        self.deal_rows[4] = self.base + PROSPECT + (aces_held * 5 + aces_out) * 2 + position.is_first_trick

    def _describe_trick(self, position: Position) -> None:
        led = tables.SUIT[position.best]
        self.threats = min(tables.COUNT[self.out[led] >> tables.RANK[position.best]], 3)
        pot = 5 if position.pot >= codes.HEAVY_ACE_THIRDS else min(position.pot, 4)
        self.deal_rows[3] = self.base + TRICK + ((self.is_friendly * 4 + self.after) * 4 + self.threats) * 6 + pot
        waiting = position.seats - 1 - position.played
        voids = position.tells.voids[led] | position.tells.voids[led] << position.seats
        void = tables.COUNT[voids >> position.turn + 1 & (1 << waiting) - 1]
        prospect = (min(void, 2) * 4 + min(waiting - void, 3)) * 8 + min(tables.COUNT[self.out[led]], 7)
        tension = 2 if self._is_heavy(position, led) else position.signal == codes.BUSSO
        self.deal_rows[4] = self.base + PROSPECT + prospect * 3 + tension

    def _describe_suit(self, position: Position, suit: int) -> None:
        first = suit * codes.SUIT_ROWS
        mine = self.mine[suit]
        out = self.out[suit]
        low_cards = min(tables.COUNT[mine & codes.LOW_BITS], 4)
        tops = TERNARY[mine >> codes.ACE] + 2 * TERNARY[out >> codes.ACE]
        self.suit_rows[first] = TOPS + (tops * 5 + low_cards) * 6 + min(tables.COUNT[out & codes.LOW_BITS], 5)

        if self._is_heavy(position, suit):
            stakes = ((mine >> codes.ACE & 1) * 3 + tables.COUNT[mine >> codes.TWO]) * 5 + low_cards
            stakes = 16 + stakes * 8 + min(tables.COUNT[out], 7)
        else:
            stakes = tables.COUNT[mine & codes.COURT_BITS] * 4 + tables.COUNT[out & codes.COURT_BITS]
        self.suit_rows[first + 1] = STAKES + stakes
        self.suit_rows[first + 2] = PATTERN + tables.pattern(mine, out, position.is_avoidance)
        theirs = native.holding(self.facing, suit)
        self.suit_rows[first + 3] = DUEL + (tables.pattern(mine, theirs, position.is_avoidance) if theirs else 0)

        if position.played and suit == tables.SUIT[position.best]:
            rank = tables.RANK[position.best]
            status = ((self.after * 5 + tables.KIND[rank]) * 4 + self.threats) * 2 + self.is_friendly
            status = 32 + status * 3 + min(tables.COUNT[mine >> rank], 2)
        else:
            status = min(tables.COUNT[position.tells.voids[suit]], 3) * 2 + (position.tells.opened >> suit & 1)
            status = status * 2 + (position.tells.asks[position.partner()] >> suit & 1)
            status = status * 2 + (position.stock_size > 0)
        self.suit_rows[first + 4] = STATUS + status

    def _describe_holders(self, position: Position, suit: int) -> None:
        first = suit * codes.SUIT_ROWS + 5
        mine = self.mine[suit]
        for place in range(4):
            index = self.seats[place] * 4 + suit
            count = position.tells.counts[index]
            story = position.tells.lasts[index] * 3 + min(count, 3) - 1 if count else NO_STORY
            self.suit_rows[first + place] = STORY + (place * 9 + position.tells.marks[index]) * (NO_STORY + 1) + story
        for place in range(3):
            likely = native.holding(self.likely[place], suit)
            reach = TERNARY[likely >> codes.ACE] + TERNARY[native.holding(self.known[place], suit) >> codes.ACE]
            reach = ((place * 27 + reach) * 4 + min(tables.COUNT[likely & codes.LOW_BITS], 3)) * 2 + (likely > mine)
            self.suit_rows[first + 4 + place] = REACH + reach * 2 + (likely & (mine - 1) & ~mine != 0)

    def _match_open_hand(self, position: Position, suit: int) -> None:
        """Compare the mover's cards, the facing ones and the hidden ones, by the dummy's place or the stock's size."""
        setting = (position.stock_size > 0) + (position.stock_size > 4) + (position.stock_size > 10)
        if position.dummy != codes.NOBODY:
            setting = (position.dummy + 4 - position.turn) % 4
        mine = self.mine[suit]
        facing = native.holding(self.facing, suit)
        hidden = self.out[suit] & ~facing
        self._match(suit, 0, setting, tables.pattern(mine, facing, position.is_avoidance))
        self._match(suit, 1, setting, tables.pattern(facing, hidden, position.is_avoidance))
        self._match(suit, 2, setting, tables.pattern(mine, hidden, position.is_avoidance))

    def _match_hidden_hands(self, position: Position, suit: int) -> None:
        """Compare the mover's cards with those that each other seat may hold, by whether it is yet to play."""
        is_led = position.played > 0 and suit == tables.SUIT[position.best]
        for place in range(3):
            distance = self.seats[place] - position.turn
            is_to_come = distance + position.seats * (distance < 0) < position.seats - position.played
            likely = native.holding(self.likely[place], suit)
            pattern = tables.pattern(self.mine[suit], likely, position.is_avoidance)
            self._match(suit, place, is_led * 2 + is_to_come, pattern)

    def _match(self, suit: int, slot: int, setting: int, pattern: int) -> None:
        self.suit_rows[suit * codes.SUIT_ROWS + 12 + slot] = MATCHUP + (slot * 4 + setting) * 512 + pattern

    def _describe_move(self, position: Position, index: int) -> None:
        first = index * codes.MOVE_ROWS
        card = codes.card_of(self.moves[index])
        suit = tables.SUIT[card]
        rank = card - codes.RANKS * suit
        kind = tables.KIND[rank]
        lower = (1 << rank) - 1
        mine = self.mine[suit]
        out = self.out[suit]
        above = tables.COUNT[out >> rank]
        wins = (self.phase == codes.FOLLOWING) & (card > position.best)

        standing = (rank * 5 + min(above, 4)) * 6 + min(tables.COUNT[out & lower], 5)
        self.move_rows[first] = self.base + STANDING + standing * 2 + self._is_heavy(position, suit)

        neighbours = (kind * 4 + min(tables.COUNT[mine >> rank] - 1, 3)) * 4 + min(tables.COUNT[mine & lower], 3)
        self.move_rows[first + 1] = self.base + NEIGHBOURS + (neighbours * 2 + wins) * 2 + (above == 0)

        if self.phase == codes.LEADING:
            effect = TERNARY[mine >> codes.ACE] + 2 * TERNARY[out >> codes.ACE]
            effect = effect * 2 + (codes.signal_of(self.moves[index]) == codes.BUSSO)
        else:
            effect = ((wins * 4 + self.after) * 2 + self.is_friendly) * 2 + (self.threats > 0)
            effect = effect * 2 + (position.pot >= 3)
        self.move_rows[first + 2] = self.base + EFFECT + kind * 64 + effect

        theirs = native.holding(self.facing, suit)
        rival = (kind * 3 + min(tables.COUNT[theirs >> rank], 2)) * 3 + min(tables.COUNT[theirs & lower], 2)
        rival = (rival * 2 + ((position.tells.voids[suit] >> self.seats[0] & 1) | (theirs == out))) * 4
        if position.stock_size and position.has_accusi and rank >= codes.ACE:
            rival += tables.count(position.hands[position.turn] & native.bit(rank) * tables.EVERY_SUIT) - 1
        elif position.top_cards & native.bit(card):
            rival += min(position.depth_under(card), 3)
        self.move_rows[first + 3] = self.base + RIVAL + rival

        # For each other seat: whether it may or does hold a card above this one, and whether it may hold one below.
        danger = 0
        for place in range(3):
            likely = native.holding(self.likely[place], suit)
            higher = (likely >> rank != 0) + (native.holding(self.known[place], suit) >> rank != 0)
            danger = danger * 6 + higher * 2 + (likely & lower != 0)
        self.move_rows[first + 4] = self.base + DANGER + danger * 4 + self.after

    def _is_heavy(self, position: Position, suit: int) -> bool:
        return position.has_heavy_ace & (suit == codes.BATONS) & (position.live & native.bit(codes.HEAVY_ACE) != 0)
