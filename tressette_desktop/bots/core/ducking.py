"""Ducking plays the last tricks with every hand open, where each seat shuns points for itself alone (max-n search).

A seat often has several cards that cost it nothing, and they send the points to different rivals. It then plays the
one that a person would, so the order in which cards are tried is part of the answer.
"""

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.pressure import Pressure

LAST_TRICK = 6  # The last trick costs about so many thirds: its own point, and the odd thirds of the others.
TRIFLE = 1.0  # A seat keeps to the natural card unless another saves more than so many thirds.
HAUL_BITS, HAUL_MASK = 7, 127  # The hauls of an ending are packed in one number, with so many bits for each seat.
MOST_CARDS = 32
UNBOUNDED = 1e9


class Ducking:
    hands: list[int]
    thirds: list[int]
    lines: list[int]
    """`lines` has a row of MOST_CARDS for each ply, with the best line from there."""
    ranked: list[int]
    """`ranked` has a row for each ply too. An entry is a merit above a card."""

    def __init__(self, pressure: Pressure | None) -> None:
        """With `pressure`, every seat also minds who takes the points."""
        self.pressure = pressure
        self.seats = self.plies = self.live = self.nodes = 0
        self.aimed = 0  # Whoever holds one of these cards tries every way of giving it away.

    def solve(self, position: Position) -> None:
        """Find the line for `card` to give out. Fewer than MOST_CARDS may be left."""
        self.seats = position.seats
        self.live = position.live
        self.plies = tables.count(position.live)
        self.aimed = native.bit(codes.HEAVY_ACE) * (position.has_heavy_ace and self.pressure is not None)
        for seat in range(position.seats):
            self.hands[seat] = position.hands[seat]
        for card in range(codes.PACK_SIZE):
            self.thirds[card] = position.thirds_of(card)
        self._search(0, position.turn, position.played, position.best, position.winner, position.pot)

    def card(self, position: Position) -> int:
        return self.lines[self.plies - tables.count(position.live)]

    def _search(self, ply: int, seat: int, played: int, best: int, winner: int, pot: int) -> int:
        """Return the thirds that each seat takes from here on."""
        if played == self.seats:
            if ply == self.plies:
                return native.bit(HAUL_BITS * winner) * (pot + LAST_TRICK)
            return native.bit(HAUL_BITS * winner) * pot + self._search(ply, winner, 0, 0, winner, 0)
        self.nodes += 1
        hand = self.hands[seat]
        after = seat + 1 if seat + 1 < self.seats else 0
        least = UNBOUNDED
        chosen = 0
        for index in range(self._rank(ply, seat, played, best)):
            card = codes.card_of(self.ranked[ply * MOST_CARDS + index])
            wins = (played == 0) | ((card > best) & (tables.SUIT[card] == tables.SUIT[best]))
            self.hands[seat] = hand ^ native.bit(card)
            self.live ^= native.bit(card)
            hauls = self._search(
                ply + 1, after, played + 1, card if wins else best, seat if wins else winner, pot + self.thirds[card]
            )
            self.hands[seat] = hand
            self.live ^= native.bit(card)
            loss = self._loss(seat, hauls)
            if loss < least - TRIFLE:
                least = loss
                chosen = hauls
                self._keep_line(ply, card)
                if hauls >> HAUL_BITS * seat & HAUL_MASK <= TRIFLE and hand & self.aimed == 0:
                    break
        return chosen

    def _loss(self, seat: int, hauls: int) -> float:
        loss = 1.0 * (hauls >> HAUL_BITS * seat & HAUL_MASK)
        if self.pressure is not None:
            for taker in range(self.seats):
                loss -= 3 * self.pressure.favour(seat, taker, hauls >> HAUL_BITS * taker & HAUL_MASK)
        return loss

    def _rank(self, ply: int, seat: int, played: int, best: int) -> int:
        """Sort the seat's legal cards into `ranked`, the most natural first, and return their number."""
        hand = self.hands[seat]
        cards = hand & native.in_suit(codes.WHOLE_SUIT, tables.SUIT[best]) * (played > 0)
        cards = cards if cards else hand
        if cards & cards - 1 == 0:
            self.ranked[ply * MOST_CARDS] = native.lowest(cards)
            return 1
        cards = tables.distinct(cards, self.live & ~hand | native.bit(best) * (played > 0))
        count = 0
        while cards:
            card = native.lowest(cards)
            cards &= cards - 1
            entry = self._merit(card, seat, played, best) << codes.CARD_BITS | card
            place = ply * MOST_CARDS + count
            while place > ply * MOST_CARDS and self.ranked[place - 1] < entry:
                self.ranked[place] = self.ranked[place - 1]
                place -= 1
            self.ranked[place] = entry
            count += 1
        return count

    def _merit(self, card: int, seat: int, played: int, best: int) -> int:
        """Shed the worst card that loses the trick. Otherwise play low, unless the trick is surely ours."""
        rank = tables.RANK[card]
        if played == 0:
            others = self.live & ~self.hands[seat] & native.in_suit(codes.WHOLE_SUIT, tables.SUIT[card])
            return 100 - rank - self.thirds[card] + 40 * (others > native.bit(card))
        if card < best or tables.SUIT[card] != tables.SUIT[best]:
            return 200 + rank + self.thirds[card]
        if played == self.seats - 1:
            return 100 + rank - 2 * self.thirds[card]
        return 100 - rank - self.thirds[card]

    def _keep_line(self, ply: int, card: int) -> None:
        self.lines[ply * MOST_CARDS + ply] = card
        for later in range(ply + 1, self.plies):
            self.lines[ply * MOST_CARDS + later] = self.lines[(ply + 1) * MOST_CARDS + later]
