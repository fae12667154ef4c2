"""Tells record what each seat's cards and signals have told the table. All of it is public."""

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables


class Tells:
    def __init__(self) -> None:
        self.marks = [0 for _ in range(4 * codes.MOST_SEATS)]
        """`marks`, `counts`, `lasts` and `echoes` are indexed by seat * 4 + suit."""
        self.counts = [0 for _ in range(4 * codes.MOST_SEATS)]
        self.lasts = [0 for _ in range(4 * codes.MOST_SEATS)]
        """`lasts` holds the kind of the seat's latest card in the suit, and how it was played."""
        self.echoes = [0 for _ in range(4 * codes.MOST_SEATS)]
        self.doubts = [0 for _ in range(codes.MOST_SEATS)]
        """`doubts` has, for each seat, the cards that it would have played if it held them."""
        self.asks = [0 for _ in range(codes.MOST_SEATS)]
        """`asks` has, for each seat, a bit for the suit that it wants led, until somebody leads it."""
        self.rejects = [0 for _ in range(codes.MOST_SEATS)]
        self.voids = [0] * 4  # For each suit, a bit for each seat marked VOID.
        self.opened = self.discarders = 0  # A bit for each suit led, and for each seat that has discarded.

    def clear(self) -> None:
        self.opened = self.discarders = 0
        for index in range(4 * codes.MOST_SEATS):
            self.marks[index] = self.counts[index] = self.lasts[index] = self.echoes[index] = 0
        for index in range(codes.MOST_SEATS):
            self.doubts[index] = self.asks[index] = self.rejects[index] = 0
        for index in range(4):
            self.voids[index] = 0

    def copy_from(self, other: "Tells") -> None:
        self.opened = other.opened
        self.discarders = other.discarders
        for index in range(4 * codes.MOST_SEATS):
            self.marks[index] = other.marks[index]
            self.counts[index] = other.counts[index]
            self.lasts[index] = other.lasts[index]
            self.echoes[index] = other.echoes[index]
        for index in range(codes.MOST_SEATS):
            self.doubts[index] = other.doubts[index]
            self.asks[index] = other.asks[index]
            self.rejects[index] = other.rejects[index]
        for index in range(4):
            self.voids[index] = other.voids[index]

    def mark(self, seat: int, suit: int) -> int:
        return self.marks[seat * 4 + suit]

    def played(self, seat: int, card: int, role: int, denied: int) -> None:
        index = seat * 4 + tables.SUIT[card]
        self.counts[index] += 1
        self.lasts[index] = role * 5 + tables.KIND[tables.RANK[card]]
        self.doubts[seat] |= denied

    def led(self, seat: int, suit: int, signal: int, stands_for_busso: bool) -> None:
        index = seat * 4 + suit
        for each in range(codes.MOST_SEATS):
            self.asks[each] &= ~(1 << suit)
        if signal == codes.VOLO:
            self.shown_out(seat, suit)
        elif signal == codes.BUSSO or stands_for_busso:
            self.ask(seat, suit, codes.KNOCKED)
        elif signal == codes.STRISCIO:
            self.marks[index] = codes.WEAK
            self.doubts[seat] |= native.in_suit(codes.HONOUR_BITS, suit)
        else:
            self.marks[index] = max(self.marks[index], codes.LED if self.opened >> suit & 1 else codes.OPENED)
        self.opened |= 1 << suit

    def shown_out(self, seat: int, suit: int) -> None:
        self.marks[seat * 4 + suit] = codes.VOID
        self.voids[suit] |= 1 << seat
        self.doubts[seat] |= native.in_suit(codes.WHOLE_SUIT, suit)
        self.asks[seat] &= ~(1 << suit)

    def discarded(self, seat: int, card: int, is_on_ours: bool) -> None:
        """The first discard rejects its suit. Two blanks of a suit, on tricks of one side, ask for it or reject it."""
        suit = tables.SUIT[card]
        index = seat * 4 + suit
        echo = self.echoes[index]
        side = codes.ON_OURS if is_on_ours else codes.ON_THEIRS
        is_blank = tables.THIRDS[card] == 0
        self.marks[index] = max(self.marks[index], codes.DISCARDED)
        self.echoes[index] = side + tables.RANK[card] if is_blank and echo == codes.NO_ECHO else codes.ECHO_OVER
        if self.discarders >> seat & 1 == 0:
            self._reject(seat, suit)
        elif is_blank and echo & side:
            if (tables.RANK[card] > echo & 3) == is_on_ours:
                self.ask(seat, suit, codes.ASKED)
            else:
                self._reject(seat, suit)
        self.discarders |= 1 << seat

    def ask(self, seat: int, suit: int, mark: int) -> None:
        self.marks[seat * 4 + suit] = mark
        self.asks[seat] = 1 << suit
        self.rejects[seat] &= ~(1 << suit)

    def _reject(self, seat: int, suit: int) -> None:
        self.marks[seat * 4 + suit] = codes.REJECTED
        self.asks[seat] &= ~(1 << suit)
        self.rejects[seat] |= 1 << suit
