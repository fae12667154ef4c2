"""The engraver's shading: parallel lines that bend over a form and swell where it is dark."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .geometry import Floats, Points, ribbon
from .relief import Mask, Window, blur, inflate, shade

_STEP = 0.8
_THINNEST_LINE = 0.13
_SHADOW_OFFSET = (4, 3)
_CROSS_ANGLE = 1.0
_CROSS_FROM_DARKNESS = 0.48


@dataclass(frozen=True)
class Hatching:
    """This says how one part is shaded, in card coordinates. `Plate.part` explains the fields."""

    radians: float
    tone: float
    gap: float
    bend: float
    cross: bool
    auto: float
    dark: tuple[Points, ...]


def hatch_lines(outline: Points, style: Hatching, covered: Mask) -> list[Points]:
    """Return the outlines of the lines that shade a part.

    `covered` marks the cells of the card that lie on top of it.
    """
    window = Window.around(outline)
    mask = window.mask(outline)
    if np.count_nonzero(mask) < 9:
        return []
    height = inflate(mask)
    shadow = blur(np.roll(covered, _SHADOW_OFFSET, axis=(0, 1))[window.cells], 3)
    darkness = (shade(height) + 0.5 * shadow) * style.auto + style.tone
    for patch in style.dark:
        darkness += 0.62 * blur(window.mask(patch), 5)
    # Lines deep under another part would only add bytes.
    visible = blur(mask, 1) * (blur(covered[window.cells], 1) < 0.99)

    layers = [(style.radians, 0.0)]
    if style.cross:
        layers.append((style.radians + _CROSS_ANGLE, _CROSS_FROM_DARKNESS))
    lines: list[Points] = []
    for radians, threshold in layers:
        tracks, sideways = _ruled_tracks(outline, radians, style.gap, float(height.max()))
        tracks += sideways * (window.sample(height, tracks) * style.bend * 0.6)[..., None]
        widths = ((window.sample(darkness, tracks) - threshold) * 0.62).clip(0, 0.56) * style.gap
        lines.extend(_inked_runs(tracks, widths * (window.sample(visible, tracks) > 0.5)))
    return lines


def _ruled_tracks(outline: Points, radians: float, gap: float, margin: float) -> tuple[Points, Points]:
    """Return straight tracks across the outline, indexed [track, step, axis], and the unit vector between tracks."""
    forward = np.array([np.cos(radians), np.sin(radians)])
    sideways = np.array([-forward[1], forward[0]])
    lengthwise, crosswise = outline @ forward, outline @ sideways
    steps = np.arange(lengthwise.min(), lengthwise.max(), _STEP)
    offsets = np.arange(crosswise.min() - margin, crosswise.max() + margin, gap)
    return offsets[:, None, None] * sideways + steps[None, :, None] * forward, sideways


def _inked_runs(tracks: Points, widths: Floats) -> Iterator[Points]:
    for track, width in zip(tracks, widths, strict=True):
        changes = np.flatnonzero(np.diff(width > _THINNEST_LINE, prepend=False, append=False))
        for start, end in zip(changes[::2], changes[1::2], strict=True):
            if end - start > 2:
                yield ribbon(track[start:end], width[start:end])
