"""Turns a plate's marks into the flat areas of ink that make the card: colour, then shading, then outline."""

import numpy as np

from .geometry import CARD_HEIGHT, CARD_WIDTH, Points, normals, signed_area
from .hatching import hatch_lines
from .inks import BLACK
from .plate import Mark, Plate
from .relief import Mask, Window

Inked = tuple[Points, str]

_AWAY_FROM_LIGHT = (0.8, 0.6)


def print_plate(plate: Plate) -> list[Inked]:
    """Return every (outline, ink) of the card, bottom first."""
    covered = np.zeros((CARD_HEIGHT, CARD_WIDTH), dtype=np.bool_)
    layers = []
    # Top first, because a part's shading depends on what lies over it.
    for mark in reversed(plate.marks):
        layers.append(_print_mark(mark, covered))
        if mark.casts_shadow:
            window = Window.around(mark.shape)
            covered[window.cells] |= window.mask(mark.shape)
    return [area for layer in reversed(layers) for area in layer if len(area[0]) > 2]


def print_upper_half(plate: Plate) -> list[Inked]:
    """Return the outlines and inks as `print_plate` does, but cut off at the middle of the card."""
    waist = CARD_HEIGHT / 2
    return [(np.minimum(shape, (np.inf, waist)), ink) for shape, ink in print_plate(plate) if shape[:, 1].min() < waist]


def _print_mark(mark: Mark, covered: Mask) -> list[Inked]:
    areas = [(mark.shape, mark.fill), *mark.patches]
    if mark.hatching:
        areas += [(line, BLACK) for line in hatch_lines(mark.shape, mark.hatching, covered)]
    if mark.outline:
        areas.append((_edge(mark.shape, mark.outline), BLACK))
    return areas


def _edge(shape: Points, width: float) -> Points:
    """Return a closed line, heavier on the side away from the light."""
    wrapped = np.vstack([shape[-1:], shape, shape[:2]])
    loop, outward = wrapped[1:-1], normals(wrapped)[1:-1] * np.sign(signed_area(shape))
    offset = outward * width / 2 * (1.1 + 0.48 * (outward @ _AWAY_FROM_LIGHT))[:, None]
    return np.vstack([loop + offset, (loop - offset)[::-1]])
