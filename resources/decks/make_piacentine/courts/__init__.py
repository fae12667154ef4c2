"""The courts: half figures, repeated upside down below a rule."""

from functools import partial

from resources.decks.kit.geometry import CARD_HEIGHT, box
from resources.decks.kit.plate import Plate
from resources.decks.kit.press import Drawing

from ..frame import INSET, frame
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
    "Fc": knave_of_cups.draw,
    "Fs": knave_of_swords.draw,
    "Fb": knave_of_batons.draw,
    "Cd": knight_of_coins.draw,
    "Cc": knight_of_cups.draw,
    "Cs": knight_of_swords.draw,
    "Cb": knight_of_batons.draw,
    "Rd": king_of_coins.draw,
    "Rc": king_of_cups.draw,
    "Rs": king_of_swords.draw,
    "Rb": king_of_batons.draw,
}


def _court(figure: Drawing, plate: Plate) -> None:
    figure(plate.half)
    waist = CARD_HEIGHT / 2
    plate.flat(box(INSET, waist - 0.9, WIDTH - INSET, waist + 0.9))
    frame(plate)


CARDS: dict[str, Drawing] = {code: partial(_court, figure) for code, figure in _FIGURES.items()}
