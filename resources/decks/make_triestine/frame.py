"""What every card has round its picture: the rounded rule, the corner indices, and a court's name."""

from collections.abc import Iterator

import numpy as np

from resources.decks.kit.geometry import CARD_HEIGHT, Points, box
from resources.decks.kit.inks import PAPER
from resources.decks.kit.plate import Plate

from .lettering import letter, text_width
from .pattern import MIDDLE, WIDTH

INSET = 12
WAIST = CARD_HEIGHT / 2

_CORNER_RADIUS = 11
_RULE = 1.4
_INDEX_HEIGHT = 28
_WIDEST_INDEX = 33
_COURTS = {"F": ("11", "FANTE"), "C": ("12", "CAVAL"), "R": ("13", "RE")}
_SUITS = {"d": "DANARI", "c": "COPPE", "s": "SPADE", "b": "BASTONI"}


def court_frame(plate: Plate, code: str) -> None:
    """Draw the frame, the indices and the lettered band of a court such as "Fd"."""
    index, title = _COURTS[code[0]]
    plate.flat(box(INSET, 234, WIDTH - INSET, 266), PAPER)
    for y in (234, 266):
        plate.flat(box(INSET, y - _RULE / 2, WIDTH - INSET, y + _RULE / 2))
    letter(plate, f"{title} DI {_SUITS[code[1]]}", MIDDLE, WAIST, 18, widest=228)
    frame(plate, index)


def frame(plate: Plate, index: str) -> None:
    """Draw the rule, with the index at top left and bottom right."""
    outer, inner = (rounded_box(INSET + shift, _CORNER_RADIUS - shift) for shift in (-_RULE / 2, _RULE / 2))
    plate.flat(np.vstack([outer, outer[:1], inner[:1], inner[::-1]]))
    width = min(text_width(index, _INDEX_HEIGHT), _WIDEST_INDEX)
    for _ in both_ends(plate):
        letter(plate, index, 19 + width / 2, 33, _INDEX_HEIGHT, widest=width)


def both_ends(plate: Plate) -> Iterator[bool]:
    """`for _ in both_ends(plate):` runs its body as written, then upside down about the middle of the card."""
    yield False
    with plate.at(WIDTH, CARD_HEIGHT, angle=180):
        yield True


def rounded_box(inset: float, radius: float) -> Points:
    """Return an outline that runs `inset` inside the card's edge."""
    near, right, bottom = inset + radius, WIDTH - inset - radius, CARD_HEIGHT - inset - radius
    arcs = []
    for quarter, (x, y) in enumerate([(right, bottom), (near, bottom), (near, near), (right, near)]):
        turn = np.linspace(quarter, quarter + 1, 20) * np.pi / 2
        arcs.append(np.column_stack([x + radius * np.cos(turn), y + radius * np.sin(turn)]))
    return np.vstack(arcs)
