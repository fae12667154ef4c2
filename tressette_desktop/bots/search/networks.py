"""This module reads and writes the learned weights, which are one small file for each kind of game."""

import sys
import zlib
from array import array
from functools import cache
from importlib import import_module
from pathlib import Path

from tressette_desktop.bots.core.features import row_count
from tressette_desktop.bots.core.policy import Network
from tressette_desktop.bots.core.vectors import WIDTH

HEADER = b"tressette-policy 3\n"  # The version changes whenever the features do.
STEP = 8  # Weights are stored as multiples of this, which costs no strength and compresses better.
_LOW = int(sys.byteorder == "big")


@cache
def network_for(name: str, unit: int) -> Network:
    folder = Path(import_module("tressette_desktop.resources").__path__[0], "weights")
    data = (folder / f"{name}.weights").read_bytes()
    return Network(unpack_weights(data), unit)


def pack_weights(weights: bytes) -> bytes:
    """Round and compress the weights, with all the low bytes before all the high ones."""
    rounded = array("h", (round(weight / STEP) * STEP for weight in array("h", weights))).tobytes()
    return HEADER + zlib.compress(rounded[_LOW::2] + rounded[1 - _LOW :: 2], 9)


def unpack_weights(data: bytes) -> bytes:
    if not data.startswith(HEADER):
        raise ValueError("these weights are for another version of the policy")
    planes = zlib.decompress(data[len(HEADER) :])
    weights, half = bytearray(len(planes)), len(planes) // 2
    weights[_LOW::2], weights[1 - _LOW :: 2] = planes[:half], planes[half:]
    if len(weights) != 2 * row_count() * WIDTH:
        raise ValueError("the weights are not as many as the features need")
    return bytes(weights)
