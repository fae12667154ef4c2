"""A tiny network that scores each move, and playouts that follow it.

A move's hidden units are the sum of its rows. Half of them add to its score when positive and half subtract, so there
is no multiplication, and 16-bit integers give the same result on every processor.
"""

from collections.abc import Sequence
from math import log

import tressette_desktop.bots.search.core.codes as codes
import tressette_desktop.bots.search.core.native as native
import tressette_desktop.bots.search.core.tables as tables
from tressette_desktop.bots.search.core.features import Features
from tressette_desktop.bots.search.core.position import Position


def _gumbel_noise() -> list[int]:
    """In a fixed scrambled order. Adding it to scores and taking the best samples their softmax."""
    return [round(-256 * log(-log((native.scramble(index + 1) + 0.5) / 2147483648.0))) for index in range(4096)]


NOISE = _gumbel_noise()


class Network:
    """Read-only once built, so searches on several threads share one."""

    def __init__(self, weights: Sequence[int], unit: int) -> None:
        if native.IS_INTERPRETED:
            self.weights = native.zeros(len(weights))
        if len(weights) != len(self.weights):
            raise ValueError("the weights are not as many as policy.pxd declares")
        # Assigned whole, a C array is first built on the stack, and a thread's may be smaller than this one.
        for index, weight in enumerate(weights):
            self.weights[index] = weight
        self.unit = unit
        """The score of one point."""


class Policy:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.features = Features()
        self.scores = [0 for _ in range(codes.MOST_MOVES)]
        self.context = [0] * 32
        self.hidden = [0] * 32
        self.evaluations = 0
        """The work done so far."""

    def score_moves(self, position: Position) -> int:
        """Fill `features.moves` and their `scores`, and return their number."""
        count = self.features.list_moves(position)
        if count == 1:
            self.scores[0] = 0
            return count
        self.evaluations += 1
        self.features.describe(position)
        self._sum_context()
        summed = -1
        for index in range(count):
            suit = tables.SUIT[self.features.moves[index] & 63]
            if suit != summed:
                self._sum_suit(suit)
                summed = suit
            self.scores[index] = self._score(index)
        return count

    def _sum_context(self) -> None:
        for unit in range(native.WIDTH):
            total = 0
            for slot in range(9):
                total += self.network.weights[self.features.context_rows[slot] * native.WIDTH + unit]
            self.context[unit] = total

    def _sum_suit(self, suit: int) -> None:
        first = self.features.suit_rows[suit * 4] * native.WIDTH
        second = self.features.suit_rows[suit * 4 + 1] * native.WIDTH
        third = self.features.suit_rows[suit * 4 + 2] * native.WIDTH
        fourth = self.features.suit_rows[suit * 4 + 3] * native.WIDTH
        for unit in range(native.WIDTH):
            self.hidden[unit] = self.context[unit] + self._add_rows(first, second, third, fourth, unit)

    def _score(self, index: int) -> int:
        first = self.features.move_rows[index * 4] * native.WIDTH
        second = self.features.move_rows[index * 4 + 1] * native.WIDTH
        third = self.features.move_rows[index * 4 + 2] * native.WIDTH
        fourth = self.features.move_rows[index * 4 + 3] * native.WIDTH
        half = native.WIDTH // 2
        score = 0
        for unit in range(half):
            gain = self.hidden[unit] + self._add_rows(first, second, third, fourth, unit)
            loss = self.hidden[half + unit] + self._add_rows(first, second, third, fourth, half + unit)
            gain = gain if gain > 0 else 0
            loss = loss if loss > 0 else 0
            score += gain - loss
        return score

    def _add_rows(self, first: int, second: int, third: int, fourth: int, unit: int) -> int:
        return (
            self.network.weights[first + unit]
            + self.network.weights[second + unit]
            + self.network.weights[third + unit]
            + self.network.weights[fourth + unit]
        )

    def pick(self, position: Position, temperature: int, luck: int) -> int:
        """The index of a move drawn from the scores' softmax. Playouts with the same `luck` share their whims."""
        if self.score_moves(position) == 1:
            return 0
        luck += 41 * position.tricks_left
        best = 0
        best_score = -(1 << 30)
        for index in range(self.features.count):
            score = self.scores[index] * 256 + temperature * NOISE[luck + 7 * self.features.moves[index] & 4095]
            best = index if score > best_score else best
            best_score = max(score, best_score)
        return best

    def play_out(self, position: Position, temperature: int, luck: int) -> None:
        while position.tricks_left:
            index = self.pick(position, temperature, luck)
            position.play(self.features.moves[index])
