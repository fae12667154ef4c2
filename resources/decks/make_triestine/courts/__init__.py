"""The courts. Each module draws one upper figure, which may run past the sides of the frame."""

from dataclasses import replace
from functools import partial

import numpy as np

from resources.decks.kit.geometry import CARD_HEIGHT
from resources.decks.kit.plate import Mark, Plate
from resources.decks.kit.press import Drawing

from ..frame import INSET, court_frame
from ..pattern import WIDTH
from . import (
    king_of_batons,
    king_of_coins,
    king_of_cups,
    king_of_swords,
    knave_of_batons,
    knave_of_coins,
    knave_of_cups,
    knave_of_swords,
    knight_of_batons,
    knight_of_coins,
    knight_of_cups,
    knight_of_swords,
)

_FIGURES: dict[str, Drawing] = {
    "Fd": knave_of_coins.draw,
    "Cd": knight_of_coins.draw,
    "Rd": king_of_coins.draw,
    "Fc": knave_of_cups.draw,
    "Cc": knight_of_cups.draw,
    "Rc": king_of_cups.draw,
    "Fs": knave_of_swords.draw,
    "Cs": knight_of_swords.draw,
    "Rs": king_of_swords.draw,
    "Fb": knave_of_batons.draw,
    "Cb": knight_of_batons.draw,
    "Rb": king_of_batons.draw,
}


def _court(code: str, plate: Plate) -> None:
    _FIGURES[code](plate.half)
    plate.half.marks = [_inside_frame(mark) for mark in plate.half.marks]
    court_frame(plate, code)


def _inside_frame(mark: Mark) -> Mark:
    """Press whatever runs past the sides flat under the frame's rule."""
    limits = (INSET + 0.5, 0), (WIDTH - INSET - 0.5, CARD_HEIGHT)
    patches = tuple((np.clip(shape, *limits), ink) for shape, ink in mark.patches)
    return replace(mark, shape=np.clip(mark.shape, *limits), patches=patches)


CARDS: dict[str, Drawing] = {code: partial(_court, code) for code in _FIGURES}
