"""Wald's sequential test tells whether a mean margin is as large as a wanted gain, or nothing."""

from enum import StrEnum

from tressette_desktop.bots.core import native

ERROR_RATE = 0.05
BOUND = native.log((1 - ERROR_RATE) / ERROR_RATE)
"""The test ends when the logarithm of the likelihood ratio is this far from 0."""
FEWEST_ROUNDS = 30
"""Fewer rounds say too little about the variance."""
ASSUMED_SWINGS = 2
"""The variance is taken to be at least what so many whole swings would give.

Two bots that seldom differ tie round after round, which must not pass for certainty. With two swings, a gain that comes
only from rare whole swings is less likely than `ERROR_RATE` to stay unseen until the test ends.
"""


class Conclusion(StrEnum):
    GAINS = "gains"
    DOES_NOT = "does-not"
    OPEN = "open"


class SequentialTest:
    """The test takes the mean to be normal, with the variance seen so far."""

    def __init__(self, gain: float, swing: float) -> None:
        """`swing` is the margin of a round that one player wins outright."""
        self._gain, self._least_squares = gain, ASSUMED_SWINGS * swing * swing
        self._count, self._mean = 0, 0.0
        self._squares = self._cubes = 0.0  # These sums of the deviations' powers are kept by Welford's method.

    def add(self, margin: float) -> None:
        self._count += 1
        step = (margin - self._mean) / self._count
        square = step * step * self._count * (self._count - 1)
        self._mean += step
        self._cubes += step * (square * (self._count - 2) - 3 * self._squares)
        self._squares += square

    @property
    def conclusion(self) -> Conclusion:
        if self._count < FEWEST_ROUNDS:
            return Conclusion.OPEN
        excess = self._mean - self._gain / 2
        evidence = self._count * self._gain * excess / self._variance(excess)
        if abs(evidence) < BOUND:
            return Conclusion.OPEN
        return Conclusion.GAINS if evidence > 0 else Conclusion.DOES_NOT

    def _variance(self, excess: float) -> float:
        """Estimate the variance as if the mean were halfway to the gain, where that is larger.

        Skewed margins that have missed their long tail show both a false mean and too small a variance.
        """
        squares = max(self._squares, self._least_squares)
        return squares / (self._count - 1) + max(-excess * self._cubes / squares, 0.0)
