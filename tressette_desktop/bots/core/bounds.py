"""The solver's transposition table keeps bounds for whole families of positions (partition search).

A family fixes how many blanks, figures and aces each hand has in each suit, and who holds the cards whose rank decided
a trick in the proof. How the lower cards are ranked among themselves does not matter.
"""

from array import array

import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables

UNKNOWN = -1
TERNARY = [0] * 1024  # TERNARY reads a holding's bits as digits in base three.
PACKED = [0] * 59049  # PACKED[TERNARY[live] + TERNARY[part]] is `part`, with the played ranks closed up.


def _fill() -> None:
    for live in range(1, 1024):
        TERNARY[live] = 3 * TERNARY[live >> 1] + (live & 1)
    for live in range(1, 1024):
        top = 1 << tables.HIGHEST[live]
        part = live
        while part:
            rest = PACKED[TERNARY[live & ~top] + TERNARY[part & ~top]]
            PACKED[TERNARY[live] + TERNARY[part]] = rest >> 1 | (512 if part & top else 0)
            part = (part - 1) & live


_fill()


class Bounds:
    def __init__(self, capacity: int) -> None:
        """`capacity` is a power of two, up to 2**20."""
        self.capacity = capacity
        self.buckets = capacity // 2
        self.heads = array("q", bytes(8 * self.buckets))
        self.entries = array("q", bytes(8 * 4 * capacity))
        self.used = self.relevant = 0

    def pack(self, cards: int, live: int) -> int:
        """Close up the played ranks in `cards`, so that each suit's best live card is its top bit."""
        packed = 0
        for suit in range(4):
            index = TERNARY[native.holding(live, suit)] + TERNARY[native.holding(cards, suit)]
            packed |= native.in_suit(PACKED[index], suit)
        return packed

    def look_up(self, shape: int, odd: int, far: int, live: int, need: int) -> int:
        """Tell whether side 0 gets `need` thirds: 1, 0 or UNKNOWN. An answer sets `relevant`.

        `odd` and `far` are the packed cards of seats 1 and 3, and of seats 2 and 3.
        """
        entry = self.heads[shape & self.buckets - 1]
        while entry:
            mask = self.entries[entry + 3] >> 20
            differences = (self.entries[entry + 1] >> 8 ^ odd) | (self.entries[entry + 2] >> 8 ^ far)
            if (differences & mask) | (self.entries[entry] ^ shape) == 0:
                if self.entries[entry + 1] & 255 >= need:
                    self._unpack(mask, live)
                    return 1
                if self.entries[entry + 2] & 255 < need:
                    self._unpack(mask, live)
                    return 0
            entry = self.entries[entry + 3] & 0xFFFFF
        return UNKNOWN

    def store(self, shape: int, odd: int, far: int, live: int, relevant: int, low: int, high: int) -> None:
        """Add an entry of four numbers: the shape; tricks left, `odd` and `low`; `far` and `high`; mask and link."""
        if self.used == self.capacity - 1:
            self._forget_small_endings()
        mask = 0
        for suit in range(4):
            ranks = native.holding(relevant, suit)
            kept = tables.COUNT[native.holding(live, suit) & -(ranks & -ranks)]
            mask |= native.in_suit(1024 - (1024 >> kept), suit)
        self._add(shape, native.bit(46) * tables.count(live) + (odd << 8 | low), far << 8 | high, mask)

    def _add(self, shape: int, lower: int, upper: int, mask: int) -> None:
        self.used += 1
        entry = 4 * self.used
        self.entries[entry] = shape
        self.entries[entry + 1] = lower
        self.entries[entry + 2] = upper
        self.entries[entry + 3] = mask << 20 | self.heads[shape & self.buckets - 1]
        self.heads[shape & self.buckets - 1] = entry

    def _forget_small_endings(self) -> None:
        """Free at least half of the table by dropping the endings that are quickest to solve again."""
        tricks = 1
        kept = self.used
        while 2 * kept > self.used:
            tricks += 1
            kept = 0
            for entry in range(4, 4 * self.capacity, 4):
                kept += self.entries[entry + 1] >> 48 > tricks
        for bucket in range(self.buckets):
            self.heads[bucket] = 0
        self.used = 0
        for entry in range(4, 4 * self.capacity, 4):
            if self.entries[entry + 1] >> 48 > tricks:
                self._add(
                    self.entries[entry], self.entries[entry + 1], self.entries[entry + 2], self.entries[entry + 3] >> 20
                )

    def _unpack(self, mask: int, live: int) -> None:
        self.relevant = 0
        for suit in range(4):
            kept = tables.COUNT[native.holding(mask, suit)]
            self.relevant |= native.in_suit(tables.TOP[native.holding(live, suit) * 11 + kept], suit)
