"""The double-dummy solver tells whether side 0 of two pairs can take so many more thirds with all cards open.

Each answer leaves in `relevant` the cards whose rank it rests on. Cards of a suit below all of those are
interchangeable when they are worth the same, which prunes moves here and widens the entries of `Bounds`.
"""

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.bounds import Bounds
from tressette_desktop.bots.core.ordering import Ordering
from tressette_desktop.bots.core.position import Position

PAUSED = -1
UNLIMITED = 1 << 30  # No ending comes near so many nodes.


class Solver:
    def __init__(self, capacity: int) -> None:
        """The table of bounds has room for `capacity` entries, and serves every position that is loaded."""
        self.bounds = Bounds(capacity)
        self.ordering = Ordering()
        self.hands = [0] * 4
        self.places = [0] * 4
        """`places` maps a position's seats to the solver's: 0 and 2 for side 0, and 1 and 3 for side 1."""
        self.after = [0] * 4
        self.to_come = [0] * 16
        """`to_come` has a bit for each seat still to play, and is indexed by the mover * 4 + the cards on the table."""
        self.teams = codes.NOBODY
        self.turn = self.played = self.best = self.winner = self.trick = self.pot = self.left = 0
        """`trick` is the cards on the table, and `left` the uncaptured thirds, with the last trick's point."""
        self.shape = self.relevant = self.nodes_left = self.nodes = self.chosen = 0
        self.shape_keys = [0] * 160
        """A shape key is by seat and card, alike for cards of one suit and worth. `shape` is the hands' sum."""
        for seat in range(4):
            for card in range(codes.PACK_SIZE):
                kind = (seat * 4 + tables.SUIT[card]) * 4 + tables.THIRDS[card]
                key = native.bit(25) * native.scramble(kind + 1) + native.scramble(kind + 101)
                self.shape_keys[seat * codes.PACK_SIZE + card] = key

    def load(self, position: Position) -> None:
        """Take up a position of four hands of at most ten cards. Partners may sit anywhere, and side 0 has seat 0."""
        if position.teams != self.teams:
            self._seat(position)
        for seat in range(4):
            self._hold(self.places[seat], position.hands[seat])
        self.turn = self.places[position.turn]
        self.winner = self.places[position.winner]
        self.played = position.played
        self.best = position.best
        self.pot = position.pot
        self.left = position.thirds_left()
        self.trick = 0
        for place in range(position.played):
            self.trick |= native.bit(position.table[position.leader + place & 3])

    def _seat(self, position: Position) -> None:
        self.teams = position.teams
        taken = 0
        for seat in range(4):
            side = position.team_of(seat) != 0
            self.places[seat] = side + 2 * (taken >> side & 1)
            taken |= 1 << side
        for seat in range(4):
            place = self.places[seat]
            self.after[place] = self.places[seat + 1 & 3]
            later = 0
            for played in range(3, -1, -1):
                self.to_come[place * 4 + played] = later
                later |= 1 << self.places[seat + 4 - played & 3]

    def _hold(self, place: int, hand: int) -> None:
        changed = self.hands[place] ^ hand
        self.hands[place] = hand
        while changed:
            key = self.shape_keys[place * codes.PACK_SIZE + native.lowest(changed)]
            self.shape += key if changed & -changed & hand else -key
            changed &= changed - 1

    def can_take(self, card: int, need: int, nodes: int) -> int:
        """Answer 1 or 0 after this card, or PAUSED after so many nodes. Asking again resumes from the table."""
        if need <= 0 or need > self.left:
            return 1 if need <= 0 else 0
        self.nodes_left = nodes
        thread = native.release_gil()
        answer = self._play(card, self.turn, self.played, self.best, self.winner, self.trick, self.pot, need, self.left)
        native.acquire_gil(thread)
        self.nodes += nodes - self.nodes_left
        return PAUSED if self.nodes_left < 0 else answer

    def side_zero_takes(self, need: int) -> bool:
        """Answer without a pause. If the answer suits the mover, `chosen` is a card that brings it about."""
        self.nodes_left = UNLIMITED
        answer = self._choose(self.turn, self.played, self.best, self.winner, self.trick, self.pot, need, self.left)
        self.nodes += UNLIMITED - self.nodes_left
        return answer == 1

    def _play(
        self, card: int, seat: int, played: int, best: int, winner: int, trick: int, pot: int, need: int, left: int
    ) -> int:
        """Play a card and search on. `left` is the uncaptured thirds, the table's and the last trick's included."""
        wins = (played == 0) | ((card > best) & (tables.SUIT[card] == tables.SUIT[best]))
        best = card if wins else best
        winner = seat if wins else winner
        trick |= native.bit(card)
        pot += tables.THIRDS[card]
        self.hands[seat] ^= native.bit(card)
        self.shape -= self.shape_keys[seat * codes.PACK_SIZE + card]
        if played < 3:
            answer = self._choose(self.after[seat], played + 1, best, winner, trick, pot, need, left)
        else:
            answer = self._lead(winner, need if winner & 1 else need - pot, left - pot)
            if tables.COUNT[native.holding(trick, tables.SUIT[best])] > 1:
                self.relevant |= native.bit(best)
        self.hands[seat] ^= native.bit(card)
        self.shape += self.shape_keys[seat * codes.PACK_SIZE + card]
        return answer

    def _lead(self, leader: int, need: int, left: int) -> int:
        self.relevant = 0
        if need <= 0 or need > left:
            return 1 if need <= 0 else 0
        hand = self.hands[leader]
        if hand & hand - 1 == 0:
            return 1 - (self._last_winner(leader) & 1)
        live = self.hands[0] | self.hands[1] | self.hands[2] | self.hands[3]
        wanted = left - need + 1 if leader & 1 else need
        if self._can_cash(leader, leader, live, wanted) or self._can_cash(leader ^ 2, leader, live, wanted):
            return 1 - (leader & 1)
        shape = self.shape + leader + (self.teams << 16)  # Bounds hold only for one way of sitting.
        for suit in range(4):
            # Where the ace stands among the figures is part of the shape.
            ranks = native.holding(live, suit)
            shape += (ranks >> codes.ACE & 1) * tables.COUNT[ranks >> codes.TWO] << 2 + 2 * suit
        odd = self.bounds.pack(self.hands[1] | self.hands[3], live)
        far = self.bounds.pack(self.hands[2] | self.hands[3], live)
        answer = self.bounds.look_up(shape, odd, far, live, need)
        if answer >= 0:
            self.relevant = self.bounds.relevant
            return answer
        answer = self._choose(leader, 0, 0, leader, 0, 0, need, left)
        if self.nodes_left >= 0:
            self.bounds.store(shape, odd, far, live, self.relevant, need if answer else 0, left if answer else need - 1)
        return answer

    def _last_winner(self, leader: int) -> int:
        if self.hands[leader] == 0:
            return leader
        suit = native.in_suit(codes.WHOLE_SUIT, tables.SUIT[native.lowest(self.hands[leader])])
        winner = leader
        followers = 0
        for seat in range(4):
            winner = seat if self.hands[seat] & suit > self.hands[winner] else winner
            followers += self.hands[seat] & suit != 0
        self.relevant = self.hands[winner] if followers > 1 else 0
        return winner

    def _can_cash(self, seat: int, leader: int, live: int, need: int) -> bool:
        """Tell whether a seat's quick tricks bring in enough, with partner's best cards and the opponents' worst.

        The leader's partner qualifies too, if the leader has a card of a suit to be cashed.
        """
        hand = self.hands[seat]
        partner = self.hands[seat ^ 2]
        thirds = 0
        relevant = 0
        tricks = 0
        discards = 0
        spare_thirds = 0
        spare_aces = 0
        from_right = 0
        from_left = 0
        has_lead = seat == leader
        for suit in range(4):
            mine = native.holding(hand, suit)
            others = native.holding(live & ~hand, suit)
            across = native.holding(partner, suit)
            if mine <= others:
                spare_thirds += tables.WORTH[across]
                spare_aces += across >> codes.ACE & 1
                continue
            right = native.holding(self.hands[seat + 1 & 3], suit)
            left = native.holding(self.hands[seat + 3 & 3], suit)
            rounds = tables.COUNT[mine >> tables.HIGHEST[others]]
            longest = max(tables.COUNT[right], tables.COUNT[across], tables.COUNT[left])
            relevant |= native.in_suit(tables.TOP[mine * 11 + min(rounds, longest)], suit)
            rounds = tables.COUNT[mine] if rounds >= longest else rounds
            tricks += rounds
            has_lead |= across != 0
            kept = tables.CHEAPEST[across * 11 + max(tables.COUNT[across] - rounds, 0)]
            thirds += tables.WORTH[tables.TOP[mine * 11 + rounds]] + tables.WORTH[across] - kept
            spare_thirds += kept
            discards += max(rounds - tables.COUNT[across], 0)
            from_right += tables.CHEAPEST[right * 11 + rounds]
            from_left += tables.CHEAPEST[left * 11 + rounds]
        if tricks == 0 or not has_lead:
            return False
        thirds += min(discards + 2 * min(discards, spare_aces), spare_thirds)
        thirds += max(from_right, tricks - tables.count(self.hands[seat + 1 & 3] & tables.BLANKS))
        thirds += max(from_left, tricks - tables.count(self.hands[seat + 3 & 3] & tables.BLANKS))
        if thirds < need and tricks < tables.count(hand):
            return False
        self.relevant = relevant
        return True

    def _choose(
        self, seat: int, played: int, best: int, winner: int, trick: int, pot: int, need: int, left: int
    ) -> int:
        wanted = 1 - (seat & 1)
        self.nodes_left -= 1
        if self.nodes_left < 0:
            return wanted
        hand = self.hands[seat]
        legal = hand & native.in_suit(codes.WHOLE_SUIT, tables.SUIT[best]) if played else hand
        legal = legal if legal else hand
        if legal & legal - 1 == 0:
            answer = self._play(native.lowest(legal), seat, played, best, winner, trick, pot, need, left)
            self.chosen = native.lowest(legal)
            return answer
        others = self.hands[seat ^ 1] | self.hands[seat ^ 2] | self.hands[seat ^ 3] | trick
        cards = tables.distinct(legal, others)
        ply = 4 * tables.count(hand) - played
        self.ordering.see(hand, self.hands[seat + 1 & 3], self.hands[seat ^ 2], self.hands[seat + 3 & 3])
        count = self.ordering.rank(ply, cards, seat, played, best, winner, self.to_come[seat * 4 + played])
        relevant = 0
        untried = cards
        for index in range(count):
            card = self.ordering.card(ply, index)
            if untried & native.bit(card) == 0:
                continue
            if self._play(card, seat, played, best, winner, trick, pot, need, left) == wanted:
                if index:
                    self.ordering.reward(ply, index)
                self.chosen = card
                return wanted
            relevant |= self.relevant
            suit = tables.SUIT[card]
            ranks = native.holding(self.relevant, suit)
            below = native.in_suit((ranks & -ranks) - 1 & codes.WHOLE_SUIT, suit)
            if below & native.bit(card) and tables.THIRDS[card] < 3:
                untried &= ~(below & (tables.FIGURES if tables.THIRDS[card] else tables.BLANKS))
        self.relevant = self._keep_equals(relevant, cards, legal)
        return 1 - wanted

    def _keep_equals(self, relevant: int, tried: int, legal: int) -> int:
        """A card left out as the equal of a lower one is its equal only while that one keeps its rank too."""
        for suit in range(4):
            ranks = native.holding(relevant, suit)
            edge = ranks & -ranks
            if edge & native.holding(legal & ~tried, suit):
                relevant |= native.bit(codes.RANKS * suit + tables.HIGHEST[native.holding(tried, suit) & edge - 1])
        return relevant
