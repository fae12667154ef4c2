"""The endgame search plays perfectly for two seats once the stock is gone and each knows the other's hand.

It runs alpha-beta on the objective itself, so it also serves going out and the sola, where more thirds are not
simply better or worse.
"""

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.objective import Objective
from tressette_desktop.bots.core.position import Position

# A value packs the objective, in steps of GRAIN above FLOOR, over the points of the ending that gives it.
GRAIN = 0.0001
FLOOR = -100.0
POINTS_RANGE, POINTS_OFFSET = 128, 32
UNBOUNDED = 1 << 30
SLOTS = 32768


class Endgame:
    keys: list[int]
    lows: list[int]
    highs: list[int]

    def __init__(self, root: Position, objective: Objective) -> None:
        self.root = root
        self.objective = objective
        self.line = Position()
        self.line.copy_from(root)

    def result_after(self, card: int) -> tuple[float, int]:
        """Return the objective's value and the points for the seat to move, if it plays this card."""
        seat = self.root.turn
        mine = self.root.hands[seat] & ~native.bit(card)
        theirs = self.root.hands[1 - seat]
        thread = native.release_gil()
        if self.root.played:
            value = self._after_trick(1 - seat, theirs, mine, self.root.best, card, -UNBOUNDED, UNBOUNDED)
        else:
            value = self._follow(seat, mine, theirs, card, -UNBOUNDED, UNBOUNDED)
        native.acquire_gil(thread)
        return FLOOR + GRAIN * (value // POINTS_RANGE), value % POINTS_RANGE - POINTS_OFFSET

    def _lead(self, leader: int, leading: int, following: int, alpha: int, beta: int) -> int:
        """Search from a lead. Values are the root seat's throughout; thirds and takers so far are in `line`."""
        key = (((leading | following) * codes.MOST_THIRDS + self.line.thirds[0]) * 4 + self.line.takers) * 2 + leader
        slot = native.scramble(key) & SLOTS - 1
        low = -UNBOUNDED
        high = UNBOUNDED
        if self.keys[slot] == key:
            low = self.lows[slot]
            high = self.highs[slot]
            if low >= beta or low == high:
                return low
            if high <= alpha:
                return high
        best = self._best_lead(leader, leading, following, alpha, beta)
        self.keys[slot] = key
        self.lows[slot] = best if best > alpha else low
        self.highs[slot] = best if best < beta else high
        return best

    def _best_lead(self, leader: int, leading: int, following: int, alpha: int, beta: int) -> int:
        is_ours = leader == self.root.turn
        best = -UNBOUNDED if is_ours else UNBOUNDED
        cards = tables.distinct(leading, following)
        while cards:
            card = native.lowest(cards)
            cards &= cards - 1
            value = self._follow(leader, leading & ~native.bit(card), following, card, alpha, beta)
            best = max(best, value) if is_ours else min(best, value)
            alpha = max(alpha, best) if is_ours else alpha
            beta = beta if is_ours else min(beta, best)
            if alpha >= beta:
                return best
        return best

    def _follow(self, leader: int, leading: int, following: int, led: int, alpha: int, beta: int) -> int:
        is_ours = leader != self.root.turn
        best = -UNBOUNDED if is_ours else UNBOUNDED
        legal = following & native.in_suit(codes.WHOLE_SUIT, tables.SUIT[led])
        cards = tables.distinct(legal if legal else following, leading | native.bit(led))
        while cards:
            card = native.lowest(cards)
            cards &= cards - 1
            value = self._after_trick(leader, leading, following & ~native.bit(card), led, card, alpha, beta)
            best = max(best, value) if is_ours else min(best, value)
            alpha = max(alpha, best) if is_ours else alpha
            beta = beta if is_ours else min(beta, best)
            if alpha >= beta:
                return best
        return best

    def _after_trick(
        self, leader: int, leading: int, following: int, led: int, reply: int, alpha: int, beta: int
    ) -> int:
        winner = 1 - leader if reply > led and tables.SUIT[reply] == tables.SUIT[led] else leader
        thirds = self.line.thirds[winner]
        takers = self.line.takers
        captured = thirds + tables.THIRDS[led] + tables.THIRDS[reply]
        if self.line.has_heavy_ace and (led == codes.HEAVY_ACE or reply == codes.HEAVY_ACE):
            captured += codes.HEAVY_ACE_THIRDS - tables.THIRDS[codes.HEAVY_ACE]
        self.line.thirds[winner] = captured
        self.line.takers = takers | 1 << winner
        if leading == 0 or self.line.may_go_out(winner):
            self.line.winner = winner
            self.line.went_out = winner if leading else codes.NOBODY
            value = int((self.objective.value(self.line, self.root.turn) - FLOOR) / GRAIN + 0.5)
            value = value * POINTS_RANGE + self.objective.points_of(self.root.turn) + POINTS_OFFSET
        elif winner == leader:
            value = self._lead(winner, leading, following, alpha, beta)
        else:
            value = self._lead(winner, following, leading, alpha, beta)
        self.line.thirds[winner] = thirds
        self.line.takers = takers
        return value
