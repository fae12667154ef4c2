"""Small motifs shared by several cards."""

import numpy as np

from .geometry import Shape, curve, normals, resample
from .inks import WHITE, YELLOW
from .plate import Plate


def eye(
    plate: Plate, x: float, y: float, scale: float = 1, look: float = 0.6, flip: bool = False, white: str = WHITE
) -> None:
    """Draw an eye about 9 wide under a heavy lid; `look` moves the pupil sideways."""
    with plate.at(x, y, scale, flip=flip, weight=scale**0.5):
        plate.flat("-4.5,.3! -1,-2 2,-1.9 4.2,.5! 0,1.8", white)
        plate.dot(look, -0.5, 1.7)
        plate.line("-5.2,.6 -1,-2 2,-1.9 4.6,.7", 1.35)
        plate.line("-4,1.2 0,2.1 3.8,1.2|-4.5,-2 0,-3.7 4,-2.2", 0.55)


def leaf(plate: Plate, spine: Shape, half_width: float, fill: str = YELLOW, lobes: int = 7) -> None:
    """Draw a serrated, veined leaf or plume along a curve from its stalk to its tip."""
    points = resample(curve(spine), 201)
    sideways = normals(points)
    lobe = 0.8 / lobes

    def point(share: float, reach: float) -> str:
        index = round(min(share, 1) * 200)
        x, y = points[index] + sideways[index] * reach * half_width * np.sin(np.pi * (0.12 + 0.8 * share)) ** 0.8
        return f"{x:.2f},{y:.2f}"

    def edge(side: int) -> list[str]:
        profile = ((0.62, 0.6, "!"), (1.0, 0.92, ""), (1.75, 1.0, "!"))
        return [point((n + on) * lobe, side * out) + corner for n in range(lobes) for on, out, corner in profile]

    plate.part(" ".join([point(0, 0) + "!", *edge(1), point(1, 0) + "!", *edge(-1)[::-1]]), fill, outline=1)
    plate.line(points[:188], 1.5)
    for n in range(lobes):
        for side in (1, -1):
            vein = ((0, 0), (0.6, 0.35), (1.35, 0.74))
            plate.line(" ".join(point((n + on) * lobe, side * out) for on, out in vein), 0.8)


def feather(plate: Plate, x: float, y: float, angle: float, length: float, half_width: float, fill: str) -> None:
    """Draw a feather hanging from (x, y). Its outline is open at the root, so that rows grow out of each other."""
    with plate.at(x, y, angle=angle):
        right = [(0.8 * half_width, 0), (half_width, 0.55 * length), (0.6 * half_width, 0.87 * length)]
        knots = [(-across, down) for across, down in right] + [(0, length), *right[::-1]]
        vane = curve(" ".join(f"{across},{down}" for across, down in knots))
        plate.part(vane, fill, outline=0)
        plate.line(vane, 1.7)
        plate.line(f"0,{length * 0.25} 0,{length * 0.88}", 0.9)
        if half_width > 4.5:
            for down in np.arange(length * 0.35, length * 0.8, 3):
                plate.line(f"0,{down} {half_width * 0.85},{down + 3}", 0.7)
