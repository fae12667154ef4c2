"""Ribbons that twist to show both faces."""

from itertools import pairwise

import numpy as np

from resources.decks.kit.geometry import curve, normals
from resources.decks.kit.inks import BLUE, PAPER, RED
from resources.decks.kit.plate import Plate


def streamer(plate: Plate, spine: str, edge: tuple[float, float], *, forked: bool = False) -> None:
    """Draw a red and blue ribbon, as a broad pen draws it: `edge` is half the nib, and it turns over where it runs
    thin."""
    points, nib = curve(spine), np.array(edge)
    facing = normals(points) @ nib > 0
    turns = [0, *np.flatnonzero(np.diff(facing)) + 1, len(points) - 1]
    for start, end in pairwise(turns):
        run = points[start : end + 1]
        if len(run) < 4:
            continue
        notch = run[-9:-8] if forked and end == turns[-1] else run[-1:]
        plate.part(np.vstack([run + nib, notch, (run - nib)[::-1]]), RED if facing[start] else BLUE, outline=1)
        if len(run) > 30:
            for glint in run[len(run) // 2 - 3 :: 3][:3]:
                plate.line(np.linspace(glint - nib * 0.8, glint + nib * 0.8, 6), 1.3, PAPER)
