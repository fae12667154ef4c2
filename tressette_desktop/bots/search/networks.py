"""The learned weights: one small file for each kind of game."""

import sys
import zlib
from array import array
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from importlib import resources

from tressette_desktop.bots.search.core.policy import Network
from tressette_desktop.rules.house_rules import Rules

HEADER = b"tressette-policy 1\n"
"""The version changes whenever the features do."""
STEP = 4
"""Weights are stored as multiples of this, which costs no strength and compresses better."""


class Game(StrEnum):
    CLASSIC = "classic"
    TWO_PLAYER = "two-player"
    TRAVERSONE = "traversone"
    TRAVERSONE_FOR_TWO = "traversone-for-two"

    @staticmethod
    def of(rules: Rules, seats: int) -> "Game":
        return Game.TRAVERSONE_FOR_TWO if rules.is_avoidance and seats == 2 else Game(rules.variant)

    @property
    def unit(self) -> int:
        """The network's score for one point. Traversone's results swing about four times as widely."""
        return 1024 if self in (Game.CLASSIC, Game.TWO_PLAYER) else 256

    @property
    def file_name(self) -> str:
        return f"{self}.weights"


@cache
def network_for(game: Game) -> Network:
    data = (resources.files("tressette_desktop.bots.search") / "weights" / game.file_name).read_bytes()
    return Network(unpack_weights(data), game.unit)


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
