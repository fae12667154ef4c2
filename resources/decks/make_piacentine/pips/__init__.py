"""The aces, the numbered cards and the back."""

from resources.decks.kit.plate import Plate
from resources.decks.kit.press import Drawing

from ..frame import frame
from ..pattern import MIDDLE
from . import ace_of_batons, ace_of_coins, ace_of_cups, ace_of_swords, back, batons, coins, cups, swords


def _framed(drawing: Drawing) -> Drawing:
    """Wrap a face's drawing, which has x = 0 down the middle of the card, so that it is centred and framed."""

    def draw(plate: Plate) -> None:
        with plate.at(MIDDLE):
            drawing(plate)
        frame(plate)

    return draw


_FACES: dict[str, Drawing] = {
    "Ad": ace_of_coins.draw,
    "Ac": ace_of_cups.draw,
    "As": ace_of_swords.draw,
    "Ab": ace_of_batons.draw,
    **coins.CARDS,
    **cups.CARDS,
    **swords.CARDS,
    **batons.CARDS,
}
CARDS: dict[str, Drawing] = {code: _framed(drawing) for code, drawing in _FACES.items()} | {"back": back.draw}
