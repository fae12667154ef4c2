"""The thin black frame that every face of this pattern has."""

from resources.decks.kit.geometry import CARD_HEIGHT, box
from resources.decks.kit.plate import Plate

from .pattern import WIDTH

INSET = 12
_HALF_RULE = 0.65


def frame(plate: Plate) -> None:
    """Draw the frame. Call this last, so that it lies over whatever reaches it."""
    left, top, right, bottom = INSET, INSET, WIDTH - INSET, CARD_HEIGHT - INSET
    for x in (left, right):
        plate.flat(box(x - _HALF_RULE, top, x + _HALF_RULE, bottom))
    for y in (top, bottom):
        plate.flat(box(left - _HALF_RULE, y - _HALF_RULE, right + _HALF_RULE, y + _HALF_RULE))
