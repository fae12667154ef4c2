"""The batons from 2 to 7: two bundles crossed under a lozenge, and one upright when the count is odd."""

from math import copysign, cos, radians, sin

from resources.decks.kit.geometry import box
from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..finials import CAPITAL_HEIGHT, MELON_HEIGHT, capital, melon
from ..frame import WAIST, frame
from ..pattern import MIDDLE
from .lozenge import diamond, lozenge

# By batons in a bundle: the width of each, the distance between their axes, their lean, and half their length.
_BUNDLES = {1: (37, 0, 24.5, 216), 2: (25, 35, 24, 208), 3: (19, 27, 23.5, 204)}
_UPRIGHT_REACH = 231
_SMALLEST_LOZENGE = 60
_OTHER = {RED: BLUE, BLUE: RED}


def batons(plate: Plate, count: int) -> None:
    each = count // 2
    width, pitch, lean, _ = _BUNDLES[each]
    with plate.at(MIDDLE, WAIST):
        if count % 2:
            _baton(plate, min(width + 4, 32), _UPRIGHT_REACH, YELLOW, YELLOW)
        for side in (-1, 1):
            with plate.at(angle=side * lean):
                _bundle(plate, each, side)
        across = max(width + pitch * (each - 1), _SMALLEST_LOZENGE) + 4
        lozenge(plate, count, across / 2 / cos(radians(lean)), across / 2 / sin(radians(lean + 2)))
    frame(plate, str(count))


def _bundle(plate: Plate, each: int, side: int) -> None:
    """Draw a bundle. Red and blue alternate across the bundle, and change places where it passes under the lozenge."""
    width, pitch, _, reach = _BUNDLES[each]
    spread = pitch * (each - 1) / 2
    if spread:
        plate.flat(box(-spread, -140, spread, 140), WHITE)
    for index in range(each):
        ink = (RED, BLUE)[(index + (side > 0)) % 2]
        with plate.at(index * pitch - spread, 0):
            _baton(plate, width, reach, ink, _OTHER[ink])


def _baton(plate: Plate, width: float, reach: float, upper: str, lower: str) -> None:
    scale = width / 30
    slender = scale**0.35 * 1.02
    head, foot = reach - CAPITAL_HEIGHT * slender, reach - MELON_HEIGHT * slender
    _shaft(plate, width, -head, upper)
    _shaft(plate, width, foot, lower)
    with plate.at(0, -head, slender, stretch=scale / slender * 0.95):
        capital(plate, _OTHER.get(upper, RED), _OTHER.get(upper, BLUE))
    with plate.at(0, foot, slender, 180, stretch=scale / slender):
        melon(plate, _OTHER.get(lower, RED), _OTHER.get(lower, BLUE))


def _shaft(plate: Plate, width: float, end: float, ink: str) -> None:
    """Draw a fluted length from the middle of the card to y = `end`, with a jewel in it."""
    half = width / 2
    plate.part(box(-half, min(end, 0), half, max(end, 0)), ink, outline=1.4)
    flutes = round(width / 5.6)
    for flute in range(1, flutes):
        x, cut = width * flute / flutes - half, 0.25 + 0.4 * flute / flutes
        plate.flat(box(x - cut, min(end, 0), x + cut, max(end, 0)))
    plate.flat(box(half - 2.4, min(end, 0), half, max(end, 0)))
    with plate.at(0, end - copysign(half + 16, end)):
        plate.part(diamond(half * 0.8, half * 0.7 + 7), RED if ink == YELLOW else YELLOW, outline=1.1)
        plate.flat(diamond(half * 0.36, half * 0.3 + 3.4))
