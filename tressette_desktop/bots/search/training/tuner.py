"""Backpropagation through the policy's layers."""

import tressette_desktop.bots.search.core.codes as codes
import tressette_desktop.bots.search.core.native as native
import tressette_desktop.bots.search.core.tables as tables
import tressette_desktop.bots.search.core.vectors as vectors
from tressette_desktop.bots.search.core.policy import Policy

ROW_STEP, MATRIX_STEP = 40.0, 2000.0
"""The length of the first steps at rate 1. A matrix counts in 16384ths, so its numbers are larger."""
ROW_WEAR, MATRIX_WEAR = 300.0, 30000.0
"""What each row starts with, so that its first few errors do not throw it far."""
TYPICAL_UNIT = 512.0


class Tuner:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self.rate = 0.0
        self.suits = 0
        """A bit for each whose moves have been raised."""
        self.exact_room = bytearray(4 * policy.network.rows * vectors.WIDTH + 64)
        self.exact = vectors.floats(self.exact_room)
        """The weights before rounding."""
        self.wear_room = bytearray(8 * policy.network.rows + 64)
        self.wear = vectors.doubles(self.wear_room)
        """Each row's squared slopes so far. As in Adagrad, a rare row takes longer steps."""
        self.slope_room = bytearray(4 * codes.LAYERS * vectors.WIDTH + 64)
        self.slopes = vectors.floats(self.slope_room)
        """For each layer, which way each unit should move."""
        for index in range(policy.network.rows * vectors.WIDTH):
            self.exact[index] = self.policy.network.weights[index]

    def finish(self) -> None:
        """Carry what `raise_score` began through the layers that the moves share."""
        for suit in range(4):
            if self.suits >> suit & 1:
                self._through_matrix(codes.BY_SUIT + suit, 2, codes.SUITS + suit)
                self._add(codes.SHARED, codes.BY_SUIT + suit, 1.0)
        self._through_matrix(codes.SHARED, 1, codes.CONTEXT)
        size = self._size_if_active(codes.CONTEXT)
        for slot in range(codes.DEAL_ROWS):
            self._step_row(self.policy.features.deal_rows[slot], codes.CONTEXT, size)
        self._through_matrix(codes.CONTEXT, 0, codes.POOL)
        for suit in range(4):
            self._add(codes.SUITS + suit, codes.POOL, 0.25)
            size = self._size_if_active(codes.SUITS + suit)
            for slot in range(suit * codes.SUIT_ROWS, (suit + 1) * codes.SUIT_ROWS):
                self._step_row(self.policy.features.suit_rows[slot], codes.SUITS + suit, size)
        self.suits = 0
        slopes = self.slopes  # Through a local, the compiler can vectorise the loop.
        for index in range(codes.FIRST * vectors.WIDTH):
            slopes[index] = 0

    def raise_score(self, index: int, error: float) -> None:
        """Of one of the moves just scored, in proportion to `error`."""
        first = codes.FIRST + index
        second = codes.SECOND + index
        self._seed(first, error)
        self._seed(second, error)
        self._step_row(self.policy.features.deal_rows[codes.DEAL_ROWS], second, self._size_if_active(second))
        self._through_matrix(second, 3, first)
        size = self._size_if_active(first)
        for slot in range(index * codes.MOVE_ROWS, (index + 1) * codes.MOVE_ROWS):
            self._step_row(self.policy.features.move_rows[slot], first, size)
        suit = tables.SUIT[self.policy.features.moves[index] & 63]
        self._add(codes.BY_SUIT + suit, first, 1.0)
        self.suits |= 1 << suit

    def _seed(self, layer: int, error: float) -> None:
        slopes = self.slopes
        half = vectors.WIDTH // 2
        for unit in range(half):
            slopes[layer * vectors.WIDTH + unit] = error
            slopes[layer * vectors.WIDTH + half + unit] = -error

    def _through_matrix(self, target: int, matrix: int, source: int) -> None:
        size = vectors.overlap(self.slopes, target, self.slopes, target) / vectors.WIDTH
        first = self.policy.matrix(matrix)
        for unit in range(vectors.WIDTH):
            value = self.policy.units[source * vectors.WIDTH + unit] / TYPICAL_UNIT
            if value > 0:
                row = first + unit
                slope = vectors.overlap(self.exact, row, self.slopes, target) / 16384
                self.slopes[source * vectors.WIDTH + unit] += slope
                self.wear[row] += size * value * value
                step = self.rate * MATRIX_STEP * value / native.sqrt(self.wear[row] + MATRIX_WEAR)
                vectors.nudge(self.exact, self.policy.network.weights, row, self.slopes, target, step)

    def _size_if_active(self, layer: int) -> float:
        """Drop the slopes of the units that are off, and return the mean square."""
        slopes = self.slopes
        units = self.policy.units
        for unit in range(vectors.WIDTH):
            slopes[layer * vectors.WIDTH + unit] *= min(units[layer * vectors.WIDTH + unit], 1)
        return vectors.overlap(self.slopes, layer, self.slopes, layer) / vectors.WIDTH

    def _add(self, target: int, source: int, share: float) -> None:
        slopes = self.slopes
        for unit in range(vectors.WIDTH):
            slopes[target * vectors.WIDTH + unit] += share * slopes[source * vectors.WIDTH + unit]

    def _step_row(self, row: int, layer: int, size: float) -> None:
        self.wear[row] += size
        step = self.rate * ROW_STEP / native.sqrt(self.wear[row] + ROW_WEAR)
        vectors.nudge(self.exact, self.policy.network.weights, row, self.slopes, layer, step)
