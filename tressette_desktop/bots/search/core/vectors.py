"""Arithmetic on rows of `WIDTH` numbers, each named by its index. Never compiled: compiled modules use vectors.h."""

import sys
from array import array
from collections.abc import Sequence
from operator import mul

WIDTH = 64
CEILING = 8191
"""The most that an active unit holds, so that four times as much still fits 16 bits."""
_BIAS = 1 << 15


def _pack(lanes: Sequence[int]) -> int:
    return int.from_bytes(array("I", lanes), sys.byteorder)


def _unpack(packed: int) -> Sequence[int]:
    return array("I", packed.to_bytes(4 * WIDTH, sys.byteorder))


_LOW_BITS = _pack([(1 << 18) - 1] * WIDTH)


class Shorts:
    """Each row is also kept as one long integer, 32 bits a number, so that Python works on a whole row at once."""

    def __init__(self, room: bytearray) -> None:
        self._numbers = memoryview(room).cast("h")
        self._rows: dict[int, int] = {}

    def __getitem__(self, index: int) -> int:
        return self._numbers[index]

    def __setitem__(self, index: int, number: int) -> None:
        self._numbers[index] = number
        self._rows.pop(index // WIDTH, None)

    def row(self, row: int) -> int:
        """With `_BIAS` added to each number, so that none is negative."""
        if row not in self._rows:
            self._rows[row] = _pack([number + _BIAS for number in self._numbers[row * WIDTH : (row + 1) * WIDTH]])
        return self._rows[row]


def to_cache_line(room: bytearray) -> int:
    """The offset, under 64, at which the numbers in `room` begin."""
    return 0


def shorts(room: bytearray) -> Shorts:
    return Shorts(room)


def floats(room: bytearray) -> "memoryview[float]":
    return memoryview(room).cast("f")


def doubles(room: bytearray) -> "memoryview[float]":
    return memoryview(room).cast("d")


def activate(
    units: list[int], target: int, start: int, weights: Shorts, rows: Sequence[int], first: int, count: int
) -> int:
    """`target` becomes the positive part of `start` plus some rows. Return its first half's sum less its second's."""
    sums = _added(units, start, sum(map(weights.row, rows[first : first + count])), count * _BIAS)
    active = [0 if total < 0 else total if total < CEILING else CEILING for total in sums]
    units[target * WIDTH : (target + 1) * WIDTH] = active
    return sum(active[: WIDTH // 2]) - sum(active[WIDTH // 2 :])


def mix(units: list[int], target: int, start: int, weights: Shorts, matrix: int, source: int) -> None:
    """`target` becomes `start` plus each unit of `source` times its row of the matrix, which counts in 16384ths."""
    factors = units[source * WIDTH : (source + 1) * WIDTH]
    packed = sum([weights.row(row) * factor >> 14 & _LOW_BITS for row, factor in enumerate(factors, matrix) if factor])
    units[target * WIDTH : (target + 1) * WIDTH] = _added(units, start, packed, sum(factors) * _BIAS >> 14)


def _added(units: list[int], start: int, packed: int, bias: int) -> list[int]:
    starts = units[start * WIDTH : (start + 1) * WIDTH]
    return [unit + lane - bias for unit, lane in zip(starts, _unpack(packed), strict=True)]


def overlap(exact: Sequence[float], row: int, slopes: Sequence[float], slot: int) -> float:
    """The dot product."""
    total: float = sum(map(mul, exact[row * WIDTH : (row + 1) * WIDTH], slopes[slot * WIDTH : (slot + 1) * WIDTH]))
    return total


def nudge(
    exact: "memoryview[float]", weights: Shorts, row: int, slopes: Sequence[float], slot: int, step: float
) -> None:
    """Move a row along the slopes in `slot`, and round it into `weights`."""
    for unit in range(WIDTH):
        exact[row * WIDTH + unit] += step * slopes[slot * WIDTH + unit]
        weights[row * WIDTH + unit] = int(exact[row * WIDTH + unit])
