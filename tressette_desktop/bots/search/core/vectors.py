"""Arithmetic on rows of `WIDTH` numbers, each named by its index. Never compiled: compiled modules use vectors.h."""

from collections.abc import Sequence
from operator import mul

WIDTH = 64
CEILING = 8191
"""The most that an active unit holds, so that four times as much still fits 16 bits."""


def to_cache_line(room: bytearray) -> int:
    """The offset, under 64, at which the numbers in `room` begin."""
    return 0


def shorts(room: bytearray) -> "memoryview[int]":
    return memoryview(room).cast("h")


def floats(room: bytearray) -> "memoryview[float]":
    return memoryview(room).cast("f")


def doubles(room: bytearray) -> "memoryview[float]":
    return memoryview(room).cast("d")


def activate(
    units: list[int], target: int, start: int, weights: "memoryview[int]", rows: Sequence[int], first: int, count: int
) -> int:
    """`target` becomes the positive part of `start` plus some rows. Return its first half's sum less its second's."""
    addends = [weights[row * WIDTH : (row + 1) * WIDTH] for row in rows[first : first + count]]
    sums = map(sum, zip(units[start * WIDTH : (start + 1) * WIDTH], *addends, strict=True))
    active = [0 if total < 0 else total if total < CEILING else CEILING for total in sums]
    units[target * WIDTH : (target + 1) * WIDTH] = active
    return sum(active[: WIDTH // 2]) - sum(active[WIDTH // 2 :])


def mix(units: list[int], target: int, start: int, weights: "memoryview[int]", matrix: int, source: int) -> None:
    """`target` becomes `start` plus a row of the matrix, in 16384ths, for each unit of `source`."""
    inputs = enumerate(units[source * WIDTH : (source + 1) * WIDTH], matrix)
    addends = [
        [factor * weight >> 14 for weight in weights[row * WIDTH : (row + 1) * WIDTH]]
        for row, factor in inputs
        if factor
    ]
    sums = map(sum, zip(units[start * WIDTH : (start + 1) * WIDTH], *addends, strict=True))
    units[target * WIDTH : (target + 1) * WIDTH] = sums


def overlap(exact: Sequence[float], row: int, slopes: Sequence[float], slot: int) -> float:
    """The dot product."""
    total: float = sum(map(mul, exact[row * WIDTH : (row + 1) * WIDTH], slopes[slot * WIDTH : (slot + 1) * WIDTH]))
    return total


def nudge(
    exact: "memoryview[float]", weights: "memoryview[int]", row: int, slopes: Sequence[float], slot: int, step: float
) -> None:
    """Move a row along the slopes in `slot`, and round it into `weights`."""
    for unit in range(WIDTH):
        exact[row * WIDTH + unit] += step * slopes[slot * WIDTH + unit]
        weights[row * WIDTH + unit] = int(exact[row * WIDTH + unit])
