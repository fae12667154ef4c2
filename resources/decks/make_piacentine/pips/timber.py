"""Bark and lopped branches, for the logs too large to be drawn as the suit sign."""

import numpy as np

from resources.decks.kit.geometry import Points, curve, resample
from resources.decks.kit.inks import GREEN
from resources.decks.kit.plate import Plate

from ..pattern import FRESH_GREEN, OCHRE
from ..signs import sawn_end


def stub(plate: Plate, x: float, y: float, angle: float, length: float, radius: float) -> None:
    """Draw a lopped branch from (x, y), `angle` degrees clockwise from upright. Draw it before the trunk."""
    with plate.at(x, y, angle=angle):
        right = f"{radius},{-length}! {radius * 1.05},{-length / 2} {radius * 1.8},0!"
        left = f"{-radius * 1.8},0! {-radius * 1.1},{-length / 2} {-radius},{-length}!"
        plate.part(f"{right} {left}", GREEN, 90, gap=2.2, bend=0.2, tone=0.16)
        plate.line(f"{-radius * 0.3},{-length} {-radius * 0.2},{-length * 0.6} {-radius * 0.6},0", radius / 4, OCHRE)
        sawn_end(plate, 0, -length, radius * 1.05, radius * 0.62, 0, OCHRE)


def bark(plate: Plate, left: str, right: str, furrows: int, pieces: int) -> None:
    """Draw broken, wandering furrows between two guide curves, lit on their left side."""
    steps = 40 * pieces
    first, last = resample(curve(left), steps), resample(curve(right), steps)
    for index, share in enumerate(np.linspace(0, 1, furrows)):
        furrow: Points = first * (1 - share) + last * share
        furrow[:, 0] += 1.5 * np.sin(np.arange(steps) / 5.5 + index * 2.1)
        for start in range(index * 17 % 30, steps - 12, 44):
            piece = furrow[start : start + 34]
            if share < 0.6:
                plate.line(piece - (1.9, 0), 1.9, FRESH_GREEN)
            plate.line(piece, 1.4 + 1.4 * share)


def knot(plate: Plate, x: float, y: float, scale: float, angle: float = 0) -> None:
    with plate.at(x, y, scale, angle):
        plate.part("0,-24! 6,-8 6,8 0,26! -6,8 -6,-8", OCHRE, outline=1.4, cast=False)
        plate.line("0,-15 -2.6,0 0,16|1,-9 3,0 1,9", 1.3)
