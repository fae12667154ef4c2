"""The disc that a portrait is printed on."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from resources.decks.kit.geometry import Points, ribbon
from resources.decks.kit.inks import BLACK
from resources.decks.kit.plate import Plate
from resources.decks.kit.press import Drawing
from resources.decks.kit.printing import print_plate
from resources.decks.kit.svg import picture_svg

from .dress import ring

_SIZE = 300
_CENTRE = _SIZE / 2
_RADIUS = 149.5
_EYE_LEVEL = 135
_EDGE_WIDTH = 4
# Under the edge, so that no colour fringes its outside.
_CUT_RADIUS = _RADIUS - _EDGE_WIDTH / 2


def ground(plate: Plate, ink: str) -> None:
    """Draw the field of colour, ruled with darker lines that swell towards the side away from the light."""
    plate.dot(_CENTRE, _CENTRE, _CUT_RADIUS, ink)
    darker = "#" + bytes(round(channel * 0.84) for channel in bytes.fromhex(ink[1:])).hex()
    for y in np.arange(-142.5, 145, 5):
        xs = np.linspace(-1, 1, 5) * np.sqrt(_CUT_RADIUS**2 - y**2)
        widths = 0.5 + 2 * (np.hypot(xs + 50, y + 50) / 220) ** 2
        plate.flat(ribbon(np.column_stack([xs, np.full_like(xs, y)]) + _CENTRE, widths), darker)


@contextmanager
def sitting(plate: Plate, ink: str) -> Iterator[None]:
    """Lay the ground, and enlarge whoever is drawn on it about the eyes until the head fills the disc."""
    ground(plate, ink)
    with plate.at(_CENTRE, _EYE_LEVEL + 2, 1.07, stretch=1.06, weight=1.12), plate.at(-_CENTRE, -_EYE_LEVEL):
        yield


def medallion_svg(draw: Drawing) -> str:
    plate = Plate()
    draw(plate)
    areas = [(_cut(shape), ink) for shape, ink in print_plate(plate) if _reach(shape).min() <= _RADIUS]
    edge = ring(_CENTRE, _CENTRE, _CUT_RADIUS, _CUT_RADIUS, _EDGE_WIDTH)
    return picture_svg([*areas, (edge, BLACK)], _SIZE, _SIZE)


def _reach(shape: Points) -> Points:
    return np.asarray(np.linalg.norm(shape - _CENTRE, axis=1, keepdims=True))


def _cut(shape: Points) -> Points:
    """Pull the points outside the disc in to its rim, which works for outlines with holes too."""
    return np.asarray(_CENTRE + (shape - _CENTRE) * _CUT_RADIUS / np.maximum(_reach(shape), _CUT_RADIUS))
