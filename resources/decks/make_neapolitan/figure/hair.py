"""Hair, beards, manes and tails: combed masses, single locks and curls."""

from dataclasses import dataclass

import numpy as np

from resources.decks.kit.geometry import Points, along, curve, normals, resample, spline
from resources.decks.kit.inks import WHITE
from resources.decks.kit.plate import Plate


@dataclass(frozen=True)
class Hair:
    ink: str
    sheen: str


AUBURN = Hair("#b0582a", "#e09454")
CHESTNUT = Hair("#8c5a34", "#c08c56")
FLAXEN = Hair("#ecd29a", "#fdf3d4")
GINGER = Hair("#c47a34", "#eab068")
GOLDEN = Hair("#dfab48", "#f8de8c")
IRON = Hair("#93979e", "#dfe1e5")
RAVEN = Hair("#3d322f", "#857872")
SNOWY = Hair("#d3d5d9", WHITE)


def combed(plate: Plate, outline: str, hair: Hair, first: str, last: str, strands: int, wave: float = 0) -> None:
    """Draw a mass of hair, combed between two guide curves and rippling by `wave`."""
    plate.part(_rippled(spline(outline), wave), hair.ink, outline=0.95)
    start, end = resample(curve(first), 48), resample(curve(last), 48)
    for index, share in enumerate(np.linspace(0, 1, 2 * strands - 1)):
        strand = _rippled(start * (1 - share) + end * share, wave)
        if index % 2:
            plate.line(strand[4 + index * 5 % 9 : 30 + index * 7 % 13], 0.8, hair.sheen)
        else:
            plate.line(strand[index % 4 :], 0.75)


def locks(plate: Plate, spines: str, width: float, hair: Hair, wave: float = 0) -> None:
    """Draw locks that taper along their `spines`, separated by "|", and sway by `wave` towards their tips.

    Their roots are left open, so that they grow out of what they lie on.
    """
    fall = np.linspace(0, 1, 60)
    widths = width * np.interp(fall, (0, 0.25, 0.5, 0.75, 1), (0.6, 1, 0.95, 0.6, 0))
    for index, spine in enumerate(spines.split("|")):
        points = resample(curve(spine), len(fall))
        points += normals(points) * (wave * fall * np.sin(fall * 13 + index * 0.9))[:, None]
        reach = normals(points) * widths[:, None] / 2
        edge = np.vstack([points + reach, (points - reach)[-2::-1]])
        plate.part(edge, hair.ink, outline=0, cast=width > 6)
        plate.line((points + reach * 0.25)[6:42], width * 0.15, hair.sheen)
        for across in (-0.4, 0.55) if width > 8 else (-0.3,):
            plate.line((points + reach * across)[3:52], 0.55 + width * 0.01)
        plate.line(edge, 0.7 + width * 0.04)


def curls(plate: Plate, path: str, count: int, radius: float, hair: Hair) -> None:
    """Draw a row of tight curls, each turned a different way."""
    for index, (x, y, _) in enumerate(along(path, count)):
        with plate.at(x, y, radius / 4 * (1, 0.86, 1.1)[index % 3], index * 67 % 110 - 50):
            plate.flat("0,-4 4,0 0,4 -4,0", hair.ink)
            plate.line("-2.8,1 -2,-1.8 1,-2.6", radius * 0.18, hair.sheen)
            plate.line("-3.2,-2.6 1,-3.9 4,0 1.6,3.6 -2.4,3.2 -4,-0.6", 0.9)
            plate.line("-1.6,-1.6 1.4,-1.8 2.2,1 -0.4,2.2 -2.2,0.6|-1,0 0.4,-0.4 0.6,0.8", 0.55)


def _rippled(points: Points, wave: float) -> Points:
    x, y = points.T
    # Hair lies flat where it leaves the hat.
    freedom = ((y + 16) / 16).clip(0, 1)
    return np.column_stack([x + wave * freedom * np.sin(y * 0.42 + x * 0.12), y])
