"""The disc that a portrait is printed on."""

import numpy as np

from resources.decks.kit.geometry import Points, oval
from resources.decks.kit.inks import BLACK
from resources.decks.kit.plate import Plate
from resources.decks.kit.press import Drawing
from resources.decks.kit.printing import print_plate
from resources.decks.kit.svg import picture_svg

_SIZE = 300
_CENTRE = _SIZE / 2
_RADIUS = 149.5
_EDGE_WIDTH = 4
# Under the edge, so that no colour fringes its outside.
_CUT_RADIUS = _RADIUS - _EDGE_WIDTH / 2


def ground(plate: Plate, ink: str) -> None:
    plate.dot(_CENTRE, _CENTRE, _CUT_RADIUS, ink)


def medallion_svg(draw: Drawing) -> str:
    plate = Plate()
    draw(plate)
    areas = [(_cut(shape), ink) for shape, ink in print_plate(plate) if _reach(shape).min() <= _RADIUS]
    outer, inner = (oval(_CENTRE, _CENTRE, radius) for radius in (_RADIUS, _RADIUS - _EDGE_WIDTH))
    edge = np.vstack([outer, outer[:1], inner[:1], inner[::-1]])
    return picture_svg([*areas, (edge, BLACK)], _SIZE, _SIZE)


def _reach(shape: Points) -> Points:
    return np.asarray(np.linalg.norm(shape - _CENTRE, axis=1, keepdims=True))


def _cut(shape: Points) -> Points:
    """Points outside the disc are pulled in to its rim, which works for outlines with holes too."""
    return np.asarray(_CENTRE + (shape - _CENTRE) * _CUT_RADIUS / np.maximum(_reach(shape), _CUT_RADIUS))
