"""Move ordering gives the solver a static guess, corrected by a history of the cards that caused cut-offs."""

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables

KIND = [0, 0, 0, 0, 1, 1, 1, 2, 3, 3]  # KIND maps a rank to blank, court, ace, or 2 and 3.
GENERAL_MERITS = 6144
# An entry of `ranked` has the card in its lowest bits, then the particular index, then these two fields.
GENERAL_SHIFT, SCORE_SHIFT, INDEX_MASK = 20, 34, 16383


class Ordering:
    ranked: list[int]  # Ten entries a ply. Each packs a score, two indices into `merits`, and the card.
    merits: list[int]  # The history table: first for kinds of move, then for particular cards.

    def __init__(self) -> None:
        self.hands = [0] * 4  # The mover's hand, an opponent's, partner's and the other opponent's.

    def see(self, mover: int, right: int, across: int, left: int) -> None:
        self.hands[0] = mover
        self.hands[1] = right
        self.hands[2] = across
        self.hands[3] = left

    def rank(self, ply: int, cards: int, seat: int, played: int, best: int, winner: int, to_come: int) -> int:
        """Sort the cards for `card` to give out, and return their number. `to_come` has a bit for each later seat."""
        count = 0
        while cards:
            entry = self._judge(native.lowest(cards), seat, played, best, winner, to_come)
            cards &= cards - 1
            place = ply * 10 + count
            while place > ply * 10 and self.ranked[place - 1] < entry:
                self.ranked[place] = self.ranked[place - 1]
                place -= 1
            self.ranked[place] = entry
            count += 1
        return count

    def card(self, ply: int, index: int) -> int:
        return self.ranked[ply * 10 + index] & (1 << codes.CARD_BITS) - 1

    def reward(self, ply: int, index: int) -> None:
        """Reward the card at this index for succeeding where the first one failed. Large subtrees teach more."""
        self._credit(self.ranked[ply * 10 + index], ply)
        self._credit(self.ranked[ply * 10], -ply)

    def _judge(self, card: int, seat: int, played: int, best: int, winner: int, to_come: int) -> int:
        rank = tables.RANK[card]
        suit = tables.SUIT[card]
        led = tables.SUIT[best] if played else suit
        wins = (played == 0) | ((suit == led) & (card > best))
        # Who takes the trick if each later player plays their highest.
        top = 1 << (rank if wins else tables.RANK[best])
        ours = top if wins | (winner == seat ^ 2) else 0
        right = native.holding(self.hands[1], led) * (to_come >> (seat + 1 & 3) & 1)
        across = native.holding(self.hands[2], led) * (to_come >> (seat ^ 2) & 1)
        left = native.holding(self.hands[3], led) * (to_come >> (seat + 3 & 3) & 1)
        is_ours = ours | across > top - ours | right | left

        mine = native.holding(self.hands[0], suit)
        others = native.holding(self.hands[1] | self.hands[2] | self.hands[3], suit)
        thirds = tables.THIRDS[card]
        if played == 0:
            replies = max(tables.COUNT[right], 1) * max(tables.COUNT[left], 1)
            score = (600 + 120 * thirds if is_ours else -120 * thirds) - 60 * replies + 20 * tables.COUNT[mine]
            situation = (across > right | left) * 2 + (mine > others)
        else:
            score = (800 + 120 * thirds if is_ours else -150 * thirds) - 16 * rank
            situation = wins if suit == led else 2 + (mine > others)
        general = (((played * 2 + is_ours) * 4 + situation) * 4 + KIND[rank]) * 3 + min(tables.COUNT[others >> rank], 2)
        general = (general * 4 + min(tables.COUNT[mine] - 1, 3)) * 4 + min(tables.COUNT[others], 3)
        particular = (((played * 4 + seat) * 4 + led) * 2 + is_ours) * 2 + wins
        particular = GENERAL_MERITS + particular * codes.PACK_SIZE + card
        score += self.merits[general] + self.merits[particular]
        entry = native.bit(SCORE_SHIFT) * (score + 10000) + native.bit(GENERAL_SHIFT) * general
        return entry + (particular << codes.CARD_BITS) + card

    def _credit(self, entry: int, step: int) -> None:
        general = entry >> GENERAL_SHIFT & INDEX_MASK
        particular = entry >> codes.CARD_BITS & INDEX_MASK
        self.merits[general] = min(max(self.merits[general] + step, -600), 600)
        self.merits[particular] = min(max(self.merits[particular] + step, -300), 300)
