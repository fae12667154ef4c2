"""What C has and Python spells differently. Never compiled: compiled modules use the twins in native.pxd."""

from math import exp, log, sqrt

__all__ = ["acquire_gil", "bit", "exp", "holding", "log", "release_gil", "scramble", "sqrt", "zeros"]

IS_INTERPRETED = True
_WORD = 2**64 - 1


def zeros(size: int) -> list[int]:
    """Stands in for a large C array."""
    return [0] * size


def bit(card: int) -> int:
    return 1 << card


def holding(cards: int, suit: int) -> int:
    return cards >> 10 * suit & 1023


def scramble(counter: int) -> int:
    """SplitMix64, cut to 31 bits."""
    mixed = counter * 0x9E3779B97F4A7C15 & _WORD
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
    return mixed >> 33


def release_gil() -> int:
    """Let other threads run until `acquire_gil`. Only `nogil` functions may be called in between."""
    return 0


def acquire_gil(thread: int) -> None:
    pass
