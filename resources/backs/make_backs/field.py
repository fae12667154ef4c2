"""The printed field inside a back's white margin. Everything is centred on the origin."""

from resources.decks.make_clear.card import CENTRE_X, CENTRE_Y, card
from resources.decks.make_clear.svg import line, mirrored, patch, place, rectangle_path, wheel

HALF_WIDTH = 135
HALF_HEIGHT = 235
FIELD = rectangle_path(HALF_WIDTH, HALF_HEIGHT, 8)


def back(colour: str, *parts: str) -> str:
    return card(place(patch(FIELD, colour), *parts, x=CENTRE_X, y=CENTRE_Y))


def band(width: float, colour: str) -> str:
    """Draw a border that also hides a pattern's ragged edge, since QtSvg cannot clip."""
    return patch(FIELD + rectangle_path(HALF_WIDTH - width, HALF_HEIGHT - width), colour)


def rule(inset: float, colour: str, width: float) -> str:
    return line(rectangle_path(HALF_WIDTH - inset, HALF_HEIGHT - inset, 2), colour, width)


def quartered(*parts: str) -> str:
    """Draw one quarter of a design reflected into all four."""
    return wheel(2, mirrored(*parts))


def petal(start: float, end: float, width: float, colour: str) -> str:
    """Draw a petal that points up, between two distances from the origin."""
    belly = -(start + 0.6 * (end - start))
    return patch(f"M0 {-start:g}Q{-width:g} {belly:g} 0 {-end:g}Q{width:g} {belly:g} 0 {-start:g}Z", colour)
