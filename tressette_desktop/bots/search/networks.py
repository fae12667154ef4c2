"""The learned weights: one small file for each kind of game."""

import sys
import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from importlib import resources

from tressette_desktop.bots.search.core.policy import Network

HEADER = b"tressette-policy 1\n"
"""The version changes whenever the features do."""
STEP = 4
"""Weights are stored as multiples of this, which costs no strength and compresses better."""


@cache
def network_for(name: str, unit: int) -> Network:
    data = (resources.files("tressette_desktop.bots.search") / "weights" / f"{name}.weights").read_bytes()
    return Network(unpack_weights(data), unit)


def pack_weights(weights: Sequence[int]) -> bytes:
    steps = array("h", (round(weight / STEP) for weight in weights))
    if sys.byteorder == "big":
        steps.byteswap()
    return HEADER + zlib.compress(steps.tobytes(), 9)


def unpack_weights(data: bytes) -> list[int]:
    if not data.startswith(HEADER):
        raise ValueError("these weights are for another version of the policy")
    steps = array("h", zlib.decompress(data[len(HEADER) :]))
    if sys.byteorder == "big":
        steps.byteswap()
    return [step * STEP for step in steps]
