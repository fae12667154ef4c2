"""Policy iteration by paired playouts.

The policy plays a deal against itself. At a decision the deal is also played out after a rival move, with the same
cards and the same luck, and the gap between the two moves' scores is pulled toward the gap between their results.
"""

from collections.abc import Sequence

import tressette_desktop.bots.search.core.native as native
import tressette_desktop.bots.search.core.tables as tables
from tressette_desktop.bots.search.core.dice import Dice
from tressette_desktop.bots.search.core.objective import Objective
from tressette_desktop.bots.search.core.policy import Network, Policy
from tressette_desktop.bots.search.core.position import Position

# Clear decisions are compared this seldom, which keeps the network's few units for the close ones.
LEAST_ATTENTION = 0.12


class Learner:
    def __init__(self, weights: Sequence[int], unit: int, seed: int) -> None:
        self.network = Network(weights, unit)
        if native.IS_INTERPRETED:
            self.exact = [0.0 for _ in weights]
            """The weights before rounding."""
            self.wear = [0.0 for _ in range(len(weights) // native.WIDTH)]
            """Each row's squared errors so far. As in Adagrad, a rare row takes longer steps."""
        for index, weight in enumerate(weights):
            self.exact[index] = weight
            self.wear[index // native.WIDTH] = 20.0
        self.policy = Policy(self.network)
        self.rollout = Policy(self.network)
        """A second user of the network, so that a playout leaves the rows of `policy` alone."""
        self.dice = Dice(seed)
        self.start = Position()
        self.line = Position()
        self.branch = Position()
        self.pack = [0] * 40
        self.moves = [0] * 40
        self.results = [0.0] * 8
        self.slopes = [0.0 for _ in range(3 * native.WIDTH)]
        """Which way each unit moves the gap: for the move played, for its rival, and for what they share."""
        self.rate = 0.0

    def learn(self, table: Position, objective: Objective, deals: int, temperature: int, rate: float) -> None:
        """Learn from fresh deals under the rules of `table`, an opening position."""
        self.rate = rate
        for _ in range(deals):
            self._deal(table)
            self._learn_from_deal(objective, temperature, self.dice.below(4096))

    def duel(self, rival: Policy, table: Position, objective: Objective, deals: int) -> float:
        """The mean result of one side against `rival`, each deal being played from every side."""
        sides = objective.sides
        total = 0.0
        for _ in range(deals):
            self._deal(table)
            for side in range(sides):
                self.line.copy_from(self.start)
                while self.line.tricks_left:
                    policy = self.policy if self.line.team_of(self.line.turn) == side else rival
                    index = policy.pick(self.line, 0, 0)
                    self.line.play(policy.features.moves[index])
                total += objective.value(self.line, side)
        return total / deals / sides

    def _deal(self, table: Position) -> None:
        size = 0
        for card in range(40):
            if table.live & native.bit(card):
                place = self.dice.below(size + 1)
                self.pack[size] = self.pack[place]
                self.pack[place] = card
                size += 1
        self.start.copy_from(table)
        for seat in range(table.seats):
            self.start.hands[seat] = 0
        for place in range(size):
            if place < table.stock_size:
                self.start.stock[place] = self.pack[place]
            else:
                seat = place % table.seats
                self.start.hands[seat] = self.start.hands[seat] | native.bit(self.pack[place])

    def _learn_from_deal(self, objective: Objective, temperature: int, luck: int) -> None:
        self.line.copy_from(self.start)
        length = 0
        while self.line.tricks_left:
            index = self.policy.pick(self.line, temperature, luck)
            self.moves[length] = index
            self.line.play(self.policy.features.moves[index])
            length += 1
        for seat in range(self.line.seats):
            self.results[seat] = objective.value(self.line, self.line.team_of(seat))
        self.line.copy_from(self.start)
        for ply in range(length):
            count = self.policy.score_moves(self.line)
            move = self.policy.features.moves[self.moves[ply]]
            if count > 1:
                self._compare(objective, self.moves[ply], temperature, luck)
            self.line.play(move)

    def _compare(self, objective: Objective, played: int, temperature: int, luck: int) -> None:
        rival = self._pick_rival(played, 2 * temperature)
        gap = self.policy.scores[played] - self.policy.scores[rival]
        if self.dice.fraction() > LEAST_ATTENTION + native.exp(-max(gap, -gap) / (3.0 * temperature)):
            return
        self.branch.copy_from(self.line)
        self.branch.play(self.policy.features.moves[rival])
        self.rollout.play_out(self.branch, temperature, luck)
        gain = self.results[self.line.turn] - objective.value(self.branch, self.line.team_of(self.line.turn))
        self._correct(played, rival, (gain * self.network.unit - gap) / 1024.0)

    def _pick_rival(self, played: int, temperature: int) -> int:
        rival = 0
        best = -1e9
        for index in range(self.policy.features.count):
            if index != played:
                score = self.policy.scores[index] - temperature * native.log(-native.log(self.dice.fraction()))
                if score > best:
                    rival = index
                    best = score
        return rival

    def _correct(self, played: int, rival: int, error: float) -> None:
        suit = tables.SUIT[self.policy.features.moves[played] & 63]
        rival_suit = tables.SUIT[self.policy.features.moves[rival] & 63]
        self._find_slopes(played, suit, 0, 1.0)
        self._find_slopes(rival, rival_suit, native.WIDTH, -1.0)
        for unit in range(native.WIDTH):
            self.slopes[2 * native.WIDTH + unit] = self.slopes[unit] + self.slopes[native.WIDTH + unit]
        for slot in range(9):
            self._step(self.policy.features.context_rows[slot], 2 * native.WIDTH, error)
        for slot in range(4):
            self._step_pair(
                self.policy.features.suit_rows[suit * 4 + slot],
                self.policy.features.suit_rows[rival_suit * 4 + slot],
                error,
            )
            self._step_pair(
                self.policy.features.move_rows[played * 4 + slot],
                self.policy.features.move_rows[rival * 4 + slot],
                error,
            )

    def _find_slopes(self, index: int, suit: int, start: int, sign: float) -> None:
        for unit in range(native.WIDTH):
            self.slopes[start + unit] = self.policy.context[unit]
        for slot in range(4):
            suit_row = self.policy.features.suit_rows[suit * 4 + slot] * native.WIDTH
            move_row = self.policy.features.move_rows[index * 4 + slot] * native.WIDTH
            for unit in range(native.WIDTH):
                self.slopes[start + unit] += (
                    self.network.weights[suit_row + unit] + self.network.weights[move_row + unit]
                )
        for unit in range(native.WIDTH):
            slope = sign if unit < native.WIDTH // 2 else -sign
            self.slopes[start + unit] = slope * (self.slopes[start + unit] > 0)

    def _step_pair(self, row: int, rival_row: int, error: float) -> None:
        if row == rival_row:
            self._step(row, 2 * native.WIDTH, error)
        else:
            self._step(row, 0, error)
            self._step(rival_row, native.WIDTH, error)

    def _step(self, row: int, start: int, error: float) -> None:
        self.wear[row] += error * error
        step = self.rate * error / native.sqrt(self.wear[row])
        first = row * native.WIDTH
        for unit in range(native.WIDTH):
            self.exact[first + unit] += step * self.slopes[start + unit]
            self.network.weights[first + unit] = int(self.exact[first + unit])
