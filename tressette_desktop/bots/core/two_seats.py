"""The two-seat solver tells whether seat 0 can take so many more thirds, with both hands open and no stock.

Where there are packets it also sees the cards under them, and an accuso counts as two whole points won from the other
seat. It counts only points, whereas `endgame` knows no packets but can play for any objective.
"""

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.position import Position

ACCUSO = 6  # In thirds.
ROW = 8  # Each packet has a row of so many places in `piles`, and three bits in a number called `heights`.
SLOTS, UNBOUNDED = 16384, 1000


class TwoSeatSolver:
    piles: list[int]
    """`piles` holds each packet's cards from the bottom up, by the height at which they are its top."""
    pile_keys: list[int]
    """`pile_keys` identifies a packet's cards up to each height."""
    keys: list[int]
    lows: list[int]
    highs: list[int]
    leads: list[int]
    """These four remember the bounds of positions between tricks, and the lead that last served there."""

    def __init__(self) -> None:
        self.nodes = self.chosen = self.heights = self.left = self.turn = self.led = self.live = 0
        self.hands = [0] * 2
        self.windfalls = [0] * 2  # Each seat can gain at most so many thirds by accusi.

    def load(self, position: Position) -> None:
        """Take up a position after the first trick."""
        self.turn = position.turn
        self.led = position.best if position.played else codes.NOBODY
        self.live = position.live
        self.left = position.thirds_left()
        self.heights = buried = 0
        for seat in range(2):
            self.hands[seat] = owned = position.hands[seat]
            for packet in range(2 * seat, 2 * seat + 2):
                height = position.beneath[packet] + (position.tops[packet] != codes.NOBODY)
                self.heights += height << 3 * packet
                for place in range(1, height + 1):
                    card = position.tops[packet] if place == height else position.stock[buried + place - 1]
                    self.piles[packet * ROW + place] = card
                    self.pile_keys[packet * ROW + place] = _key(self.pile_keys[packet * ROW + place - 1] + card + 1)
                    owned |= native.bit(card)
                buried += position.beneath[packet]
            self.windfalls[seat] = 0
            for group in range(7 * (position.has_accusi and position.has_packets)):
                self.windfalls[seat] += ACCUSO * max(tables.count(owned & tables.ACCUSI[group]) - 2, 0)

    def side_zero_takes(self, need: int) -> bool:
        """If the answer suits the mover, `chosen` is a card that brings it about."""
        hand = self.hands[self.turn]
        return self._choose(self.turn, hand, self.hands[1 - self.turn], self.heights, self.led, codes.NOBODY, need)

    def _turn(self, seat: int, hand: int, other: int, heights: int, led: int, need: int) -> bool:
        """Pluck the seat's honours, and search on."""
        for packet in range(2 * seat, 2 * seat + 2):
            while heights >> 3 * packet & 7 and tables.RANK[self._top(heights, packet)] >= codes.ACE:
                if self.windfalls[seat]:
                    need += (2 * seat - 1) * ACCUSO * self._accusi(seat, hand, heights, packet)
                heights -= 1 << 3 * packet
                hand |= self._top_bit(heights, packet)
        if led != codes.NOBODY:
            return self._choose(seat, hand, other, heights, led, codes.NOBODY, need)
        key = _key(hand + _key(other * 2 + seat))
        for packet in range(4):
            key ^= self.pile_keys[packet * ROW + (heights >> 3 * packet & 7)]
        slot = key & SLOTS - 1
        low = -UNBOUNDED
        high = UNBOUNDED
        lead = codes.NOBODY
        if self.keys[slot] == key:
            low = self.lows[slot]
            high = self.highs[slot]
            lead = self.leads[slot]
            if need <= low or need > high:
                return need <= low
        answer = self._choose(seat, hand, other, heights, led, lead, need)
        self.keys[slot] = key
        self.lows[slot] = need if answer else low
        self.highs[slot] = high if answer else need - 1
        self.leads[slot] = self.chosen
        return answer

    def _choose(self, seat: int, hand: int, other: int, heights: int, led: int, hint: int, need: int) -> bool:
        self.nodes += 1
        covers = 0
        for packet in range(2 * seat, 2 * seat + 2):
            covers |= self._top_bit(heights, packet) * (heights >> 3 * packet & 7 > 1)
        legal = hand
        others = self.live & ~hand | covers
        if led != codes.NOBODY:
            legal &= native.in_suit(codes.WHOLE_SUIT, tables.SUIT[led])
            legal = legal if legal else hand
            others |= native.bit(led)
        cards = tables.distinct(legal & ~covers, others) | legal & covers
        first = codes.NOBODY
        while cards:
            card = hint if hint != codes.NOBODY and cards & native.bit(hint) else self._best(cards, other, led)
            cards ^= native.bit(card)
            first = card if first == codes.NOBODY else first
            if self._play(seat, card, hand, other, heights, led, need) == (seat == 0):
                self.chosen = card
                return seat == 0
        self.chosen = first
        return seat != 0

    def _play(self, seat: int, card: int, hand: int, other: int, heights: int, led: int, need: int) -> bool:
        hand ^= native.bit(card)
        for packet in range(2 * seat, 2 * seat + 2):
            if self._top_bit(heights, packet) == native.bit(card):
                heights -= 1 << 3 * packet
                hand |= self._top_bit(heights, packet)
        self.live ^= native.bit(card)
        if led == codes.NOBODY:
            answer = self._turn(1 - seat, other, hand, heights, card, need)
        elif card > led and tables.SUIT[card] == tables.SUIT[led]:
            answer = self._take(seat, hand, other, heights, tables.THIRDS[led] + tables.THIRDS[card], need)
        else:
            answer = self._take(1 - seat, other, hand, heights, tables.THIRDS[led] + tables.THIRDS[card], need)
        self.live ^= native.bit(card)
        return answer

    def _take(self, seat: int, hand: int, other: int, heights: int, pot: int, need: int) -> bool:
        if hand == 0:
            return need <= (pot + 3) * (seat == 0)
        need -= pot * (seat == 0)
        if need <= -self.windfalls[1] * (heights >> 6 != 0):
            return True
        if need > self.left - pot + self.windfalls[0] * (heights & 63 != 0):
            return False
        self.left -= pot
        answer = self._turn(seat, hand, other, heights, codes.NOBODY, need)
        self.left += pot
        return answer

    def _best(self, cards: int, other: int, led: int) -> int:
        """Return the card to try next: a winner that brings most home, or else the cheapest."""
        best = 0
        while cards:
            card = native.lowest(cards)
            cards &= cards - 1
            suit = native.in_suit(codes.WHOLE_SUIT, tables.SUIT[card])
            merit = 50 - 10 * tables.THIRDS[card] - tables.RANK[card]
            if led == codes.NOBODY and other & suit < native.bit(card):
                merit = 100 + 20 * (other & suit != 0) + tables.RANK[card]
            elif led != codes.NOBODY and card > led and suit & native.bit(led):
                merit = 100 + 20 * (tables.RANK[card] == codes.ACE) - tables.RANK[card]
            best = max(best, merit << codes.CARD_BITS | card)
        return codes.card_of(best)

    def _accusi(self, seat: int, hand: int, heights: int, packet: int) -> int:
        """Count the accusi that plucking this packet's top makes. The top of the seat's other packet is not in hand."""
        held = hand & ~self._top_bit(heights, packet ^ 1)
        count = 0
        for group in range(7):
            cards = held & tables.ACCUSI[group]
            count += cards & self._top_bit(heights, packet) != 0 and tables.count(cards) >= 3
        return count

    def _top(self, heights: int, packet: int) -> int:
        return self.piles[packet * ROW + (heights >> 3 * packet & 7)]

    def _top_bit(self, heights: int, packet: int) -> int:
        return native.bit(self._top(heights, packet)) * (heights >> 3 * packet & 7 != 0)


def _key(number: int) -> int:
    return native.bit(31) * native.scramble(number) + native.scramble(number + 1)
