"""The optimiser backpropagates through the policy's layers and takes Adagrad steps."""

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables
import tressette_desktop.bots.core.vectors as vectors
from tressette_desktop.bots.core.policy import Policy

ROW_STEP, MATRIX_STEP = 40.0, 2000.0
"""The first steps are so long at rate 1. A matrix counts in 16384ths, so its numbers are larger."""
ROW_INITIAL_ACCUMULATOR, MATRIX_INITIAL_ACCUMULATOR = 300.0, 30000.0
"""Adagrad's accumulators start from these, so that a row's first few errors do not throw it far."""
TYPICAL_UNIT = 512.0


class Optimiser:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self.rate = 0.0
        self.suits = 0  # A bit for each suit in which a score has been raised.
        self.exact_buffer = bytearray(4 * policy.network.rows * vectors.WIDTH + codes.CACHE_LINE)
        self.exact = vectors.floats(self.exact_buffer)  # The weights before rounding.
        self.accumulator_buffer = bytearray(8 * policy.network.rows + codes.CACHE_LINE)
        self.accumulators = vectors.doubles(self.accumulator_buffer)
        """An accumulator sums a row's squared gradients, so that a rare row takes longer steps."""
        self.gradient_buffer = bytearray(4 * codes.LAYERS * vectors.WIDTH + codes.CACHE_LINE)
        self.gradients = vectors.floats(self.gradient_buffer)
        for index in range(policy.network.rows * vectors.WIDTH):
            self.exact[index] = self.policy.network.weights[index]

    def finish(self) -> None:
        """Carry what `raise_score` began through the layers that the moves share."""
        for suit in range(4):
            if self.suits >> suit & 1:
                self._through_matrix(codes.BY_SUIT + suit, codes.SUIT_MATRIX, codes.SUITS + suit)
                self._add(codes.SHARED, codes.BY_SUIT + suit, 1.0)
        self._through_matrix(codes.SHARED, codes.CONTEXT_MATRIX, codes.CONTEXT)
        size = self._size_if_active(codes.CONTEXT)
        for slot in range(codes.DEAL_ROWS):
            self._step_row(self.policy.features.deal_rows[slot], codes.CONTEXT, size)
        self._through_matrix(codes.CONTEXT, codes.POOL_MATRIX, codes.POOL)
        for suit in range(4):
            self._add(codes.SUITS + suit, codes.POOL, 0.25)
            size = self._size_if_active(codes.SUITS + suit)
            for slot in range(suit * codes.SUIT_ROWS, (suit + 1) * codes.SUIT_ROWS):
                self._step_row(self.policy.features.suit_rows[slot], codes.SUITS + suit, size)
        self.suits = 0
        gradients = self.gradients  # Through a local, the compiler can vectorise the loop.
        for index in range(codes.FIRST * vectors.WIDTH):
            gradients[index] = 0

    def raise_score(self, index: int, error: float) -> None:
        """Raise the score of one of the moves just scored, in proportion to `error`."""
        first = codes.FIRST + index
        second = codes.SECOND + index
        self._seed(first, error)
        self._seed(second, error)
        self._step_row(self.policy.features.deal_rows[codes.DEAL_ROWS], second, self._size_if_active(second))
        self._through_matrix(second, codes.MOVE_MATRIX, first)
        size = self._size_if_active(first)
        for slot in range(index * codes.MOVE_ROWS, (index + 1) * codes.MOVE_ROWS):
            self._step_row(self.policy.features.move_rows[slot], first, size)
        suit = tables.SUIT[codes.card_of(self.policy.features.moves[index])]
        self._add(codes.BY_SUIT + suit, first, 1.0)
        self.suits |= 1 << suit

    def _seed(self, layer: int, error: float) -> None:
        gradients = self.gradients
        half = vectors.WIDTH // 2
        for unit in range(half):
            gradients[layer * vectors.WIDTH + unit] = error
            gradients[layer * vectors.WIDTH + half + unit] = -error

    def _through_matrix(self, target: int, matrix: int, source: int) -> None:
        size = vectors.dot(self.gradients, target, self.gradients, target) / vectors.WIDTH
        first = self.policy.matrix(matrix)
        for unit in range(vectors.WIDTH):
            value = self.policy.units[source * vectors.WIDTH + unit] / TYPICAL_UNIT
            if value > 0:
                row = first + unit
                gradient = vectors.dot(self.exact, row, self.gradients, target) / 16384
                self.gradients[source * vectors.WIDTH + unit] += gradient
                self.accumulators[row] += size * value * value
                root = native.sqrt(self.accumulators[row] + MATRIX_INITIAL_ACCUMULATOR)
                step = self.rate * MATRIX_STEP * value / root
                vectors.add_scaled(self.exact, self.policy.network.weights, row, self.gradients, target, step)

    def _size_if_active(self, layer: int) -> float:
        """Drop the gradients of the units that are off, and return the mean square."""
        gradients = self.gradients
        units = self.policy.units
        for unit in range(vectors.WIDTH):
            gradients[layer * vectors.WIDTH + unit] *= min(units[layer * vectors.WIDTH + unit], 1)
        return vectors.dot(self.gradients, layer, self.gradients, layer) / vectors.WIDTH

    def _add(self, target: int, source: int, share: float) -> None:
        gradients = self.gradients
        for unit in range(vectors.WIDTH):
            gradients[target * vectors.WIDTH + unit] += share * gradients[source * vectors.WIDTH + unit]

    def _step_row(self, row: int, layer: int, size: float) -> None:
        self.accumulators[row] += size
        step = self.rate * ROW_STEP / native.sqrt(self.accumulators[row] + ROW_INITIAL_ACCUMULATOR)
        vectors.add_scaled(self.exact, self.policy.network.weights, row, self.gradients, layer, step)
